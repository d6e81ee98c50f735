"""A command's work is bounded, in steps that a replay counts alike."""

from collections import Counter
from contextvars import copy_context

import pytest

from domain.budget import FORECAST_STEPS, TRANSMISSION_STEPS, Budget, spend
from tests.support.games import Table
from tests.survival.extremes import largest
from tests.survival.extremes.heavy import journeys, maze


@pytest.fixture
def small_budgets(monkeypatch):
    monkeypatch.setattr("domain.layout.TRANSMISSION_STEPS", 5_000)


@pytest.mark.parametrize(
    ("scenario", "sender", "line"),
    [
        (largest.imperium_crowd(2, 2), "O0x", "1 GIVE 1 gold O1x"),
        (largest.nations(3, 2), "n0", "status"),
        (largest.sweep(1), "red", "roll 2d6"),
        (largest.fleet(1), "north", "show"),
    ],
    ids=["imperium", "nations", "sweep", "fleet"],
)
def test_lines_past_the_budget_are_refused_and_can_be_sent_again(small_budgets, scenario, sender, line):
    table = Table.new(scenario)
    answer = table.send(sender, table.presenter.frame([line] * 100))
    done = answer["accepted"]
    assert 0 < done < 100
    assert [each["reason"] for each in answer["lines"]] == [None] * done + ["too_much_work"] * (100 - done)
    assert f"{TRANSMISSION_STEPS} steps" in answer["lines"][-1]["message"]
    table.order(sender, line)
    assert not table.audit().findings


def test_the_longest_ordinary_transmission_fits():
    table = Table.new(largest.imperium_crowd(2, 2))
    assert table.order("O0x", *["20 GIVE 1 gold O1x"] * 1998)["accepted"] == 1998


@pytest.mark.parametrize("arrow", ["->", "<->"])
def test_an_owner_in_a_maze_waits_and_a_rival_does_not(monkeypatch, arrow):
    # In this order, or a first import would keep the small figure for later tests.
    for module in ("domain.imperium.rules.cycle.queue", "domain.budget"):
        monkeypatch.setattr(f"{module}.OWNER_STEPS", 50_000)
    monkeypatch.setattr("projections.imperium.editor.forecast.FORECAST_STEPS", 20_000)
    table = Table.new(largest.imperium_crowd(2, 60, bodies=[maze(40)]))
    last = table.order("O0x", *journeys(30, 40, arrow, owners=2))["lines"][-1]
    assert f"{FORECAST_STEPS} steps" in " ".join(last["warnings"])
    table.order("O1x", "1 U1x (A1) -> (B1)")
    reports = [str(table.presenter.report(table.game, owner, "en")) for owner in ("O0x", "O1x")]
    assert ["waiting orders were not checked" in report for report in reports] == [True, False]
    held = [entry.event for entry in table.advance() if getattr(entry.event, "reason", "") == "share_spent"]
    assert Counter(event.owner for event in held).keys() == {"O0x"}
    assert "50000 steps" in table.view("O0x").narrate(held[-1]).replace(",", "")
    pieces = table.board()["pieces"]
    assert (pieces["U1x"]["at"], pieces["U58x"]["at"]) == ("B1", "A1")
    assert any(order.piece == "U58x" for order in table.game.state.orders.values())
    # The audit finds the ways in a cache, and must count as much work.
    assert not table.audit().findings


def test_the_limit_on_waiting_orders_counts_those_of_every_piece(monkeypatch):
    monkeypatch.setattr("domain.imperium.rules.cycle.acceptance.MAX_WAITING_FOR_AN_OWNER", 4)
    table = Table.new(largest.imperium_crowd(2, 10))
    table.order("O1x", *(f"1 U{n}x (A1) R" for n in (1, 3, 5)))
    lines = [*(f"1 U{n}x (A1) R" for n in range(0, 10, 2)), "1 CANCEL U0x", "1 U8x (A1) R"]
    answer = table.send("O0x", table.presenter.frame(lines))
    assert [line["reason"] for line in answer["lines"]] == [*[None] * 4, "too_many_waiting", None, None]


def test_a_budget_counts_nothing_that_is_spent_in_an_inherited_context():
    spend(1)
    first, second = copy_context(), copy_context()
    budgets = [context.run(Budget, 10) for context in (first, second)]
    first.run(spend, 7)
    second.run(spend, 2)
    assert (first.run(lambda: budgets[0].used), second.run(lambda: budgets[1].used)) == (7, 2)
