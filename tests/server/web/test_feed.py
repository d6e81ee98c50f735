"""Receipts and the live feed, over real sockets."""

import asyncio
import socket as sockets
from random import Random

import aiohttp
import msgpack
import pytest

from server.web.frames import MAX_EVENTS_A_FRAME
from server.web.settings import Limits
from tests.support.cli import succeeds, wargame
from tests.support.serving import (
    arguments_for,
    frames_so_far,
    frames_until,
    hill,
    new_game,
    served,
    tokens_of,
    until,
)


@pytest.fixture
def war(tmp_path):
    return new_game(tmp_path, hill())


@pytest.fixture(params=["sqlite", "postgres"])
def shared_war(request, tmp_path):
    on_postgres = request.param == "postgres"
    return new_game(request.getfixturevalue("postgres").new_database() if on_postgres else tmp_path, hill())


def ids_in(frames):
    return [event["id"] for frame in frames for event in frame["events"]]


def logged(war, viewer="public"):
    return [
        event["id"] for event in succeeds("log", *arguments_for(war), "--as", viewer, "--json").json_lines
    ]


async def test_twenty_owners_sending_at_once_get_twenty_receipts(tmp_path):
    owners = [f"p{n}" for n in range(20)]
    war = new_game(tmp_path, hill(owners))
    tokens = tokens_of(war)
    async with served(war) as client:
        answers = await asyncio.gather(
            *(client.post("transmissions", tokens[code], "climb") for code in owners)
        )
    assert sorted(answer.ok["receipt"]["number"] for answer in answers) == list(range(1, 21))
    assert [answer.ok["receipt"]["sender"] for answer in answers] == owners
    (tmp_path / "receipts").write_bytes(b"\n".join(answer.body for answer in answers))
    assert succeeds("audit", war.game, "--receipt", tmp_path / "receipts", "--json").json["receipts"] == 20


async def test_a_resend_counts_once_even_across_a_restart(shared_war):
    tokens, key = tokens_of(shared_war), {"Idempotency-Key": "a"}
    async with served(shared_war) as client:
        first, twin = await asyncio.gather(
            *(client.post("transmissions", tokens["red"], "climb", headers=key) for _ in range(2))
        )
    async with served(shared_war) as client:
        again = await client.post("transmissions", tokens["red"], "climb", headers=key)
        other = await client.post("transmissions", tokens["blue"], "nonsense", headers=key)
    assert first.ok == twin.ok == again.ok
    assert (other.ok["receipt"]["number"], other.ok["refused"]) == (2, 1)


async def test_a_spectator_cut_off_during_fifty_commits_and_a_restart_gets_each_event_once(war):
    tokens = tokens_of(war)
    async with served(war) as client:
        socket = await client.socket(after=0)
        await client.post("transmissions", tokens["red"], "climb")
        frames = await frames_so_far(socket)
        await socket.close()
        for _ in range(25):
            assert (await client.post("advance", tokens["organizer"])).ok
            assert (await client.post("transmissions", tokens["blue"], "shove red")).ok
    async with served(war) as client:
        socket = await client.socket(after=frames[-1]["seq"])
        await client.post("advance", tokens["organizer"])
        frames += await frames_so_far(socket)
    assert ids_in(frames) == logged(war)
    assert frames[-1]["seq"] == len(logged(war))


async def test_readers_who_come_and_go_during_commits_miss_and_repeat_nothing(war):
    tokens = tokens_of(war)

    async def read_in_fits(seed):
        random, token = Random(seed), tokens["red"] if seed % 2 else None
        frames = [{"seq": 0, "events": [], "cycle": 0}]
        while frames[-1]["cycle"] < 40:
            socket = await client.socket(frames[-1]["seq"], token)
            frames += await frames_until(socket, lambda frame: frame["cycle"] == 40 or random.random() < 0.5)
            await socket.close()
        return ids_in(frames)

    async with served(war) as client:
        readers = asyncio.gather(*map(read_in_fits, range(8)))
        for _ in range(40):
            await client.post("transmissions", tokens["red"], "climb")
            await asyncio.to_thread(succeeds, "advance", war.game)
        assert await readers == [logged(war), logged(war, "red")] * 4


async def test_a_long_history_comes_in_frames_that_can_be_resumed(war):
    wargame("send", war.game, "red", "-", stdin="?\n" * (MAX_EVENTS_A_FRAME + 500))
    red = tokens_of(war)["red"]
    async with served(war) as client:
        first, second = await frames_so_far(await client.socket(0, red))
        assert ids_in([first, second]) == ids_in([(await client.get("events", red)).ok]) == logged(war, "red")
        assert await frames_so_far(await client.socket(first["seq"], red)) == [second]


