"""Fleet's integer geometry against floating-point trigonometry and plain measuring, in hundredths."""

import math

from hypothesis import assume, given
from hypothesis import strategies as st

from domain.fleet.model.geometry import (
    Point,
    ahead,
    arcs_of,
    bearing,
    depth,
    distance,
    figure,
    hundredths,
    quadrants,
    toward,
    turn_between,
)
from domain.fleet.model.shapes import (
    Shape,
    contains,
    crosses,
    disc,
    edge_toward,
    first_contact,
    gap,
    touching,
)

POINTS = st.builds(Point, st.integers(0, 18_000), st.integers(0, 12_000))
HEADINGS = st.integers(0, 35_999)
LENGTHS = st.integers(0, 10_000)
DISCS = st.builds(disc, POINTS, st.integers(0, 1500))
SHAPES = st.builds(Shape, st.lists(POINTS, min_size=1, max_size=3).map(tuple), st.integers(0, 1500))


@given(POINTS, HEADINGS, LENGTHS)
def test_a_move_ends_at_the_nearest_hundredth_and_going_back_undoes_it(start, heading, length):
    end, angle = ahead(start, heading, length), math.radians(heading / 100)
    assert abs(end.x - start.x - length * math.sin(angle)) < 0.501
    assert abs(end.y - start.y - length * math.cos(angle)) < 0.501
    assert ahead(end, heading + 18_000, length) == start
    assert abs(depth(start, heading, end) - length) <= 1


@given(POINTS, POINTS)
def test_distance_and_bearing_are_rounded_to_the_nearest(start, goal):
    assert distance(start, goal) == round(math.dist(start, goal))
    exact = math.degrees(math.atan2(goal.x - start.x, goal.y - start.y)) * 100
    assert 0 <= bearing(start, goal) < 36_000
    assert abs(math.remainder(bearing(start, goal) - exact, 36_000)) < 0.501


@given(POINTS, POINTS, LENGTHS)
def test_a_step_toward_a_point_stays_on_the_line_and_never_passes_it(start, goal, length):
    reached, whole = toward(start, goal, length), math.dist(start, goal)
    assert abs(math.dist(start, reached) - min(length, whole)) < 1.5
    assert math.dist(start, reached) + math.dist(reached, goal) < whole + 1.5


@given(HEADINGS, HEADINGS)
def test_a_turn_is_the_shorter_way_round(heading, wanted):
    turn = turn_between(heading, wanted)
    assert -18_000 < turn <= 18_000
    assert (heading + turn) % 36_000 == wanted


@given(POINTS, HEADINGS, HEADINGS.filter(lambda turn: abs(turn % 9000 - 4500) > 2))
def test_a_quadrant_is_a_quarter_turn_centred_on_the_bow_a_beam_or_the_stern(at, heading, turn):
    expected = ("front", "starboard", "rear", "port")[(turn + 4500) // 9000 % 4]
    assert quadrants(at, heading, ahead(at, heading + turn, 10_000)) == arcs_of(turn) == (expected,)


@given(st.integers(-(10**7), 10**7))
def test_a_figure_reads_back_as_written(amount):
    assert hundredths(float(figure(amount))) == amount


@given(SHAPES, SHAPES, POINTS)
def test_a_gap_is_the_same_from_either_side_and_anywhere_on_the_table(one, other, shift):
    assert gap(one, other) == gap(other, one)
    assert abs(gap(moved(one, *shift), moved(other, *shift)) - gap(one, other)) <= 1


@given(POINTS, POINTS, DISCS)
def test_the_gap_to_a_line_is_the_least_of_those_to_its_points(start, end, base):
    def apart(share):
        return math.dist([a + (b - a) * share for a, b in zip(start, end, strict=True)], base.points[0])

    low, high = 0, 1
    for _ in range(50):
        third = (high - low) / 3
        low, high = (low, high - third) if apart(low + third) < apart(high - third) else (low + third, high)
    measured = gap(Shape((start, end)), base)
    assert abs(measured - (apart(low) - base.radius)) < 0.51
    assert crosses(start, end, base) == (measured <= 0)


@given(POINTS, st.integers(1, 9000), st.integers(1, 9000), POINTS)
def test_a_rectangle_contains_what_lies_between_its_sides(corner, width, height, point):
    outline = Shape((Point(0, 0), Point(width, 0), Point(width, height), Point(0, height)))
    inside = 0 <= point.x - corner.x <= width and 0 <= point.y - corner.y <= height
    assert contains(moved(outline, *corner), point) == inside


@given(SHAPES, POINTS)
def test_the_nearest_edge_is_as_far_as_the_gap(shape, point):
    assume(not contains(shape, point))
    assert abs(math.dist(edge_toward(shape, point), point) - gap(shape, disc(point))) <= 2.5


@given(DISCS, POINTS, SHAPES)
def test_a_moving_base_stops_where_it_first_touches(base, end, obstacle):
    start = base.points[0]
    run = first_contact([base], start, end, [obstacle])
    if touching(base, obstacle):
        assert run == 0
    elif run is None:
        assert gap(Shape((start, end), base.radius), obstacle) >= 4
    else:
        stop = toward(start, end, run)
        assert gap(disc(stop, base.radius), obstacle) <= 5 + 2
        assert gap(Shape((start, stop), base.radius), obstacle) >= -2


def moved(shape, east, north):
    return Shape(tuple(Point(x + east, y + north) for x, y in shape.points), shape.radius)
