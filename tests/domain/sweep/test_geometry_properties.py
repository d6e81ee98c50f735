"""The table is four territories by three, and a point on a dividing line belongs to the next."""

from hypothesis import given
from hypothesis import strategies as st

from domain.sweep.model.geometry import (
    POINT,
    TERRITORIES,
    TableSize,
    neighbours,
    opposite,
    point_of,
    steps_between,
    written,
)

NAMES = st.sampled_from(TERRITORIES)
MILLIMETRES = st.integers(10, 15_000)
COORDINATES = st.integers(-(10**9), 10**9).map(lambda millionths: millionths / 10**6)


@given(MILLIMETRES, MILLIMETRES, st.integers(0, 3), st.integers(0, 2))
def test_a_territory_runs_from_its_own_lines_to_just_short_of_the_next(length, width, column, row):
    table, name = TableSize(4 * length / 10, 3 * width / 10), "ABCD"[column] + "123"[row]
    assert table.territory_at((column * length / 10, row * width / 10)) == name
    assert table.territory_at((((column + 1) * length - 1) / 10, ((row + 1) * width - 1) / 10)) == name
    assert table.territory_at((table.length, table.width)) == "D3"


@given(st.integers(4, 600), st.integers(3, 600), st.integers(0, 600), st.integers(0, 600))
def test_a_point_of_the_table_is_in_one_of_its_squares(length, width, x, y):
    table = TableSize(length, width)
    assert table.holds((x, y)) == (x <= length and y <= width)
    x, y = min(x, length), min(y, width)
    assert table.square_at((x, y)) == (min(x, length - 1) // 60, min(y, width - 1) // 60)


@given(COORDINATES, COORDINATES)
def test_a_point_reads_back_as_written_and_with_decimal_commas(x, y):
    text = written((x, y))
    assert point_of(POINT.fullmatch(text)) == (x, y)
    assert point_of(POINT.fullmatch(text.replace(",", " ; ").replace(".", ",") + " cm")) == (x, y)


@given(NAMES, NAMES)
def test_steps_count_the_borders_crossed_and_a_half_turn_keeps_them(first, second):
    reached, steps = {first}, 0
    while second not in reached:
        reached, steps = reached | set(neighbours(*reached)), steps + 1
    assert steps == abs(ord(first[0]) - ord(second[0])) + abs(int(first[1]) - int(second[1]))
    assert steps == steps_between(first, second) == steps_between(opposite(first), opposite(second))
    assert opposite(first) == first.translate(str.maketrans("ABCD123", "DCBA321"))