async def test_a_secret_commit_sends_outsiders_nothing(war):
    tokens = tokens_of(war)
    async with served(war) as client:
        public, blue, red = [await client.socket(token=tokens.get(name)) for name in ("", "blue", "red")]
        await client.post("transmissions", tokens["red"], "nonsense")
        assert len(await frames_so_far(red)) == 1
        assert await frames_so_far(public) == await frames_so_far(blue) == []


async def test_another_process_reaches_spectators_and_revokes_at_once(shared_war):
    war, tokens = shared_war, tokens_of(shared_war)
    async with served(war) as client:
        card_id = (await client.get("", tokens["red"])).ok["you"]["id"]
        red, blue = await client.socket(token=tokens["red"]), await client.socket(token=tokens["blue"])
        assert await frames_so_far(red) == []
        succeeds("tokens", *arguments_for(war), "--revoke", card_id)
        assert (await red.receive(timeout=10)).data == 4401
        succeeds("advance", *arguments_for(war))
        assert (await blue.receive_json(timeout=10))["cycle"] == 1
        assert (await client.get("board", tokens["red"])).status == 401
        assert (await client.get("", tokens_of(war)["red"])).ok["you"]["owners"] == ["red"]


async def test_a_rewrite_the_end_and_an_unknown_cursor_reset(tmp_path):
    war = new_game(tmp_path, hill(cycles=1))
    tokens = tokens_of(war)
    rewrite = {"verdict": "rewrite", "reason": "Slip", "changes": [{"type": "drop", "receipt": 1}]}
    async with served(war) as client:
        await client.post("transmissions", tokens["red"], "climb")
        before = (await client.get("")).ok["seq"]
        socket = await client.socket()
        assert (await client.post("rulings", tokens["organizer"], rewrite)).ok["number"] == 1
        await client.post("transmissions", tokens["blue"], "climb")
        await client.post("advance", tokens["organizer"])
        assert [frame["reset"] for frame in await frames_so_far(socket)] == [True, False, True]
        for cursor in (before, 10**6):
            assert (await client.get(f"events?after={cursor}")).ok["reset"]
            assert (await (await client.socket(cursor)).receive_json())["reset"]


async def test_subprotocols_carry_a_browsers_token_and_a_programs_wish_for_msgpack(war):
    async with served(war) as client:
        browser = await client.socket(
            0, protocols=["json", f"token.{tokens_of(war)['organizer']}"], compress=15
        )
        assert (browser.protocol, browser.compress) == ("json", 0)
        assert ids_in([await browser.receive_json()]) == logged(war, "organizer")
        program, plain = await client.socket(0, protocols=["msgpack"]), await client.socket(0)
        assert msgpack.unpackb(await program.receive_bytes()) == await plain.receive_json()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
            await client.socket(0, protocols=["json", "token.wrong"])


async def test_a_stalled_reader_is_cut_off_and_delays_nobody(war):
    red = tokens_of(war)["red"]
    async with served(war, limits=Limits(backlog_bytes=300_000)) as client:
        stalled = sockets.create_connection(("127.0.0.1", client.game_server.port))
        stalled.sendall(
            f"GET /api/games/war/ws HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {red}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        await until(lambda: client.game_server.sockets)
        (reader,) = client.game_server.games["war"].broadcaster.readers
        reader.transport.get_extra_info("socket").setsockopt(sockets.SOL_SOCKET, sockets.SO_SNDBUF, 4096)
        attentive = await client.socket(token=red)
        for number in range(1, 16):
            assert (await client.post("transmissions", red, "x" * 50_000)).ok
            assert (await attentive.receive_json(timeout=60))["events"][0]["number"] == number
        assert (client.game_server.counts["stalled_readers"], client.game_server.sockets) == (1, 1)
        stalled.close()


async def test_a_crowd_that_refetches_costs_one_computation(war):
    async with served(war) as client:
        for level in (0, 1):
            computed = client.game_server.counts["computations"]
            views = await asyncio.gather(*(client.get("view") for _ in range(100)))
            assert client.game_server.counts["computations"] == computed + 1
            assert {view.ok["scene"]["boards"][0]["pieces"][0]["place"] for view in views} == {str(level)}
            await client.post("transmissions", tokens_of(war)["red"], "climb")
