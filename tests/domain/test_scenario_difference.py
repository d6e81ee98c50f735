"""The difference between two scenarios, and carrying it over to a third."""

from domain.amending.edits import carried_over, difference
from domain.common import Edit

IDENTITIES = {"routes": ("between",)}
BEFORE = {
    "options": {"wind": 0},
    "units": [{"code": "A", "at": "C1"}, {"code": "B", "at": "C2"}],
    "routes": [{"between": ["Sol", "Luna"], "length": 2}],
    "players": ["red", "blue"],
}


def test_edits_are_by_table_item_and_key():
    after = {
        "options": {"wind": [1, 2]},
        "units": [{"code": "C", "at": "D1"}, {"code": "A", "at": "C9"}],
        "routes": [{"between": ["Sol", "Luna"], "length": 3}],
        "players": ["red", "blue", "green"],
    }
    assert difference(BEFORE, after, IDENTITIES) == [
        Edit(("options", "wind"), "change", 0, [1, 2]),
        Edit(("units", "A", "at"), "change", "C1", "C9"),
        Edit(("units", "B"), "remove", {"code": "B", "at": "C2"}),
        Edit(("units", "C"), "add", None, {"code": "C", "at": "D1"}),
        Edit(("routes", "Sol-Luna", "length"), "change", 2, 3),
        Edit(("players", "green"), "add", None, "green"),
    ]


def test_sorting_a_table_changes_nothing():
    assert difference(BEFORE, BEFORE | {"units": BEFORE["units"][::-1]}, IDENTITIES) == []


def test_a_second_row_of_one_name_is_an_addition():
    before, after = ({"gems": [{"name": "Ann"}] * count} for count in (1, 2))
    assert difference(before, after, {}) == [Edit(("gems", "Ann #2"), "add", None, {"name": "Ann"})]


def test_edits_carry_over_to_an_earlier_scenario_except_for_items_that_it_lacks():
    earlier = BEFORE | {"options": {"wind": 5}, "units": [{"code": "A", "at": "C1"}], "players": ["red"]}
    after = BEFORE | {
        "units": [{"code": "A", "at": "D1"}, {"code": "B", "at": "D2"}, {"code": "C", "at": "D3"}]
    }
    assert carried_over(BEFORE, after, earlier, IDENTITIES) == earlier | {
        "units": [{"code": "A", "at": "D1"}, {"code": "C", "at": "D3"}]
    }
