"""The search by bits against a plain search, square by square."""

from itertools import pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from domain.imperium.model.surface import Surface, straight_line


def fewest_steps(start, goal, may_step, squares):
    reached, steps = {start}, 0
    while goal not in reached:
        front = {there for there in squares - reached if any(may_step(here, there) for here in reached)}
        if not front:
            return None
        reached, steps = reached | front, steps + 1
    return steps


def assert_shortest(way, start, goal, may_step, squares):
    assert (None if way is None else len(way)) == fewest_steps(start, goal, may_step, squares)
    if way is not None:
        assert (start, *way)[-1] == goal
        assert set(way) <= squares
        assert all(may_step(here, there) for here, there in pairwise((start, *way)))


@settings(max_examples=200)
@given(st.integers(1, 7), st.integers(1, 7), st.booleans(), st.randoms(use_true_random=True))
def test_a_way_is_a_shortest_one_round_what_is_blocked(width, height, diagonal, random):
    squares = list(product(range(1, width + 1), range(1, height + 1)))
    start, goal = random.choices(squares, k=2)
    blocked = set(random.sample(squares, random.randint(0, len(squares) // 2))) - {start}
    surface = Surface((width, height), blocked, [], diagonal)

    def may_step(here, there):
        across, down = abs(here[0] - there[0]), abs(here[1] - there[1])
        return across + down == 1 or (diagonal and across == down == 1)

    assert_shortest(surface.way(start, goal), start, goal, may_step, set(squares) - blocked)
    assert surface.distance(start, goal) == fewest_steps(start, goal, may_step, set(squares))


@settings(max_examples=200)
@given(st.integers(2, 6), st.integers(1, 6), st.booleans(), st.randoms(use_true_random=True))
def test_a_way_by_rail_never_jumps_to_a_line_alongside(side, count, diagonal, random):
    lines = []
    for _ in range(count):
        fixed, way_round = random.randint(1, side), random.choice((1, -1))
        ends = [(fixed, end)[::way_round] for end in random.sample(range(1, side + 1), 2)]
        lines.append(straight_line(*ends))
    tracks = {frozenset(pair) for line in lines for pair in pairwise(line)}
    stations = {square for line in lines for square in line}
    start, goal = random.choices(sorted(stations), k=2)
    way = Surface((side, side), [], lines, diagonal).way(start, goal, by_rail=True)
    assert_shortest(way, start, goal, lambda *step: frozenset(step) in tracks, stations)
