"""A map without coordinates must still be legible."""

from itertools import combinations
from math import dist

import pytest

from domain.viewer import THE_PUBLIC
from projections.nations.presenter import PRESENTER
from tests.support.games import Table


def drawn(borders):
    zones = [{"id": name, "kind": "land", "adjacent": list(nears)} for name, nears in borders.items()]
    table = Table.new({"ruleset": "nations", "name": "Map", "zones": zones, "nations": [{"id": "a"}]})
    return PRESENTER.scene(table.game, THE_PUBLIC, "en").boards[0]


def numbered(size, neighbours):
    return {f"z{n}": [f"z{near}" for near in neighbours(n) if n != near < size] for n in range(size)}


def cross(one, other):
    def side(link, point):
        (ax, ay), (bx, by) = link.points
        return (bx - ax) * (point[1] - ay) - (by - ay) * (point[0] - ax)

    return all(side(a, b.points[0]) * side(a, b.points[1]) < 0 for a, b in ((one, other), (other, one)))


FLAT_MAPS = {
    "one zone": numbered(1, lambda n: []),
    "two zones": numbered(2, lambda n: [n + 1]),
    "road": numbered(9, lambda n: [n + 1]),
    "ring": numbered(12, lambda n: [(n + 1) % 12]),
    "star": numbered(10, lambda n: [0]),
    "islands": numbered(8, lambda n: []),
    "grid": numbered(48, lambda n: [n + 8] + [n + 1] * (n % 8 < 7)),
}
DENSE_MAPS = {
    "all adjacent": numbered(8, lambda n: range(n)),
    "largest": numbered(300, lambda n: [n + 20] + [n + 1] * (n % 20 < 19)),
}


@pytest.mark.parametrize("name", [*FLAT_MAPS, *DENSE_MAPS])
def test_zones_fit_the_board_and_never_overlap(name):
    board = drawn((FLAT_MAPS | DENSE_MAPS)[name])
    assert all(a.radius <= a.x <= board.width - a.radius for a in board.areas)
    assert all(a.radius <= a.y <= board.height - a.radius for a in board.areas)
    assert all(dist((a.x, a.y), (b.x, b.y)) > 2 * a.radius >= 60 for a, b in combinations(board.areas, 2))
    assert name in DENSE_MAPS or not any(cross(*links) for links in combinations(board.links, 2))


def test_the_bundled_map_is_found_again_without_its_coordinates():
    board = drawn({name: zone.adjacent for name, zone in Table.new("six-crowns").game.state.zones.items()})
    assert len(board.areas) == 38
    assert board.width > board.height
    assert not any(cross(*links) for links in combinations(board.links, 2))
