import math
from random import Random

import pytest

from domain.fleet.model.geometry import Point, ahead, bearing, distance, figure, quadrants, turn_between
from domain.fleet.model.shapes import TOUCH, Shape, contains, disc, first_contact, gap


def anywhere(random, size=18_000):
    return Point(random.randrange(size), random.randrange(size))


def test_moves_and_bearings_agree_with_trigonometry():
    random = Random(1)
    for _ in range(500):
        start, heading, length = anywhere(random), random.randrange(36_000), random.randrange(1, 15_000)
        end, angle = ahead(start, heading, length), math.radians(heading / 100)
        assert abs(end.x - start.x - length * math.sin(angle)) <= 0.500001
        assert abs(end.y - start.y - length * math.cos(angle)) <= 0.500001
        assert distance(start, end) == round(math.dist(start, end))
        true_bearing = round(100 * math.degrees(math.atan2(end.x - start.x, end.y - start.y)))
        assert abs(turn_between(bearing(start, end), true_bearing)) <= 1


def test_mirrored_moves_end_mirrored():
    for heading in range(0, 18_000, 750):
        east, west = ahead(Point(0, 0), heading, 1001), ahead(Point(0, 0), -heading, 1001)
        assert (east.x, east.y) == (-west.x, west.y)


@pytest.mark.parametrize(
    ("heading", "other", "arcs"),
    [
        (0, (1000, 1000), ("front", "starboard")),
        (0, (999, 1000), ("front",)),
        (0, (-1000, -1000), ("rear", "port")),
        (4500, (1000, 0), ("front", "starboard")),
        (4501, (1000, 0), ("front",)),
        (27_000, (0, 1000), ("starboard",)),
    ],
)
def test_an_exact_boundary_belongs_to_both_arcs(heading, other, arcs):
    assert quadrants(Point(0, 0), heading, Point(*other)) == arcs


def test_figures_are_written_without_trailing_zeros():
    assert [figure(n) for n in (0, 5, 1000, 6598, -250)] == ["0", "0.05", "10", "65.98", "-2.5"]


def test_the_notch_of_a_concave_field_is_outside_it():
    corners = ((0, 0), (3000, 0), (3000, 3000), (1500, 1000), (0, 3000))
    field = Shape(tuple(Point(*corner) for corner in corners))
    assert contains(field, Point(1500, 500))
    assert not contains(field, Point(1500, 2000))


def any_shape(random):
    corners = random.choice((1, 2, 3))
    centre = anywhere(random, 2000)
    points = tuple(ahead(centre, random.randrange(36_000), 400) for _ in range(corners))
    return Shape(points, random.randrange(100, 300) if corners == 1 else 0)


def test_first_contact_is_where_small_steps_first_touch():
    random, contacts = Random(2), 0
    for _ in range(150):
        body, other, heading = any_shape(random), any_shape(random), random.randrange(36_000)

        def gap_after(run, body=body, other=other, heading=heading):
            return gap(body._replace(points=tuple(ahead(p, heading, run) for p in body.points)), other)

        start = body.points[0]
        run = first_contact([body], start, ahead(start, heading, 2000), [other])
        assert all(gap_after(step) >= -1 for step in range(0, 2000 if run is None else run, 20))
        if run is not None:
            contacts += 1
            assert gap_after(run) <= TOUCH + 1
    assert contacts > 20


def test_a_base_that_only_grazes_still_makes_contact():
    def passing(aside):
        return first_contact(
            [disc(Point(0, 0), 160)], Point(0, 0), Point(0, 2000), [disc(Point(aside, 900), 160)]
        )

    assert (passing(325), passing(326)) == (900, None)
