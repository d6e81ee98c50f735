"""What taps add to a draft of sweep."""

from domain.viewer import THE_PUBLIC
from projections.scene import Spot
from server.writing.requests import FileDispute, MakeRuling
from tests.domain.sweep.battles import BOTH_DONE, at_vanguard, in_battle
from tests.support.games import Table
from tests.support.tapping import Tapper


def ground(x, y):
    """A point of a 180 by 120 table, as orders count it."""
    return Spot("table", x, 120 - y)


def on_the_ash_plains():
    table = Table.new("ash-plains").simulate(1)
    assert table.game.state.stage == "battle"
    return table


def test_damage_tapped_three_times_records_three():
    table = on_the_ash_plains()
    table.order("red", "move titan A1", "damage titan.t 0")
    red = Tapper(table, "red")
    for _ in range(3):
        red.tap("+1 damage", "titan.t")
    assert red.draft == ["damage titan.t 3"]
    red.send()
    assert table.game.state.units["titan.t"].damage == 3


def test_each_terrain_piece_has_its_own_name_and_a_tap_removes_it():
    red = Tapper(Table.new("ash-plains"), "red")
    assert red.plan().hint.startswith("Tap the ground")
    for x in (10, 50, 90):
        red.tap("Place", spot=ground(x, 30))
    assert red.draft == ["terrain terrain1 10,30", "terrain terrain3 50,30", "terrain terrain5 90,30"]
    assert len(red.plan().scene.boards[0].marks) == 3
    red.send()
    red.tap("Remove", spot=ground(52, 33))
    assert red.draft == ["remove terrain3"]


def test_a_road_is_laid_and_removed_by_tapping():
    red = Tapper(Table.new("ash-plains"), "red")
    red.tap("Lay a road", spot=ground(20, 60))
    red.tap("Extend road1", spot=ground(170, 60))
    assert red.draft == ["road road1 0,60 20,60 170,60"]
    red.send()
    assert red.choice("Remove", spot=ground(100, 63)).text == "remove road1"
    assert not [label for label in red.labels(spot=ground(100, 90)) if label.startswith("Remove")]


def test_the_loss_of_a_whole_formation_says_so_and_asks():
    table = Table.new("ash-plains").simulate(1)
    name = next(each.id for each in table.game.state.army("red") if len(table.game.state.living(each)) > 2)
    living = table.game.state.living(table.game.state.formations[name])
    red = Tapper(table, "red")
    one, whole = (red.choice(label, living[0].code) for label in ("Lose one unit", "Lose the whole"))
    assert (one.text, one.confirm) == (f"kill {living[0].code}", "")
    assert whole.text == f"kill {name}"
    assert f"All {len(living)} units" in whole.confirm


def test_embarking_is_offered_only_into_a_transport():
    table = on_the_ash_plains()
    table.order("red", "move rangers A1", "move shock A1", "move lancers A1")
    state, red = table.game.state, Tapper(table, "red")
    ranger, shock, lancer = (
        state.living(state.formations[it])[0].code for it in ("rangers", "shock", "lancers")
    )
    assert not [label for label in red.labels(ranger, target=shock) if label.startswith("Embark")]
    assert red.choice("Embark", ranger, target=lancer).text.startswith(f"embark {ranger} lancers.apc")


def test_a_second_tap_cannot_close_a_second_step():
    table = at_vanguard()
    table.order("red", "done")
    blue = Tapper(table, "blue")
    assert "no more vanguard" in blue.choice("Done").confirm
    blue.tap("Done")
    assert blue.plan().suggestions == []
    assert blue.plan().hint == "Send the draft to go on."
    assert "territories are counted" in Tapper(in_battle(), "red").choice("End").confirm


def test_a_tap_outside_the_zone_says_where_to_tap_and_the_zones_differ():
    table = at_vanguard()
    assert Tapper(table, "red").plan(spot=ground(170, 110)).why_none.startswith("Tap A2, B2 or C1")
    assert Tapper(table, "blue").plan().hint == "Waiting for red."
    areas = table.presenter.scene(table.game, THE_PUBLIC, "en").boards[0].areas
    assert {area.place for area in areas if area.owner == "red" and area.outlined} == {"A2", "B2", "C1"}


def test_the_main_body_is_deployed_by_tapping_the_ground_or_what_covers_it():
    table = at_vanguard()
    table.order("organizer", *BOTH_DONE * 2)
    places = {"red": ground(10, 10), "blue": ground(170, 110)}
    while player := table.game.state.to_play:
        tapper, placed = Tapper(table, player), [it for it in table.game.state.army(player) if it.placed]
        tap = [next(iter(placed[0].units.values()))] if placed else ["", places[player]]
        tapper.tap("Deploy", *tap)
        tapper.send()
    assert table.game.state.stage == "battle"


def test_a_move_is_drawn_and_lines_after_a_throw_wait():
    red = Tapper(in_battle(), "red")
    red.draft = ["move bikes B2", "roll 1d6", "broken bikes"]
    plan = red.plan()
    assert ([line.status for line in plan.lines], plan.ready) == (["accepted", "accepted", "waiting"], 2)
    [board] = plan.scene.boards
    bikes = next(piece for piece in board.pieces if piece.label == "bikes")
    assert (bikes.place, bikes.state) == ("B2", "active")
    assert [(arrow.kind, arrow.points[-1]) for arrow in board.arrows] == [("plan", (bikes.x, bikes.y))]


def test_a_draft_that_concedes_discloses_nothing():
    red = Tapper(in_battle(), "red")
    red.tap("Concede")
    assert (red.plan().scene, red.plan().suggestions, red.plan().ended) == (None, [], False)


def test_a_report_is_disputed_by_its_formation_or_by_a_tap():
    table = in_battle()
    table.order("red", "move bikes B2")
    table.order("red", "broken bikes")
    moved, broken = list(table.game.state.reports)[-2:]
    for tap in ({"piece": "bikes.b1"}, {"target": "bikes.b1", "spot": ground(60, 60)}):
        assert Tapper(table, "blue").choice("Dispute the last move", **tap).text == f"dispute {moved}"
    table.order("blue", "dispute bikes they passed")
    assert list(table.game.state.disputes) == [broken]
    assert [each.text for each in Tapper(table, "blue").plan().withdrawals] == [f"withdraw {broken}"]
    assert table.send("red", "dispute bikes")["lines"][0]["reason"] == "own_report"


def test_a_dispute_filed_on_an_enemy_report_holds_the_turn_until_its_ruling():
    table = in_battle()
    table.order("red", "move bikes B2")
    table.referee.submit(FileDispute("blue", "too far", list(table.game.state.reports)[-1]))
    assert table.send("red", "endturn")["lines"][0]["reason"] == "dispute_open"
    assert table.presenter.ruleset.advance_refusal(table.game)
    table.referee.submit(MakeRuling("uphold", "measured again", dispute=1))
    table.order("red", "endturn")
    assert table.audit().ok
