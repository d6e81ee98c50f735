"""The map and the wind, against plain searches and the rules' own figures."""

from itertools import pairwise, product
from random import Random

import pytest

from domain.imperium.model.places import column_letters, column_number
from domain.imperium.model.space import Space, point_on
from domain.imperium.model.surface import Surface
from domain.imperium.model.wind import windy_stretch
from domain.imperium.scenario import Body, Route


def flood(start, neighbours):
    steps, frontier = {start: 0}, [start]
    for here in frontier:
        for place in neighbours(here):
            if place not in steps:
                steps[place] = steps[here] + 1
                frontier.append(place)
    return steps


def test_columns_go_on_past_z():
    assert [column_letters(n) for n in (1, 26, 27, 52, 53, 200)] == ["A", "Z", "AA", "AZ", "BA", "GR"]
    assert all(column_number(column_letters(n)) == n for n in range(1, 201))


def assert_shortest_and_east_west_first(surface, links, by_rail):
    for goal in list(links)[::3]:
        left = flood(goal, links.__getitem__)
        for start in links:
            way = surface.way(start, goal, by_rail)
            assert (None if way is None else len(way)) == left.get(start)
            for here, step in pairwise((start, *(way or ()))):
                nearer = [other for other in links[here] if left[other] < left[here]]
                assert step in ([other for other in nearer if other[1] == here[1]] or nearer)


@pytest.mark.parametrize("seed", range(8))
def test_a_way_over_the_ground_is_open_and_shortest(seed):
    squares = list(product(range(1, 10), range(1, 7)))
    blocked = Random(seed).sample(squares, 15)
    surface = Surface((9, 6), blocked, [], diagonal=seed % 2 == 1)
    free = [square for square in squares if square not in blocked]
    links = {here: [other for other in free if surface.distance(here, other) == 1] for here in free}
    assert_shortest_and_east_west_first(surface, links, by_rail=False)
    assert surface.way(free[0], blocked[0]) is None


@pytest.mark.parametrize("seed", range(4))
def test_a_way_by_rail_never_crosses_between_neighbouring_tracks(seed):
    squares = list(product(range(1, 10), range(1, 7)))
    steps = [[a, b] for a, b in product(squares, squares) if (b[0] - a[0], b[1] - a[1]) in ((1, 0), (0, 1))]
    rails = Random(seed).sample(steps, 60)
    links = {here: [b if a == here else a for a, b in rails if here in (a, b)] for here in squares}
    assert_shortest_and_east_west_first(Surface((9, 6), [], rails, seed % 2 == 1), links, by_rail=True)


@pytest.mark.parametrize("seed", range(6))
def test_a_way_through_space_keeps_to_routes_and_is_shortest(seed):
    random, names = Random(seed), ["Io", "Ea", "Ur", "Os", "Ys"]
    pairs = random.sample([(a, b) for a, b in product(names, names) if a < b], 5)
    routes = [Route(pair, random.choice([1, 2, 3, 9])) for pair in pairs]
    space, links = Space([Body(name) for name in names], routes), {name: [] for name in names}
    for route in routes:
        for one, other in pairwise(point_on(route, step) for step in range(route.length + 1)):
            links.setdefault(one, []).append(other)
            links.setdefault(other, []).append(one)
    for start in links:
        steps = flood(start, links.__getitem__)
        for goal in links:
            way = space.way(start, goal)
            assert space.distance(start, goal) == (None if way is None else len(way)) == steps.get(goal)
            assert all(b in links[a] for a, b in pairwise((start, *(way or ()))))


@pytest.mark.parametrize(
    ("climbs", "speed", "fuel", "crew", "expected"),
    [
        ([1] * 9, 1, 99, 8, (1, 5, "carried")),
        ([1] * 9, 3, 99, 8, (4, 15, "carried")),
        ([1] * 9, 4, 99, 8, (6, 20, "carried")),
        ([1] * 3, 4, 99, 8, (3, 10, "carried")),
        ([1] * 9, 4, 14, 8, (3, 10, "carried")),
        ([1] * 9, 4, 12, 4, (3, 12, "carried")),
        ([1] * 9, 4, 11, 4, (2, 10, "as_in_calm")),
        ([0] * 9, 2, 99, 4, (2, 10, "")),
        ([1, -1, -1], 2, 99, 6, (2, 17, "sunward")),
        ([1, 1, -1], 2, 99, 6, (2, 10, "carried")),
        ([-1] * 9, 2, 22, 6, (2, 22, "sunward")),
        ([-1] * 9, 2, 21, 6, (2, 22, "stalled")),
    ],
)
def test_one_move_in_a_wind_of_force_4_at_5_fuel_a_uds(climbs, speed, fuel, crew, expected):
    assert windy_stretch(climbs, speed, 5, fuel, crew, 4)[:3] == expected
