"""Every ruleset, played by taking at random what the plan offers."""

from random import Random

import pytest

from projections.rulebook import house_rules
from tests.support.games import Table
from tests.support.played import RULESETS, in_mid_game, played_out
from tests.support.tapping import Tapper, take_a_turn

SWEEP_VERBS = {"terrain", "road", "remove", "done", "zone", "deploy", "move", "kill", "endturn"}


def tappers(table, lang):
    return [Tapper(table, owner.code, lang) for owner in table.game.owners]


@pytest.mark.parametrize(("seed", "lang"), [(1, "en"), (2, "fr")])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_offered_line_is_refused(ruleset, seed, lang):
    table, random, taken = in_mid_game(ruleset).copy(), Random(seed), []
    players = tappers(table, lang)
    for _ in range(30):
        taken += take_a_turn(random.choice(players), random, avoided=("concede", "abandon"))
    assert taken
    assert table.game == table.rebuilt()


def test_sweep_is_played_from_set_up_to_a_result():
    table, random, taken = Table.new("ash-plains"), Random(3), []
    players = tappers(table, "en")
    # Random taps would otherwise keep both armies off the table, and nothing would be deployed.
    avoided = ("concede", "spacecraft", "drop", "reserve")
    for _ in range(2000):
        taken += take_a_turn(random.choice(players), random, avoided)
        if table.game.ended:
            break
    assert table.game.state.won_by in ("points", "territories")
    assert {line.split()[0] for line in taken} >= SWEEP_VERBS


def test_nations_is_played_from_set_up_to_a_result():
    table, random, taken = Table.new("six-crowns"), Random(3), []
    organizer, players = Tapper(table, "organizer"), tappers(table, "en")
    for verb in ("start", "tick", "tick", "end"):
        organizer.take(next(each for each in organizer.plan().suggestions if each.text == verb))
        organizer.send()
        for _ in range(0 if table.game.ended else 40):
            taken += take_a_turn(random.choice(players), random)
    assert table.game.result
    assert {line.split()[0] for line in taken} >= {"march", "raise", "harvest"}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_nothing_is_offered_or_hinted_after_the_end(ruleset):
    table = in_mid_game(ruleset).copy() if ruleset == "imperium" else played_out(ruleset)
    if not table.game.ended:
        table.order("organizer", "END-GAME")
    for tapper in tappers(table, "en"):
        plan = tapper.plan(*tapper.random_tap(Random(1)))
        assert (plan.hint, plan.prompt, plan.suggestions, plan.withdrawals) == ("", None, [], [])


@pytest.mark.parametrize("ruleset", RULESETS)
def test_lines_are_numbered_as_in_the_draft_and_nothing_is_stored(ruleset):
    table = in_mid_game(ruleset).copy()
    tapper, position = tappers(table, "en")[0], table.game.position
    scene = tapper.plan().scene
    tapper.draft = ["", "# a comment", "zzz zzz zzz"]
    plan = tapper.plan()
    assert [(line.line, line.status) for line in plan.lines] == [(3, "refused")]
    assert (plan.ready, plan.scene, table.game.position) == (3, scene, position)


@pytest.mark.parametrize("ruleset", ["fleet", "imperium", "nations", "sweep"])
def test_house_rules_show_options_in_words(ruleset):
    table = in_mid_game(ruleset)
    as_written = table.presenter.options(table.game, "fr").rows
    rows = house_rules(table.history, "fr").blocks[1].rows
    codes = {row[0] for row in as_written} | {"true", "false", "own", "server", "receipt", "ledger", "none"}
    assert len(rows) == len(as_written)
    assert not codes & {cell for row in rows for cell in row}
