"""Real processes, killed."""

import asyncio
import signal
import time

import pytest

from server.clock.backups import BACKUPS_KEPT, back_up
from tests.support.cli import succeeds
from tests.support.games import START
from tests.support.serving import arguments_for, frames_until, hill, new_game, running, served, tokens_of


@pytest.fixture(params=["sqlite", "postgres"])
def war(request, tmp_path):
    on_postgres = request.param == "postgres"
    return new_game(request.getfixturevalue("postgres").new_database() if on_postgres else tmp_path, hill())


def start_the_clock_and_die(war):
    with running("serve", *arguments_for(war)) as server:
        assert server.request("POST", "clock", tokens_of(war)["organizer"], {"action": "start"}).ok
        server.stop(signal.SIGKILL)


async def test_after_a_crash_the_game_comes_up_paused_and_asks(war):
    start_the_clock_and_die(war)
    async with served(war) as client:
        clock = (await client.get("?lang=fr")).ok["clock"]
        assert (clock["state"], clock["why"]) == ("paused", "restart")
        assert "relancer l'horloge" in clock["message"]
        await client.post("clock", tokens_of(war)["organizer"], {"action": "resume"})
    async with served(war) as client:
        assert (await client.get("")).ok["clock"]["state"] == "running"


async def test_a_server_that_dies_and_returns_pauses_nothing_while_another_keeps_time(war):
    async with served(war) as survivor:
        start_the_clock_and_die(war)
        socket = await survivor.socket()
        async with served(war) as returned:
            assert (await returned.get("")).ok["clock"]["state"] == "running"
            soon = {"action": "set", "deadline": round(time.time() * 1000) + 1500}
            assert (await returned.post("clock", tokens_of(war)["organizer"], soon)).ok
        frames = await frames_until(socket, lambda frame: frame["cycle"] == 1)
        assert {frame["clock"]["state"] for frame in frames} == {"running"}
    succeeds("audit", *arguments_for(war))


async def test_a_server_outlives_a_restart_of_postgres(postgres):
    war = new_game(postgres.new_database(), hill())
    red = tokens_of(war)["red"]
    async with served(war) as client:
        socket = await client.socket()
        postgres.crash()
        postgres.start()
        succeeds("advance", *arguments_for(war))
        await frames_until(socket, lambda frame: frame["cycle"] == 1)
        assert (await client.post("transmissions", red, "climb")).ok["accepted"] == 1


async def test_health_is_degraded_from_the_first_request_that_the_store_fails(postgres):
    async with served(new_game(postgres.new_database(), hill())) as client:

        async def health():
            return (await client.get("/api/health")).ok["status"]

        await asyncio.sleep(1)  # Past the server's first look at the game, which would find the outage too.
        assert await health() == "ok"
        postgres.crash()
        try:
            assert (await client.get("board")).status == 503
            assert await health() == "degraded"
        finally:
            postgres.start()
        async with asyncio.timeout(60):
            while await health() != "ok":
                await asyncio.sleep(0.1)


def test_only_the_latest_backups_are_kept_and_nothing_else_is_touched(tmp_path):
    war, folder = new_game(tmp_path, hill()), tmp_path / "stick"
    (folder / "war-notes").mkdir(parents=True)
    for cycle in range(BACKUPS_KEPT + 2):
        back_up(war, folder, cycle, START + cycle * 1000)
    assert sorted(int(path.parent.name[-4:]) for path in folder.glob("*/war.db")) == [
        *range(2, BACKUPS_KEPT + 2)
    ]
    assert (folder / "war-notes").is_dir()
