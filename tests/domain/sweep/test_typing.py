from pathlib import Path

import pytest

from domain.lines import Refusal
from domain.sweep.orders.reading import read
from tests.domain.sweep.battles import ARMIES, BOTH_DONE, in_battle
from tests.support.games import Table

STATE = in_battle(ARMIES.replace('"tanks"', '"Saint-Éloi 2"').replace('"foot"', '"Saint"')).game.state


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("DÉPLACER Bikes c2.", "move bikes C2"),
        ("de\u0301placer\u00a0bikes\tC 2", "move bikes C2"),
        ("\ufeff- [move] [bikes] (C2)", "move bikes C2"),
        ("2. move: bikes → C2", "move bikes C2"),
        ("move bikes->C2", "move bikes C2"),
        ("move bikes to C2", "move bikes C2"),
        ("déplacer bikes en C2", "move bikes C2"),
        ("fortifier mur en B2", "fortify mur B2"),
        ("terrain old mill at 30,40", "terrain old mill 30,40"),
        ("move bikes —> C2", "move bikes C2"),
        ("move bikes B2, b3 = C1 ; [b4]=(C1)", "move bikes B2 b3=C1 b4=C1"),
        ("move bikes bikes.b3=C1 B2", "move bikes B2 b3=C1"),
        ("move bikes.b3 C1", "move bikes b3=C1"),
        ("move bikes (50, 30.5 cm)", "move bikes 50,30.5"),
        ("déplacer bikes 50,0 ; 30,5", "move bikes 50,30.5"),
        ("move bikes hors table", "move bikes off"),
        ("move saint eloi 2 B2", "move Saint-Éloi 2 B2"),
        ("Pertes : bikes.b1, Bikes. B2, saint eloi 2.t1.", "kill bikes.b1 bikes.b2 Saint-Éloi 2.t1"),
        ("dégâts titan.t : 2.", "damage titan.t 2"),
        ("Dés 3 D6 : 6, 4, 1.", "dice 3d6 6 4 1"),
        ("dice 3d6 6,4,1", "dice 3d6 6 4 1"),
        ("dice d6 (6)", "dice 1d6 6"),
        ("Fin de tour !", "endturn"),
        ("zone a1-b1", "zone A1 B1"),
        ("zone A1 et B1", "zone A1 B1"),
        ("fortify bunker (B2).", "fortify bunker B2"),
        ("terrain wood, 30, 40", "terrain wood 30,40"),
        ("route r (0,5) -> (50,5), (80,20)", "road r 0,5 50,5 80,20"),
        ("Pourquoi swp 20 ?", "why SWP-20"),
        ("contester ABCDEF0123", "dispute abcdef0123"),
    ],
)
def test_the_form_is_forgiven(typed, clean):
    assert read(STATE, "red", typed) == read(STATE, "red", clean)


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("move saint B2", {"formation": "Saint", "at": "B2"}),
        ("move bikes b1=B2 B1", {"formation": "bikes", "at": "B1", "placings": ("bikes.b1=B2",)}),
        ("terrain hill 2 30,40", {"name": "hill 2", "points": ("30,40",)}),
        ("dice 2d6 4 5 4+ save", {"dice": "2d6", "faces": (4, 5), "text": "4+ save"}),
        ("drop bikes Cœur  de l’Été (B2)", {"formation": "bikes", "text": "Cœur  de l’Été (B2)"}),
        ("dice 1d6 4 (saves)", {"dice": "1d6", "faces": (4,), "text": "(saves)"}),
        ("damage titan.t 0", {"units": ("titan.t",), "damage": 0}),
    ],
)
def test_how_a_line_is_read(typed, parts):
    assert read(STATE, "red", typed).parts == parts


@pytest.mark.parametrize(
    ("typed", "reason", "near"),
    [
        ("mouve bikes B2", "unknown_command", "move"),
        ("move bykes B2", "unknown_formation", "bikes"),
        ("kill bikes.b9", "unknown_unit", "bikes.b5"),
        ("move bikes b9=B2", "unknown_unit", "bikes.b5"),
        ("kill bikes b1", "unknown_formation", "bikes.b1"),
        ("move bikes B1 -> B2", "unexpected", None),
        ("move bikes B  2", "unexpected", None),
        ("move bikes 12,5,30", "unexpected", None),
        ("move bikes 12,5, 30", "unexpected", None),
        ("move bikes b1=B1 b1=B2", "placed_twice", None),
        ("damage titan.t 1.5", "unexpected", None),
        ("damage titan.t 1,5", "unexpected", None),
        ("damage titan.t " + "9" * 500, "unexpected", None),
        ("damage titan 1", "unit_needed", None),
        ("terrain wood B2", "incomplete", None),
        ("terrain a=b 1,1", "bad_name", None),
        ("holds bikes", "incomplete", None),
        ("endturn 2", "unexpected", None),
        ("roll 1d6 " + "x" * 2000, "line_too_long", None),
    ],
)
def test_the_meaning_is_never_guessed(typed, reason, near):
    with pytest.raises(Refusal) as refused:
        read(STATE, "red", typed)
    assert (refused.value.reason, refused.value.details.get("near")) == (reason, near)


def test_a_corrected_report_ends_where_the_reason_begins():
    parts = read(STATE, "organizer", "corriger dés 1d6 4 Tir d'été motif : Dé cassé.").parts
    assert (parts["text"], parts["reason"]) == ("Tir d'été", "Dé cassé.")


def test_a_small_scenario_is_played_in_both_languages():
    table = Table.new((Path(__file__).parent / "border.toml").read_text("utf-8"))
    table.order("red", *(f"terrain t{n} {15 * n},{10 * n}" for n in range(12)))
    table.order("organizer", *BOTH_DONE, "as red zone A1 B1", *BOTH_DONE * 3)
    table.order("red", "vanguard bikes B2 b3=C1   # 200 of 700")
    table.order("organizer", "as blue done", "as red done", *BOTH_DONE, "as red deploy titan A1")
    table.order("blue", "deployer warband D3")
    table.order("red", "move bikes C2", "", "dice 3d6 6 4 1 bikes shoot", "# nothing else")
    table.order("blue", "perte warband.w1", "fintour")
    table.order("red", "fintour")
    board = table.board()
    occupied = {name: each["occupied_by"] for name, each in board["territories"].items() if each["claims"]}
    assert (board["cycle"], occupied) == (1, {"A1": "red", "C2": "red", "D3": "blue"})
