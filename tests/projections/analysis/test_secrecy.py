"""Games that differ only in secrets must look alike from outside."""

import json
import re

import pytest

from domain.language import NotFound
from projections.analysis import analyse
from projections.analysis.summary import analysis_document
from projections.analysis.tables import Tables
from projections.plain_text import as_text
from tests.support.answers import analysis_json, piece_json
from tests.support.games import Table
from tests.support.small_games import HOLDINGS, hill_duel

HIDDEN_GULL = HOLDINGS.replace("MULE_NAME", '"Mule"').replace(
    'at = "Prima-Luna/1"', 'at = "Prima-Luna/1", upgrades = { infiltration = 1 }'
)


def without_ids(table, viewer):
    return re.sub(r'"event": "\w+"', "", json.dumps(analysis_json(table.view(viewer))))


def test_secret_goods_orders_and_moves_change_nothing_for_a_rival():
    quiet, busy = Table.new(HIDDEN_GULL), Table.new(HIDDEN_GULL.replace("gold = 1 ", "gold = 50 "))
    busy.order("RED", "1 Gull (Prima-Luna/1) -> (Prima)", "1 Forge (A1) P 3 R")
    busy.send("RED", "nonsense")
    for table in (quiet, busy):
        table.advance(cycles=2)
    assert without_ids(quiet, "RED") != without_ids(busy, "RED")
    for viewer in ("BLUE", "public"):
        assert without_ids(quiet, viewer) == without_ids(busy, viewer)


@pytest.mark.parametrize("viewer", ["red", "public"])
def test_who_knows_only_part_of_the_scores_is_told_of_no_leader(viewer):
    """Blue leads by 2 coins to 1, and red sees only its own."""
    view = hill_duel(cycles=9).view(viewer)
    analysis = analysis_json(view)
    text = as_text(analysis_document(view, analyse(view)))
    assert not analysis["ranked"] and "This is no ranking" in text and not re.search("lead|ahead", text)
    assert {chapter["leader"] for chapter in analysis["chronicle"]} == {None}
    assert not [point for point in analysis["turning_points"] if point["new_leader"]]
    awards = {award["award"] for award in analysis["awards"]}
    assert "warlord" in awards and not awards & {"champion", "comeback", "precise", "wasteful"}
    assert {row.rank for row in Tables(view).rows("standings")} == {None}


def test_a_hidden_piece_has_no_history_for_a_rival():
    table = Table.new(HIDDEN_GULL)
    assert piece_json(table.view("RED"), "Gull")["owner"] == "RED"
    with pytest.raises(NotFound, match=r'no piece "Gull" is known(?!.*Gull)'):
        piece_json(table.view("BLUE"), "Gull")


def test_the_end_discloses_everything():
    assert analysis_json(hill_duel(cycles=9).view("public"))["stocks"] == []
    ended = hill_duel()
    assert analysis_json(ended.view("public")) == analysis_json(ended.view())
