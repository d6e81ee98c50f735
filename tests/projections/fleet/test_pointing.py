import pytest

from domain.viewer import THE_ORGANIZER
from projections.fleet.presenter import PRESENTER
from projections.presenter import Pointing
from projections.scene import Spot
from tests.projections.fleet.duel import duel, shooting


def tap(x, y):
    return Spot("table", x, 120 - y)


def offered(table, piece="", spot=None, target="", sender="red", lang="en"):
    return [s.text for s in PRESENTER.compose(table.game, sender, Pointing(piece, spot, target), lang)]


def test_the_scene_is_to_scale_with_north_at_the_top():
    table = shooting(
        phenomena=[{"id": "p", "kind": "planet", "at": "150:100", "radius": 8}], blast_markers=["10:10"]
    )
    table.order("red", "launch vigil torpedoes 0")
    (board,) = PRESENTER.scene(table.game, THE_ORGANIZER, "en").boards
    vigil, ruin, salvo = board.pieces
    assert (board.width, board.height) == (180, 120)
    assert (vigil.x, vigil.y, vigil.size, vigil.arc_range, ruin.heading) == (60, 80, 3.2, 30, 180)
    assert (salvo.glyph, salvo.size, salvo.count) == ("torpedo", 2.5, 6)
    assert board.arrows[0].points == ((60, 80), (60, 50))
    assert (board.areas[0].x, board.areas[0].y, board.areas[0].radius) == (150, 20, 8)
    assert (board.marks[0].x, board.marks[0].y, board.marks[0].size) == (10, 110, 2)


@pytest.mark.parametrize(
    ("spot", "legs"),
    [
        (tap(60, 35), "15"),
        (tap(60, 100), "20"),
        (tap(65, 35), "10 s45 7.1"),
        (tap(53, 37), "10 p45 9.9"),
    ],
)
def test_a_move_goes_as_near_to_the_spot_as_the_rules_allow(spot, legs):
    assert offered(duel("next"), "vigil", spot)[0] == f"move vigil {legs}"


def test_a_move_allows_for_blast_markers():
    assert offered(duel("next", blast_markers=["60:25"]), "vigil", tap(60, 100))[0] == "move vigil 15"


def test_an_eldar_ship_pivots_first_and_sails_by_the_sun():
    table = duel("next", vigil={"profile": "sailer"})
    assert offered(table, "vigil", tap(10, 20))[0] == "move vigil p90 25"


def test_pointing_at_an_enemy_offers_only_what_can_reach_it():
    assert offered(shooting(), "vigil", target="ruin", lang="fr") == [
        "tirer vigil ruin tout",
        "tirer vigil ruin batteries",
        "tirer vigil ruin artillerie",
        "portee vigil ruin",
    ]


def test_pointing_at_an_enemy_within_a_move_offers_to_board():
    assert "move vigil 15 board ruin" in offered(duel("next", ruin={"at": "60:35"}), "vigil", target="ruin")


def test_a_prompt_is_offered_to_its_owner_alone():
    table = shooting()
    table.order("red", "fire vigil ruin all")
    assert (offered(table, sender="blue"), offered(table)) == (["brace ruin", "pass"], [])


def test_next_is_offered_only_once_no_move_is_owed():
    assert (offered(duel("next")), offered(duel("next", "move vigil 10"))) == (["move vigil 10"], ["next"])


def test_a_tap_deploys_a_ship_facing_the_middle():
    assert offered(duel(vigil={"at": None}), spot=tap(90, 10)) == ["deploy vigil 90:10 0"]


def test_craft_fly_as_far_toward_a_spot_as_they_can():
    table = shooting(vigil={"profile": "carrier"})
    assert "launch vigil bombers=4 wave" in offered(table, "vigil")
    table.order("red", "launch vigil bombers=4 wave", "next")
    assert offered(table, "w1", tap(60, 50))[0] == "fly w1 60:50"
    assert offered(table, "w1", tap(60, 110))[0] == "fly w1 60:59.99"
