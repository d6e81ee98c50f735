"""Each statistic, on games whose figures follow from the rules with a pencil."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from pytest import approx

from domain.commands import SetDie
from domain.language import NotFound
from projections.analysis import turning
from server.writing.rulings import rule
from tests.support.answers import analysis_json, piece_json
from tests.support.games import Table
from tests.support.small_games import HOLDINGS, hill_duel, two_holdings


@cache
def duel():
    return analysis_json(hill_duel().view())


@cache
def holdings():
    return analysis_json(two_holdings().view())


def by(key, items):
    return {item[key]: item for item in items}


def test_standings_and_stocks_over_time():
    assert duel()["cycles"] == [0, 1, 2, 3, 4]
    assert duel()["standings"] == {"red": [0, 1, 1, 1, 1], "blue": [0, 0, 0, 1, 2]}
    assert duel()["stocks"] == [
        {"owner": "blue", "good": "coin", "amounts": [0, 0, 0, 1, 2]},
        {"owner": "red", "good": "coin", "amounts": [0, 1, 1, 1, 1]},
    ]


def test_where_goods_came_from_and_went():
    flows = [flow for flow in holdings()["flows"] if (flow["owner"], flow["good"]) == ("RED", "gold")]
    assert {flow["why"]: (flow["gained"], flow["lost"]) for flow in flows} == {
        "starting": (1, 0),
        "refined": (0, 1),
        "produced": (4, 0),
        "lost": (0, 2),
    }


def test_losses_to_overflow_riots_and_idle_plants():
    # Pit holds 2 and yields 2 a cycle; Hole would too; Forge was asked for 3 and had gold for 1.
    assert holdings()["waste"] == [
        {"owner": "BLUE", "good": "gold", "why": "riot", "amount": 4},
        {"owner": "RED", "good": "gold", "why": "overflow", "amount": 2},
        {"owner": "RED", "good": "wealth", "why": "idle", "amount": 2},
    ]


def test_who_fought_whom():
    assert duel()["fights"] == [
        {"attacker": "blue", "defender": "red", "strikes": 1, "damage": 1, "suffered": 0},
        {"attacker": "red", "defender": "blue", "strikes": 3, "damage": 0, "suffered": 0},
    ]


def test_heat_counts_entries_and_attacks():
    heat = {
        layer: {spot["place"]: spot["count"] for board in holdings()["heat"] for spot in board[layer]}
        for layer in ("traffic", "fighting")
    }
    assert heat == {"traffic": {"C5": 2, "C6": 1}, "fighting": {"Prima-Luna/4": 1, "Prima-Luna/1": 1}}


def test_orders_that_came_to_nothing():
    assert duel()["orders"] == [
        {"owner": "red", "accepted": 4, "forbidden": 0, "unreadable": 0, "ignored": 0},
        {"owner": "blue", "accepted": 2, "forbidden": 1, "unreadable": 2, "ignored": 0},
    ]
    (typo,), (forbidden,) = duel()["typing_errors"], duel()["forbidden"]
    assert (typo["reason"], typo["count"], typo["example"]) == ("not_an_order", 2, "clmb")
    assert (forbidden["reason"], forbidden["owners"]) == ("cannot_shove", {"blue": 1})
    (misplaced,) = holdings()["ignored"]
    assert (misplaced["count"], misplaced["owners"]) == (1, {"RED": 1})
    assert by("owner", holdings()["orders"])["RED"]["ignored"] == 1


def test_luck():
    red, blue = duel()["luck"]
    three_misses = {"actual": 0, "expected": 1.5, "deviation": 0.75**0.5, "at_most": 1 / 8, "at_least": 1}
    assert red["dealt"] == blue["taken"] == approx(three_misses | {"exact": True})
    assert (red["taken"]["actual"], red["taken"]["expected"]) == (1, 0.5)
    # All four dice went blue's way: one game in sixteen.
    assert (red["net"]["actual"], red["net"]["expected"], red["net"]["at_most"]) == (-1, 1, 1 / 16)
    assert (blue["net"]["at_least"], blue["verdict"]) == (1 / 16, "ordinary")
    assert blue["message"].startswith("Net damage 1, for -1 expected. Nothing unusual.")


def test_four_dice_are_too_few_to_judge():
    table, blue, red = duel()["dice"]
    assert (table["source"], table["faces"], table["verdict"]) == ("table", [0, 2, 1, 0, 0, 1], "too_few")
    assert (blue["faces"], red["faces"]) == ([0, 0, 0, 0, 0, 1], [0, 2, 1, 0, 0, 0])


def test_turning_points_put_changes_of_leader_first():
    points = [(point["cycle"], point["changes"], point["new_leader"]) for point in duel()["turning_points"]]
    assert points == [(1, {"red": 1}, "red"), (4, {"blue": 1}, "blue"), (3, {"blue": 1}, None)]


def test_a_turning_point_is_the_event_itself_not_the_tick_or_the_order_around_it():
    table = two_holdings()
    types = {event["id"]: event["type"] for event in table.events()}
    points = analysis_json(table.view())["turning_points"]
    # Two gold at 1 each; in cycle 2 the yield overflows and changes nothing.
    yields = [point for point in points if types[point["event"]] == "output.yielded"]
    assert [(point["cycle"], point["changes"]) for point in yields] == [(1, {"RED": 2})]
    assert [point["swing"] for point in points] == sorted((point["swing"] for point in points), reverse=True)


def test_a_huge_game_is_searched_in_part_and_says_so(monkeypatch):
    monkeypatch.setattr(turning, "SEARCH_LIMIT", 4)  # Two pieces, so two moments: those of cycle 1.
    analysis = analysis_json(hill_duel().view())
    assert [point["cycle"] for point in analysis["turning_points"]] == [1]
    assert duel()["searched_whole_game"] and not analysis["searched_whole_game"]


def test_the_chronicle():
    assert [chapter["summary"] for chapter in duel()["chronicle"]] == [
        "red takes the lead (coins: 1).",
        "red stays ahead (coins: 1). One attack; damage: 0.",
        "Nobody leads alone. 2 attacks; damage: 1.",
        "blue takes the lead (coins: 2). One attack; damage: 0.",
    ]
    assert "blue shoves red down." in [event["message"] for event in duel()["chronicle"][2]["events"]]


def test_awards():
    assert {award["award"]: (award["winners"], award["figure"]) for award in duel()["awards"]} == {
        "champion": (["blue"], 2),
        "comeback": (["blue"], 1),
        "warlord": (["blue"], 1),
        "battered": (["red"], 1),
        "ace": (["blue"], 1),
        "blow": (["blue"], 1),
        "lucky": (["blue"], 2),
        "unlucky": (["red"], 2),
        "precise": (["red"], 100),
    }
    awards = by("award", holdings()["awards"])
    assert (awards["traveller"]["winners"], awards["traveller"]["figure"]) == (["RED"], 2)
    assert "wasteful" not in awards  # Both wasted 4.


def test_the_history_of_a_piece():
    history = piece_json(hill_duel().view(), "RED")
    assert [(event["cycle"], event["message"]) for event in history["events"]] == [
        (1, "red climbs to level 1."),
        (2, "blue stands firm against red."),
        (3, "blue shoves red down."),
        (3, "blue stands firm against red."),
        (4, "blue stands firm against red."),
    ]
    view = two_holdings("Âne gris").view()
    assert piece_json(view, "ane GRIS") == piece_json(view, "Mule")
    with pytest.raises(NotFound, match='did you mean "Mule"'):
        piece_json(view, "Mulle")


def test_figures_follow_a_rewrite():
    table = hill_duel(cycles=9)
    last_throw = [event for event in table.events() if event["type"] == "dice.rolled"][-1]
    rule(table.referee, "rewrite", "Cocked die", changes=[SetDie(last_throw["key"], (6,))])
    analysis = analysis_json(table.view())
    assert analysis["standings"]["blue"][-1] == 1
    assert analysis["dice"][0]["faces"] == [0, 1, 1, 0, 0, 1]  # The six that was set was never thrown.


@pytest.mark.parametrize("distance", [3, 4, 5])
def test_expected_damage_equals_an_enumeration_of_the_dice(distance):
    """Free traders have Weapons 5 and Shield 5. Half of the faces save, so two stand for all six."""
    scenario = HOLDINGS.replace("MULE_NAME", '"Mule"').replace("Luna/4", f"Luna/{distance}")
    table = Table.new(scenario.replace('at = "Prima-Luna/1"', 'at = "Prima", fuel = 0'))
    table.order("RED", f"1 Gull (Prima) => Kite (Prima-Luna/{distance})")
    table.advance([1] * 20)
    attack_dice, defence_dice = 5 + 1 - distance, 5 - 1 + distance
    damages = [
        max(0, 5 * sum(face >= 4 for face in attack) - 5 * sum(face >= 4 for face in defence))
        for attack in product(range(1, 7), repeat=attack_dice)
        for defence in product((3, 4), repeat=defence_dice)
    ]
    dealt = by("owner", analysis_json(table.view())["luck"])["RED"]["dealt"]
    assert dealt["expected"] == float(Fraction(sum(damages), len(damages)))
    assert dealt["at_most"] == approx(damages.count(0) / len(damages))
