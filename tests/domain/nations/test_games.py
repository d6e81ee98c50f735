"""Whole games. Set NATIONS_SEEDS=20 to have the bots play more of them."""

import os
import tomllib
from pathlib import Path

import pytest

from domain.nations.events import RoundFought
from projections.nations.presenter import PRESENTER
from replay.audit import audit
from server.registry import find_presenter
from server.scenarios import bundled_path
from tests.domain.nations.support import FORD, OTHER_OPTIONS, ford
from tests.support.forgery import forged
from tests.support.games import Table


def test_the_printed_scenario_and_its_session():
    table = ford(dice="table")
    table.order("north", "march keep > ford 3 + hero, keep > bay 1 pay 1 food   # one coupon")
    table.order("organizer", "discipline 4 / 6")
    table.order("north", "attaque ford south")
    table.order("organizer", "dice ford 2 5 / 4", "dice ford 1 1 3 / 2")
    table.order("north", "recolte ford")
    board = table.board()
    north = board["owners"]["north"]
    assert (north["stock"]["wood"], north["stock"]["food"], north["usable_coupons"]["action"]) == (2, 1, 2)
    assert board["owners"]["south"]["troops"] == 0
    assert board["zones"]["keep"]["forces"]["north"]["work"] == "tower"


def test_only_the_present_holder_commands():
    table = ford()

    def reason(sender, line, person):
        return table.send(sender, line, person=person)["lines"][0]["reason"]

    assert not reason("north", "givecard Bruno", "alice")
    assert reason("north", "status", "Alice") == "card_given_away"
    assert reason("south", "as north status", "alice") == "card_given_away"
    assert reason("north", "as south status", "alice") == "card_given_away"
    assert not reason("north", "target ship", "a friend of the holder")
    assert not reason("south", "as north givecard alice", "bruno")
    assert not reason("north", "target soldier", "alice")
    assert reason("south", "as north status", "bruno") == "card_given_away"


def test_the_clock_runs_only_while_the_game_does():
    table = Table.new(FORD)
    ruleset, running = table.history.ruleset, []
    for line in ("status", "start", "pause", "resume", "end"):
        table.order("organizer", line)
        running.append(ruleset.clock_may_run(table.game))
    assert running == [False, True, False, True, False]
    assert ruleset.cycle_minutes(table.game) == 60


@pytest.mark.parametrize("seed", range(int(os.environ.get("NATIONS_SEEDS", 2))))
def test_bots_play_to_the_end_and_a_forged_round_is_found(seed):
    scenario = tomllib.loads(bundled_path(PRESENTER, "six-crowns").read_text("utf-8"))
    scenario["options"] = OTHER_OPTIONS if seed % 4 == 1 else {}
    table = Table.new(scenario, seed).simulate(PRESENTER.demo_cycles)
    assert table.game.ended
    assert [entry.event for entry in table.entries() if entry.event.topic == "line.refused"] == []
    assert table.audit().findings == []

    last = next(entry for entry in reversed(table.entries()) if isinstance(entry.event, RoundFought))
    log = forged(table, last.position, winner=last.event.loser)
    assert last.position in [finding.position for finding in audit(log, find_presenter, ()).findings]


def test_the_manuals_scenario_loads():
    manual = (Path(__file__).parents[3] / "docs" / "nations.md").read_text("utf-8")
    board = Table.new(manual.split("```toml")[1].split("```")[0]).board()
    assert board["costs"]["soldier"] == {"metal": 1, "raw": 2, "meat or cheese": 1}
    assert board["zones"]["Cap"]["adjacent"] == ["Détroit"]
