"""The probability theory, against printed tables and enumeration."""

from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest
from pytest import approx

from projections.analysis import statistics
from projections.analysis.balance import Outcome, balance_of
from projections.analysis.fairness import fairness, fairness_of_dice
from projections.analysis.figures import percent
from projections.analysis.statistics import chi_square_tail, mean_margin, share_interval, tails_of_sum
from projections.analysis.survey import Survey
from tests.support.answers import analysis_json, as_json
from tests.support.small_games import hill

COIN = {0: Fraction(1, 2), 1: Fraction(1, 2)}


@pytest.mark.parametrize(
    ("distance", "freedom", "chance"),
    [(3.841, 1, 0.05), (5.991, 2, 0.05), (11.070, 5, 0.05), (15.086, 5, 0.01), (30.144, 19, 0.05), (0, 5, 1)],
)
def test_chi_square_tails(distance, freedom, chance):
    assert chi_square_tail(distance, freedom) == approx(chance, rel=1e-3)


@pytest.mark.parametrize(("count", "student"), [(2, 12.706), (4, 3.182), (6, 2.571), (30, 2.045)])
def test_the_margin_of_a_mean(count, student):
    assert mean_margin([-1, 1] * (count // 2)) == approx(student / (count - 1) ** 0.5, rel=1e-3)


def test_the_interval_of_a_share():
    assert share_interval(5, 10) == approx((0.2366, 0.7634), abs=1e-4)
    assert share_interval(0, 10) == approx((0, 0.2775), abs=1e-4)


def test_tails_equal_an_enumeration():
    throws = [COIN, {-1: Fraction(1, 3), 1: Fraction(2, 3)}, {0: Fraction(3, 4), 5: Fraction(1, 4)}]
    outcomes = [
        (sum(value for value, _ in each), prod(chance for _, chance in each))
        for each in product(*(throw.items() for throw in throws))
    ]
    for total in range(-3, 10):
        at_most = sum(chance for value, chance in outcomes if value <= total)
        at_least = sum(chance for value, chance in outcomes if value >= total)
        assert tails_of_sum(throws, total) == approx((at_most, at_least, True))


def test_past_its_limit_the_sum_is_a_bell_curve_and_says_so(monkeypatch):
    exact = tails_of_sum([COIN] * 400, 215)
    monkeypatch.setattr(statistics, "_EXACT_LIMIT", 0)
    assert tails_of_sum([COIN] * 400, 215) == approx((exact.at_most, exact.at_least, False), abs=1e-3)


def test_a_small_chance_is_never_written_as_none():
    assert (percent("en", 1e-7), percent("fr", 0.125)) == ("< 0.1%", "12,5\u00a0%")


def test_thirty_dice_are_the_fewest_to_judge():
    assert as_json(fairness("table", None, "Dice", [29, 0, 0, 0, 0, 0], "en"))["verdict"] == "too_few"
    # (10 - 5)² / 5 + (0 - 5)² / 5
    assert as_json(fairness("table", None, "Dice", [10, 0, 5, 5, 5, 5], "en"))["chi_square"] == 10


def brawl(seed, faces=lambda player: ()):
    """Sixty shoves or so. Half of the players climb, and the others shove whoever is up."""
    climbers, shovers = [f"c{number}" for number in range(10)], [f"s{number}" for number in range(10)]
    table = hill([*climbers, *shovers], cycles=6, seed=seed)
    while not table.game.ended:
        for climber, shover in zip(climbers, shovers, strict=True):
            table.referee.transmit(climber, "climb")
            table.referee.transmit(shover, f"shove {climber}", faces(shover))
        table.advance()
    return table


def test_loaded_table_dice_are_flagged_apart_from_the_servers():
    random = Random(1)
    table = brawl(1, lambda player: random.choices(range(1, 7), [1, 1, 1, 1, 1, 7]) if player > "s2" else ())
    verdicts = {
        dice["source"]: dice["verdict"]
        for dice in as_json(fairness_of_dice(Survey(table.view())))
        if not dice["owner"]
    }
    assert verdicts == {"server": "too_few", "table": "suspect"}


def test_a_run_of_sixes_is_unusual_luck():
    luck = {item["owner"]: item for item in analysis_json(brawl(1, lambda player: [6]).view())["luck"]}
    assert (luck["s0"]["verdict"], luck["s0"]["net"]["at_least"]) == ("lucky", 1 / 64)
    assert (luck["c0"]["verdict"], luck["c0"]["net"]["at_most"]) == ("unlucky", 1 / 64)


def test_fair_games_raise_the_alarm_at_about_its_stated_level():
    tests = [as_json(fairness_of_dice(Survey(brawl(seed).view())))[0] for seed in range(100)]
    assert {(test["source"], test["count"], test["level"]) for test in tests} == {("server", 60, 0.05)}
    # Five are expected, and 98 runs in 100 give from 1 to 10.
    assert 1 <= sum(test["verdict"] == "suspect" for test in tests) <= 10


def test_balance_by_hand():
    scores = [(4, 2), (6, 6), (2, 4), (8, 0)]
    games = [Outcome("1", 3, True, "a" if a > b + 4 else None, {"a": a, "b": b}) for a, b in scores]
    first, second = as_json(balance_of("Test", games))["seats"]
    assert (first["owner"], first["mean"], first["firsts"], first["wins"]) == ("a", 5, 2, 1)
    assert first["margin"] == approx(3.182 * (20 / 3) ** 0.5 / 2, rel=1e-3)
    assert (second["mean"], second["mean_rank"], second["lowest"], second["highest"]) == (3, 1.5, 0, 6)
    assert as_json(balance_of("Test", games[:1]))["seats"][0]["margin"] is None
