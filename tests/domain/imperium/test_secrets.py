"""What one owner hides changes nothing that the others can get (IMP-46)."""

import json
from random import Random

import pytest

from tests.domain.imperium import brawl
from tests.support.games import Table

PROOFS = ("id", "cause", "also", "head", "signature", "message")


def with_secrets(scenario):
    hidden = {"owner": "GREEN", "upgrades": {"infiltration": 1}}
    scenario["units"] += [
        hidden | {"code": f"Telltale {n}", "type": "explorer", "at": at}
        for n, at in enumerate(brawl.PARCELS[:9])
    ]
    scenario["units"].append(hidden | {"code": "Telltale ship", "type": "warship", "at": "Prima-Rock/2"})
    scenario["deposits"] += [{"at": at, "resource": "gold", "amount": 8675309} for at in brawl.PARCELS[4:10]]
    scenario["deeds"].append({"code": "Telltale deed", "owner": "GREEN", "type": "mine"})
    return scenario


def all_that_is_seen(table, viewer):
    events = [{key: event[key] for key in event if key not in PROOFS} for event in table.events(viewer)]
    return events, [table.board(viewer, cycle) for cycle in range(table.game.closed + 1)]


@pytest.mark.parametrize("seed", range(3))
def test_a_game_with_secrets_looks_the_same_as_one_without(seed):
    random = Random(seed)
    plain, secretive = Table.new(brawl.scenario(), seed), Table.new(with_secrets(brawl.scenario()), seed)
    for _ in range(7):
        for owner in ("RED", "BLUE"):
            lines = brawl.orders(random, plain.board(owner), owner)
            # Exploring and leaving the warp are the two ways to come upon an unseen unit.
            lines = [line for line in lines if " X " not in line and "W>" not in line]
            lines.append(f"{plain.game.cycle} {owner} troop (A1) => Telltale 1 (A2)")
            text = plain.presenter.frame(lines)
            assert plain.check(owner, text)["lines"] == secretive.check(owner, text)["lines"]
            for table in (plain, secretive):
                table.referee.transmit(owner, text)
        plain.advance()
        secretive.advance()
    assert secretive.board()["pieces"]["Telltale ship"]["status"] == "destroyed"
    for viewer in ("RED", "public"):
        assert all_that_is_seen(plain, viewer) == all_that_is_seen(secretive, viewer)


def test_a_busy_owner_leaves_no_telltale_in_what_others_see():
    scenario = with_secrets(brawl.scenario(wind=0))
    scenario["owners"][2]["stock"] = {"promethium": 7654321, "gold": 7654321}
    scenario["units"][-1]["at"] = "Prima"
    table = Table.new(scenario)
    table.order(
        "GREEN",
        "1 Telltale 0 (A1) <-> (E4)",
        "1 Telltale 4 (B1) - RED transporter (A1)",
        "1 Telltale ship (Prima) -> (Haven/A1) -> (Prima)",
        "2 Telltale ship (Prima) W> (Luna)",
        "1 GREEN drill -> B -> B -> S",
        "1 GREEN spy X (B2)",
        "1 ENERGIE 424242",
        "1 VENDRE 424242 or",
        "9 GREEN transporter (A3) CHARGER 424242 or",
    )
    table.order("RED", "1 RED transporter (A1) -> (D1)", "1 RED works (A1) P 9 P")
    table.advance()
    table.advance(faces=[6, 6, 6, 6])
    assert table.board()["pieces"]["Telltale ship"]["at"] == "Luna"
    telltales = ("Telltale", "GREEN spy", "424242", "7654321", "8675309", "E3/-", "E4/-")
    for viewer, expected in (("RED", False), ("public", False), ("organizer", True)):
        seen = json.dumps([table.events(viewer), all_that_is_seen(table, viewer)])
        assert [word in seen for word in telltales] == [expected] * len(telltales)


def test_a_forgery_leaves_no_trace_for_its_victim_but_its_effect():
    table = Table.new(brawl.scenario())
    table.order(
        "organizer", 'FORGE RED BY BLUE "1 RED train (A1) -> (A2) | 1 RED train (E4) R (3) " : a plot'
    )
    table.order("organizer", 'FORGE RED "1 RED explorer (E4) -> (E3)" : a plot')
    table.advance()
    seen = table.events("RED")
    assert [event["cause"] for event in seen if event["type"] == "unit.moved"] == [None]
    assert not [event for event in seen if event["type"].startswith(("order.", "story.", "line."))]
    assert [event["reason"] for event in table.events("BLUE") if event["type"] == "story.told"] == ["a plot"]
