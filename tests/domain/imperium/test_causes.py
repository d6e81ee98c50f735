"""Walking an event's causes gives a true answer to "why?"."""

from server.writing.requests import SetClock
from tests.domain.imperium import brawl
from tests.support.games import Table


def ancestors(table, topic, **fields):
    events = {event["id"]: event for event in table.events()}
    matching = [e for e in events.values() if e["type"] == topic and fields.items() <= e.items()]
    found, frontier = [], [matching[-1]]
    while frontier:
        event = frontier.pop()
        found.append(event)
        frontier += [events[cause] for cause in (event["cause"], *event["also"]) if cause]
    return found


def has(events, topic, **fields):
    return any(event["type"] == topic and fields.items() <= event.items() for event in events)


def test_an_order_that_finds_its_piece_elsewhere_cites_the_move_that_ran_dry_cycles_before():
    table = Table.new(brawl.scenario())
    table.order("organizer", "CHANGE RED transporter fuel 2 : a leak")
    table.order("RED", "1 RED transporter (A1) -> (D1)", "2 RED transporter (D1) -> (D2)")
    table.order("RED", "4 RED transporter X (D2)")
    table.advance(cycles=4)
    why = ancestors(table, "order.ignored", form="explore")
    assert has(why, "order.ignored", reason="no_fuel", cycle=1)
    assert has(why, "line.accepted", text="1 RED transporter (A1) -> (D1)")


def test_a_death_leads_back_to_the_dice_the_attack_and_both_orders_as_typed():
    table = Table.new(brawl.scenario())
    table.order("RED", "1 RED transporter (A1) => BLUE troop (A2)")
    table.order("BLUE", "1 BLUE troop (A2) -> (B2)")
    table.advance(faces=[6, 6, 1])
    why = ancestors(table, "order.ignored", reason="piece_gone")
    assert has(why, "dice.rolled", purpose="attack", values=[6, 6])
    assert has(why, "order.outranked", piece="BLUE troop")
    assert has(why, "line.accepted", text="1 RED transporter (A1) => BLUE troop (A2)")


def test_a_request_left_without_energy_leads_along_the_queue_to_those_who_paid():
    table = Table.new(brawl.scenario(free_energy=0))
    table.order("BLUE", "1 BLUE works (A2) P 1 T")
    table.order("GREEN", "1 GREEN works (A3) P 2 R")
    table.order("RED", "1 ENERGIE 3", "1 RED works (A1) P 1 P")
    table.advance()
    why = ancestors(table, "order.ignored", reason="no_energy")
    assert has(why, "energy.drawn", owner="GREEN", granted=2, left=0)
    assert has(why, "energy.drawn", owner="BLUE", granted=1, left=2)
    assert has(why, "line.accepted", text="1 ENERGIE 3")


def test_a_lost_parcel_leads_to_both_claims():
    table = Table.new(brawl.scenario())
    table.order("BLUE", "1 BLUE plot (D4) C")
    table.order("RED", "1 RED plot (D4) C")
    table.advance()
    why = ancestors(table, "order.ignored", reason="parcel_taken")
    assert has(why, "parcel.claimed", owner="BLUE") and has(why, "parcel.claimed", owner="RED")


def test_after_the_deadline_only_the_open_cycle_is_refused_and_with_both_times():
    table = Table.new(brawl.scenario())
    deadline = table.clock.now() + 60_000
    table.referee.submit(SetClock("held", deadline))
    table.clock.wait(1)
    table.order("RED", "1 RED troop X (A1)")
    table.clock.wait(1)
    text = table.presenter.frame(["1 ANNULER RED troop", "2 RED troop X (A1)"])
    assert [line["reason"] for line in table.send("RED", text)["lines"]] == ["too_late", None]
    table.advance()
    table.send("RED", text)
    late, closed = (event["details"] for event in table.events() if event["type"] == "line.refused")
    assert (late["deadline"], late["received"]) == (deadline, deadline + 60_000)
    assert closed["closed_at"] == deadline + 60_000
