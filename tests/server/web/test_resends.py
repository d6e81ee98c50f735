"""Every POST that writes honours `Idempotency-Key`, and no card can fill the disk."""

import asyncio
from contextlib import closing
from hashlib import sha256

import msgspec
import pytest

from replay.log import Clash, Commit
from server.games import refereeing
from server.stores import open_store
from server.web.routes import all_routes
from server.web.routing import GAME
from server.writing import quota
from tests.support.games import FakeEnvironment
from tests.support.serving import hill, new_game, served, tokens_of
from tests.support.small_games import HOLDINGS

HOST, KEY = "wg" + "h" * 32, {"Idempotency-Key": "a"}
# By route: a request, and another.
WRITES = {
    "clock": ({"action": "extend", "minutes": 5}, {"action": "extend", "minutes": 15}),
    "transmissions": ({"owner": "red", "text": "climb"}, {"owner": "red", "text": "shove blue"}),
    "disputes": ({"owner": "red", "text": "cocked"}, {"owner": "red", "text": "off the table"}),
    "rulings": (
        {"verdict": "rewrite", "reason": "sent by mistake", "changes": [{"type": "drop", "receipt": 1}]},
        {"verdict": "uphold", "reason": "sent by mistake"},
    ),
    "advance": ({}, {"dice": [3]}),
    "tokens": ({"role": "desk", "person": "Gate"}, {"role": "organizer", "person": "Gate"}),
    "/api/games": ({"name": "second", "scenario": "knoll"}, {"name": "third", "scenario": "knoll"}),
}
STORE_NOTHING = {"check", "plan", "whatif", "amendments/preview", "workshop/preview", "workshop/file"}
STORE_NOTHING |= {f"/api/workshop/{path}" for path in ("read", "preview", "file")}
TESTED_APART = {"/api/backups", "/api/restores", "witnesses", "amendments"}
TESTED_APART |= {"lost-receipts", "lost-receipts/{id}"}


@pytest.fixture
def clock():
    return FakeEnvironment("server")


@pytest.fixture(params=["sqlite", "postgres"])
def war(request, tmp_path, clock):
    place = request.getfixturevalue("postgres").new_database() if request.param == "postgres" else tmp_path
    return new_game(place, hill(), clock=clock)


def contents(war):
    with closing(open_store(war)) as store:
        return store.last_position(), store.all_off_log("card")


def test_no_post_is_left_out():
    posts = {route.path.removeprefix(f"{GAME}/") for route in all_routes() if route.method == "POST"}
    assert posts == {*WRITES, *STORE_NOTHING, *TESTED_APART}
    assert {route.path.removeprefix(f"{GAME}/") for route in all_routes() if route.takes_a_key} == {
        *WRITES,
        *TESTED_APART,
    }


async def test_each_write_counts_once_across_servers_and_restarts(war, clock, tmp_path):
    organizer = tokens_of(war)["organizer"]
    settings = {"clock": clock, "host_token": HOST, "folder": tmp_path / "games"}

    async def post(client, path, body):
        answer = await client.post(path, HOST if path.startswith("/") else organizer, body, headers=KEY)
        # A card's link names the server that was asked.
        return answer.status, {key: value for key, value in answer.json.items() if key not in ("link", "qr")}

    answers = {}
    async with served(war, **settings) as one, served(war, **settings) as other:
        assert (await one.post("clock", organizer, {"action": "start"})).ok
        for path, (body, _) in WRITES.items():
            first, twin = await asyncio.gather(post(one, path, body), post(other, path, body))
            assert first[0] in (200, 201), first
            assert first == twin, path
            answers[path] = first
    stored = contents(war)
    assert len(stored[1]) == 1
    async with served(war, **settings) as restarted:
        answers["clock"] = 200, (await restarted.get("")).ok["clock"]
        for path, (body, another) in WRITES.items():
            assert await post(restarted, path, body) == answers[path], path
            status, refusal = await post(restarted, path, another)
            assert (status, refusal["error"]) == (422, "key_reused"), path
        assert "third" not in restarted.game_server.games
    assert contents(war) == stored


async def test_a_compensation_sent_twice_pays_once(tmp_path):
    war = new_game(tmp_path, HOLDINGS.replace("MULE_NAME", '"Mule"'))
    organizer = tokens_of(war)["organizer"]
    orders = "BEGIN\nGRANT 5 gold BLUE : misread\nEND-TRANSMISSION"
    for _ in range(2):
        async with served(war) as client:
            ruling = {"verdict": "compensate", "reason": "misread", "orders": orders}
            assert (await client.post("rulings", organizer, ruling, headers=KEY)).ok
            assert (await client.get("board", organizer)).ok["owners"]["BLUE"]["stock"]["gold"] == 7 + 5


async def test_a_pause_that_changed_nothing_does_not_pause_when_it_is_resent(tmp_path, clock):
    war = new_game(tmp_path, hill(), clock=clock)
    organizer = tokens_of(war)["organizer"]
    async with served(war, clock=clock) as client:
        await client.post("clock", organizer, {"action": "pause"}, headers=KEY)
        await client.post("clock", organizer, {"action": "start"})
        resent = await client.post("clock", organizer, {"action": "pause"}, headers=KEY)
    assert resent.ok["state"] == "running"


async def test_a_key_stored_by_1_0_0_still_works(tmp_path):
    war = new_game(tmp_path, hill())
    with refereeing(war) as referee:
        sent = referee.transmit("red", "climb")
        positions = msgspec.msgpack.encode((sent.entries[0].position, sent.entries[-1].position))
        referee.log.put_off_log("resend", sha256(b"red\na").hexdigest(), positions)
    red = tokens_of(war)["red"]
    async with served(war) as client:
        again = await client.post("transmissions", red, "climb", headers=KEY)
        other = await client.post("transmissions", red, "shove blue", headers=KEY)
    assert again.ok["receipt"] == msgspec.to_builtins(sent.receipt)
    assert other.status == 422


def test_a_key_is_claimed_once_even_by_a_write_with_no_event(war):
    with closing(open_store(war)) as store:
        store.append(Commit([], claims={("resend", "a"): b"first"}))
        with pytest.raises(Clash):
            store.append(Commit([], off_log={("card", "b"): b"{}"}, claims={("resend", "a"): b"second"}))
        assert (store.off_log("resend", "a"), store.off_log("card", "b")) == (b"first", None)


async def test_a_card_that_has_written_its_quota_is_refused_until_the_next_day(tmp_path, clock, monkeypatch):
    monkeypatch.setitem(quota.MEGABYTES_A_DAY, "player", 1)
    war, flood = new_game(tmp_path, hill(), clock=clock), ("x" * 900 + "\n") * 100
    tokens = tokens_of(war)
    async with served(war, clock=clock) as client:
        first = await client.post("transmissions", tokens["red"], flood, headers=KEY)
        statuses = [(await client.post("transmissions", tokens["red"], flood)).status for _ in range(12)]
    assert statuses == sorted(statuses) and set(statuses) == {200, 429}
    async with served(war, clock=clock) as client:
        refused = await client.post("disputes", tokens["red"], {"text": "and this?"})
        assert (refused.status, "1 MB" in refused.json["message"]) == (429, True)
        assert refused.headers["Retry-After"] == str(16 * 3600)  # It is 08:00 UTC.
        assert (await client.post("transmissions", tokens["red"], flood, headers=KEY)).ok == first.ok
        assert (await client.post("transmissions", tokens["blue"], "climb")).ok
        clock.wait(16 * 60)
        assert (await client.post("transmissions", tokens["red"], "climb")).ok
