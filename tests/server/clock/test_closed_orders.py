"""Closed orders stay closed until the organizer reopens them. The overview says what waits."""

import pytest

from tests.domain.nations.support import FORD
from tests.replay.test_shown_to_parties import MINUTE, MOVES, RACE
from tests.server.clock.test_keeping_time import act, clock_of
from tests.support.games import START, FakeEnvironment
from tests.support.serving import hill, new_game, served, tokens_of

ORDERS = f"DEBUT\n{MOVES['RED']}\nFIN-TRANSMISSION"


@pytest.fixture
def clock():
    return FakeEnvironment()


@pytest.fixture
def war(tmp_path, clock):
    return new_game(tmp_path, RACE, clock=clock)


async def is_taken(client, war, **more):
    body = {"owner": "RED", "text": ORDERS, **more}
    return bool((await client.post("check", tokens_of(war)["organizer"], body)).ok["accepted"])


async def latest_news(client):
    return (await client.get("events?last=1")).ok["events"][-1]["message"]


async def test_a_pause_after_the_deadline_keeps_orders_closed_and_so_does_its_end(war, clock):
    async with served(war, clock=clock) as client:
        await act(client, war, "hold")
        clock.wait(61)
        assert (await act(client, war, "pause"))["stays_closed"]
        assert "orders stay closed" in await latest_news(client)
        assert not await is_taken(client, war)
        assert await is_taken(client, war, handed_in="08:59")
        assert (await act(client, war, "resume"))["state"] == "held"
        assert not await is_taken(client, war)
        assert (await act(client, war, "reopen"))["state"] == "held"
        assert (await latest_news(client)).startswith("Orders are open again.")
        assert await is_taken(client, war)


async def test_a_pause_before_the_deadline_closes_nothing(war, clock):
    async with served(war, clock=clock) as client:
        await act(client, war, "start")
        await act(client, war, "pause")
        clock.wait(200)
        assert await is_taken(client, war)
        await act(client, war, "resume")
        assert "again" not in await latest_news(client)


async def test_a_restart_after_the_deadline_keeps_orders_closed_until_the_next_cycle(war, clock):
    async with served(war, clock=clock) as client:
        await act(client, war, "start")
    clock.wait(61)
    async with served(war, clock=clock) as client:
        assert (await clock_of(client))["why"] == "restart"
        assert not await is_taken(client, war)
        await client.post("advance", tokens_of(war)["organizer"])
        assert not (await clock_of(client))["stays_closed"]


async def test_a_missed_deadline_keeps_orders_closed_and_resuming_says_that_it_reopens_them(war, clock):
    async with served(war, clock=clock) as client:
        await act(client, war, "start")
        clock.wait(90)
        assert (await clock_of(client))["why"] == "missed"
        assert not await is_taken(client, war)
        await act(client, war, "resume")
        assert (await latest_news(client)).startswith("Orders are open again.")


async def test_a_laptop_that_sleeps_after_a_held_deadline_wakes_with_orders_closed(war, clock):
    asleep = 0
    async with served(war, clock=clock, steady=lambda: clock.time - asleep) as client:
        await act(client, war, "hold")
        clock.wait(61)
        await clock_of(client)
        asleep, clock.time = 30 * MINUTE, clock.time + 30 * MINUTE
        assert (await clock_of(client))["why"] == "clock_jump"
        assert not await is_taken(client, war)


async def test_the_overview_says_when_the_clock_waits_and_lists_the_deadlines(tmp_path, clock):
    calendar = (
        'start = "2027-01-15 08:00"\nend = "2027-01-15 08:25"\npauses = [{ from = "08:10", until = "08:20" }]'
    )
    war = new_game(tmp_path, hill(calendar=calendar), clock=clock)
    async with served(war, clock=clock) as client:

        async def overview():
            return (await client.get("overview", tokens_of(war)["organizer"])).ok

        assert (await overview())["clock_alert"] is None
        assert (await overview())["deadlines"] == [START + minute * MINUTE for minute in (5, 10, 25)]
        await act(client, war, "hold")
        assert "is held" in (await overview())["clock_alert"]
        await act(client, war, "pause")
        assert "is paused" in (await overview())["clock_alert"]


async def test_nations_takes_orders_past_a_deadline_and_never_says_that_they_closed(tmp_path, clock):
    war = new_game(tmp_path, FORD, clock=clock)
    organizer = tokens_of(war)["organizer"]
    async with served(war, clock=clock) as client:
        await client.post("transmissions", organizer, {"text": "start"})
        assert not (await act(client, war, "hold"))["closes_orders"]
        clock.wait(61)
        march = {"owner": "north", "text": "march keep > ford 1"}
        assert (await client.post("transmissions", organizer, march)).ok["accepted"]
        assert "is held" in (await client.get("overview", organizer)).ok["clock_alert"]
        assert "late" not in str((await client.get("explain?receipt=2", organizer)).ok)
        assert not (await act(client, war, "pause"))["stays_closed"]
        await act(client, war, "resume")
        events = (await client.get("events?after=0")).ok["events"]
        told = [event["message"] for event in events if event["type"] == "clock.set"]
        assert len(told) >= 3 and "orders" not in " ".join(told).lower()
