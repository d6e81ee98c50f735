"""A store that fails or goes silent shows in `/api/health`, holds no request, and is found again."""

import asyncio
import resource
import sqlite3
import time
from contextlib import closing

import psycopg
import pytest

from server.stores import Location, StoreError
from server.web.settings import Limits
from tests.support.cli import succeeds
from tests.support.relay import relayed
from tests.support.serving import (
    arguments_for,
    frames_so_far,
    frames_until,
    hill,
    new_game,
    running,
    served,
    tokens_of,
)


async def becomes(client, status, seconds):
    async with asyncio.timeout(seconds):
        while (await client.get("/api/health")).ok["status"] != status:
            await asyncio.sleep(0.1)


async def test_a_silent_database_degrades_health_unasked_and_holds_no_request(postgres):
    war = new_game(postgres.new_database(), hill())
    red = tokens_of(war)["red"]
    with relayed(war.url) as relay:
        async with served(Location("war", relay.url)) as client:
            socket = await client.socket()
            await frames_so_far(socket)
            relay.go_silent()
            await becomes(client, "degraded", 10)
            async with asyncio.timeout(15):
                answers = await asyncio.gather(*(client.get("report", red) for _ in range(20)))
            assert {answer.status for answer in answers} == {503}
            relay.come_back()
            await becomes(client, "ok", 30)
            assert (await client.post("transmissions", red, "climb")).ok["receipt"]["number"] == 1
            # Another process's commit is announced again, sooner than the look every 20 seconds.
            await asyncio.to_thread(succeeds, "advance", *arguments_for(war))
            async with asyncio.timeout(15):
                await frames_until(socket, lambda frame: frame["cycle"] == 1)


async def test_orders_queued_behind_a_silence_fail_together_and_store_nothing(postgres, monkeypatch):
    war = new_game(postgres.new_database(), hill())
    red = tokens_of(war)["red"]
    with relayed(war.url) as relay:
        async with served(Location("war", relay.url)) as client:
            game = client.game_server.games["war"]
            append = game.store.append
            monkeypatch.setattr(game.store, "append", lambda commit: (relay.go_silent(), append(commit)))
            async with asyncio.timeout(20):
                orders = [client.post("transmissions", red, "climb") for _ in range(20)]
                assert {answer.status for answer in await asyncio.gather(*orders)} == {503}
            relay.come_back()
    assert "climb" not in succeeds("log", *arguments_for(war), "--json").out


async def test_a_database_that_turns_read_only_degrades_health_unasked(postgres):
    war = new_game(postgres.new_database(), hill())
    name = war.url.rpartition("/")[2]

    def set_read_only(value):
        with psycopg.connect(war.url.replace(name, "postgres"), autocommit=True) as admin:
            admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
            admin.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", [name])

    async with served(war) as client:
        set_read_only("on")
        await becomes(client, "degraded", 10)
        assert (await client.get("board")).ok
        assert (await client.get("/api/health")).ok["status"] == "degraded"
        set_read_only("off")
        await becomes(client, "ok", 30)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits a running process")
def test_a_disk_that_takes_no_write_degrades_health_unasked(tmp_path):
    war = new_game(tmp_path, hill())
    tokens = tokens_of(war)
    with running("serve", war.game, "--folder", tmp_path / "games") as server:

        def limit_files_and_await(size, status):
            resource.prlimit(server.popen.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
            give_up = time.monotonic() + 10
            while server.request("GET", "/api/health").ok["status"] != status:
                assert time.monotonic() < give_up
                time.sleep(0.1)

        assert server.request("POST", "transmissions", tokens["red"], "climb").ok
        limit_files_and_await(4_096, "degraded")
        assert server.request("POST", "transmissions", tokens["blue"], "climb").status == 503
        assert server.request("GET", "overview", tokens["organizer"]).ok["errors"]
        limit_files_and_await(resource.RLIM_INFINITY, "ok")
        assert server.request("GET", "overview", tokens["organizer"]).ok["errors"] == []
        assert server.request("POST", "transmissions", tokens["blue"], "climb").ok["receipt"]["number"] == 2
    succeeds("audit", war.game)


@pytest.mark.parametrize("has_been_written", [False, True])
async def test_a_file_that_another_program_locks_holds_no_queue_of_orders(tmp_path, has_been_written):
    war = new_game(tmp_path, hill())
    tokens = tokens_of(war)
    async with served(war, limits=Limits(lock_seconds=1)) as client:
        if has_been_written:
            assert (await client.post("transmissions", tokens["blue"], "climb")).ok
        with closing(sqlite3.connect(war.game)) as editor:
            editor.execute("BEGIN IMMEDIATE")
            async with asyncio.timeout(15):
                orders = [client.post("transmissions", tokens["red"], "climb") for _ in range(20)]
                assert {answer.status for answer in await asyncio.gather(*orders)} == {503}
                assert (await client.get("board")).ok
            assert (await client.get("/api/health")).ok["status"] == "degraded"
        await becomes(client, "ok", 30)
        assert (await client.post("transmissions", tokens["red"], "climb")).ok["accepted"] == 1


async def test_a_failed_write_degrades_health_until_one_works(tmp_path, monkeypatch):
    war, trials = new_game(tmp_path, hill()), []

    def fail(*written):
        trials.append(written)
        raise StoreError("failed", "échec")

    async with served(war) as client:
        with monkeypatch.context() as patch:
            for method in ("append", "put_off_log"):
                patch.setattr(client.game_server.games["war"].store, method, fail)
            assert (await client.post("advance", tokens_of(war)["organizer"])).status == 503
            async with asyncio.timeout(30):
                while len(trials) < 2:
                    assert (await client.get("/api/health")).ok["status"] == "degraded"
                    await asyncio.sleep(0.1)
        await becomes(client, "ok", 30)
