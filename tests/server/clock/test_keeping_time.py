"""The clock of a served game, with time that passes only when a test says."""

import asyncio
import time
from datetime import datetime

import pytest

from domain.commands import AdvanceRequested
from server.stores import Location, reading
from tests.support.cli import succeeds
from tests.support.games import START, FakeEnvironment
from tests.support.serving import frames_until, hill, new_game, served, tokens_of, until
from wargame_hill.ruleset import HillRuleset

MINUTE = 60_000


def at(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


def resolutions(location):
    with reading(location) as history:
        return [entry.event.time for entry in history.entries(kinds=[AdvanceRequested])]


async def clock_of(client):
    return (await client.get("")).ok["clock"]


async def act(client, location, action, **more):
    return (await client.post("clock", tokens_of(location)["organizer"], {"action": action, **more})).ok


@pytest.fixture
def clock():
    return FakeEnvironment()


@pytest.fixture
def war(tmp_path, clock):
    return new_game(tmp_path, hill(), clock=clock)


async def test_with_no_calendar_nothing_closes_until_the_organizer_starts(war, clock):
    async with served(war, clock=clock) as client:
        clock.wait(60)
        assert (await clock_of(client))["state"] == "stopped"
        assert (await act(client, war, "start"))["deadline"] == START + 65 * MINUTE
        socket = await client.socket()
        clock.wait(5)
        frame = await socket.receive_json(timeout=60)  # No request prompts it.
        assert (frame["cycle"], frame["clock"]["deadline"]) == (1, START + 70 * MINUTE)


@pytest.mark.parametrize(
    ("eve", "expected"),
    [("2027-03-27T12:00Z", "2027-03-28T01:30Z"), ("2027-10-30T12:00Z", "2027-10-31T00:30Z")],
)
async def test_half_past_two_fires_once_on_the_night_of_a_clock_change(tmp_path, clock, eve, expected):
    clock.time = at(eve)
    war = new_game(tmp_path, hill(calendar='time_zone = "Europe/Paris"\ndaily = ["02:30"]'), clock=clock)
    async with served(war, clock=clock) as client:
        for _ in range(24 * 4):
            clock.wait(15)
            assert (await clock_of(client))["state"] == "running"
    assert resolutions(war) == [at(expected)]


async def test_a_pause_gives_back_the_time_that_was_left(war, clock):
    async with served(war, clock=clock) as client:
        await act(client, war, "start")
        clock.wait(2)
        assert (await act(client, war, "pause"))["remaining"] == 3 * MINUTE
        clock.wait(100)
        assert (await act(client, war, "resume"))["deadline"] == clock.time + 3 * MINUTE
        assert (await act(client, war, "extend", minutes=10))["deadline"] == clock.time + 13 * MINUTE
    assert resolutions(war) == []


async def test_a_calendar_starts_itself_keeps_its_times_through_a_pause_and_runs_out(tmp_path, clock):
    war = new_game(
        tmp_path, hill(calendar='start = "2027-01-15 08:00"\nend = "2027-01-15 08:20"'), clock=clock
    )
    async with served(war, clock=clock) as client:
        assert (await clock_of(client))["deadline"] == START + 5 * MINUTE
        await act(client, war, "pause")
        clock.wait(17)
        assert (await act(client, war, "resume"))["deadline"] == START + 20 * MINUTE
        clock.wait(3)
        face = await clock_of(client)
        assert (face["state"], face["why"], face["deadline"]) == ("stopped", "calendar", None)
        assert (await client.post("clock", tokens_of(war)["organizer"], {"action": "start"})).status == 409
        assert (await act(client, war, "set", deadline="9h"))["deadline"] == START + 60 * MINUTE
    assert resolutions(war) == [START + 20 * MINUTE]


async def test_a_hold_outlasts_a_pause_and_its_release_resolves(war, clock):
    async with served(war, clock=clock) as client:
        await act(client, war, "hold")
        await act(client, war, "pause")
        assert (await act(client, war, "resume"))["state"] == "held"
        clock.wait(16)
        assert (await client.get("")).ok["cycle"] == 0
        assert (await act(client, war, "resume"))["deadline"] == START + 20 * MINUTE
    assert resolutions(war) == [START + 16 * MINUTE]


async def test_orders_close_at_a_held_deadline_but_paper_handed_in_before_it_counts(tmp_path, clock):
    scenario = """ruleset = "imperium"
    name = "Late"
    bodies = [{ name = "Prima", kind = "planet", main = true, size = [6, 6], sun_distance = 5 }]
    owners = [{ code = "RED" }, { code = "BLUE" }]
    units = [{ code = "Mule", owner = "RED", type = "transporter", at = "C4" }]"""
    war, orders = new_game(tmp_path, scenario, clock=clock), "DEBUT\n1 Mule (C4) R\nFIN-TRANSMISSION"
    tokens = tokens_of(war)
    async with served(war, clock=clock) as client:
        await act(client, war, "hold")
        clock.wait(61)
        assert (await client.post("transmissions", tokens["RED"], orders)).ok["accepted"] == 0
        paper = {"owner": "RED", "text": orders, "handed_in": "08:58"}
        assert (await client.post("transmissions", tokens["organizer"], paper)).ok["accepted"] == 1


@pytest.mark.parametrize("minutes", [-90, 2, 90])
async def test_a_jump_of_the_machines_clock_pauses_and_asks(war, clock, minutes):
    async with served(war, clock=clock, steady=lambda: 0) as client:
        await act(client, war, "start")
        clock.wait(minutes)
        face = await clock_of(client)
        assert (face["state"], face["why"]) == ("paused", "clock_jump")
        assert (await act(client, war, "resume"))["deadline"] == clock.time + 5 * MINUTE
    assert resolutions(war) == []


async def test_sleep_pauses_even_where_the_monotonic_clock_runs_through_it(war, clock, monkeypatch):
    """As on Windows. The nap ends before the deadline, so nothing else would pause."""
    monotonic_ns = time.monotonic_ns
    monkeypatch.setattr(time, "monotonic_ns", lambda: monotonic_ns() + (clock.time - START) * 10**6)
    async with served(war, environment=clock.environment) as client:
        await act(client, war, "start")
        for _ in range(6):  # Two minutes awake, with no request and no look at the game.
            clock.wait(1 / 3)
            await asyncio.sleep(0.12)
        assert (await clock_of(client))["state"] == "running"
        clock.wait(2)
        face = await clock_of(client)
        assert (face["state"], face["why"]) == ("paused", "clock_jump")


async def test_a_deadline_long_missed_is_not_caught_up(war, clock):
    async with served(war, clock=clock) as client:
        await act(client, war, "start")
        clock.wait(30)
        assert (await clock_of(client))["why"] == "missed"
    assert resolutions(war) == []


@pytest.mark.parametrize(("minutes", "state"), [(4, "running"), (5.1, "paused")])
async def test_a_clean_restart_goes_on_unless_the_deadline_passed_meanwhile(war, clock, minutes, state):
    async with served(war, clock=clock) as client:
        await act(client, war, "start")
    clock.wait(minutes)
    async with served(war, clock=clock) as client:
        assert (await clock_of(client))["state"] == state
    assert resolutions(war) == []


async def test_ticks_follow_the_organizers_start_pause_and_resume(tmp_path, clock):
    war = new_game(tmp_path, "six-crowns", clock=clock)
    organizer = tokens_of(war)["organizer"]
    async with served(war, clock=clock) as client:
        assert (await client.post("clock", organizer, {"action": "start"})).status == 409
        await client.post("transmissions", organizer, "start")
        tick = (await clock_of(client))["cycle_minutes"]
        clock.wait(1)
        await client.post("transmissions", organizer, "pause")
        clock.wait(600)
        assert (await clock_of(client))["why"] == "rules"
        await client.post("transmissions", organizer, "resume")
        clock.wait(tick - 1)
        assert (await client.get("")).ok["cycle"] == 1
    assert resolutions(war) == [START + (600 + tick) * MINUTE]


@pytest.mark.parametrize("by_hand", [False, True])
async def test_an_error_in_mid_resolution_stores_nothing_and_pauses_that_game_alone(
    tmp_path, war, clock, monkeypatch, by_hand
):
    advance, other = HillRuleset.advance, new_game(tmp_path, hill(), "other", clock)

    def failing(self, game, request, dice):
        yield from advance(self, game, request, dice)
        if game.name == "war":
            raise KeyError("a hidden drill")

    organizer = tokens_of(war)["organizer"]
    async with served(war, other, clock=clock) as client:
        await act(client, war, "start")
        await act(client.at("other"), other, "start")
        socket = await client.socket()
        with monkeypatch.context() as patch:
            patch.setattr(HillRuleset, "advance", failing)
            if by_hand:
                assert (await client.post("advance", organizer)).status == 500
            clock.wait(5)
            (frame,) = await frames_until(socket, lambda frame: True)
            assert (await client.at("other").get("")).ok["cycle"] == 1
        assert [event["type"] for event in frame["events"]] == ["clock.set"]
        assert (frame["cycle"], frame["clock"]["why"]) == (0, "error") and "drill" not in str(frame)
        assert resolutions(war) == []
        (error,) = (await client.get("overview", organizer)).ok["errors"]
        assert "a hidden drill" in error["message"]
        assert (await client.post("advance", organizer)).ok["cycle"] == 1
        assert (await client.get("overview", organizer)).ok["errors"] == []
    succeeds("audit", war.game)


async def test_a_backup_follows_each_cycle_and_its_failure_is_told(tmp_path, war, clock):
    folder, tokens = tmp_path / "stick", tokens_of(war)
    folder.mkdir()
    async with served(war, clock=clock, backups=folder) as client:
        folder.rmdir()
        folder.write_text("not a folder")
        await client.post("advance", tokens["organizer"])
        await until(lambda: client.game_server.games["war"].troubles)
        assert (await client.get("overview", tokens["organizer"])).ok["errors"][0]["kind"] == "backup"
        folder.unlink()
        folder.mkdir()
        await client.post("advance", tokens["organizer"])
        await until(lambda: [*folder.glob("*-0002/war.db")] and not client.game_server.games["war"].troubles)
    copy = Location(str(folder / "war-20270115T080000Z-cycle-0002" / "war.db"))
    assert len(resolutions(copy)) == 2
    assert tokens_of(copy) == tokens


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
async def test_three_servers_resolve_each_deadline_once(tmp_path, clock, store, request):
    place = request.getfixturevalue("postgres").new_database() if store == "postgres" else tmp_path
    war = new_game(place, hill(), clock=clock)
    async with served(war, clock=clock) as a, served(war, clock=clock) as b, served(war, clock=clock) as c:
        await act(a, war, "start")
        socket = await c.socket()
        for cycle in range(1, 11):
            clock.wait(5)
            faces = await asyncio.gather(clock_of(a), clock_of(b))
            assert [face["state"] for face in faces] == ["running"] * 2
            await frames_until(socket, lambda frame, cycle=cycle: frame["cycle"] == cycle)
    assert resolutions(war) == [START + 5 * n * MINUTE for n in range(1, 11)]
