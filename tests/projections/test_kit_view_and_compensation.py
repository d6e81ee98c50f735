"""What the rulesets' tables and compensations share."""

from projections.document import Grid
from projections.kit.compensation import gaps, one_line
from projections.kit.view import with_rows, without_empty_columns


def test_a_reason_becomes_one_line_without_the_signs_of_orders():
    assert one_line(" see\n rule #4 ", {"#": "no. "}) == "see rule no. 4"
    assert len(one_line("x" * 600, {})) == 500


def test_a_gap_too_wide_for_one_order_takes_several():
    actual, wanted = {"wood": 25, "food": 1}, {"food": 1, "metal": 2}
    assert list(gaps(actual, wanted)) == [("metal", 2), ("wood", -25)]
    assert list(gaps(actual, wanted, 10)) == [("metal", 2), ("wood", -10), ("wood", -10), ("wood", -5)]


def test_empty_tables_and_columns_are_left_out_but_a_zero_stays():
    table = Grid("Units", ["Name", "Cargo", "Fuel"], [["A", "", 0], ["B", "", 0]])
    assert without_empty_columns(table) == Grid("Units", ["Name", "Fuel"], [["A", 0], ["B", 0]])
    assert with_rows(table, Grid("Lots", ["Name"], [])) == [table]
