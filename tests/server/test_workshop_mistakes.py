"""Whatever a draft holds, the workshop answers it or refuses it."""

from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from domain.authoring.paths import value_at
from domain.language import UserError
from projections.scene import Spot
from server.scenarios import load_bundled
from server.workshop.preview import Gesture, drafter_for, preview
from server.workshop.sources import draft_of, file_of

MISTAKES = ("", "x", -1, 2.5, 10**30, True, None, [], [""], ["", ""], [[]], [None], {}, {"x": ""}, [{}])
ROUNDS = 12


def paths_in(value, path=()):
    steps = value if isinstance(value, dict) else range(min(len(value), 2)) if isinstance(value, list) else ()
    for step in steps:
        yield (*path, step)
        yield from paths_in(value[step], (*path, step))


@pytest.mark.parametrize("name", ["first-steps", "six-crowns", "ash-plains", "line-of-battle"])
def test_a_wrong_value_anywhere_breaks_nothing(name):
    random, whole = Random(name), draft_of(load_bundled(name)).tables
    paths, brushes = (
        [path for path in paths_in(whole) if path != ("ruleset",)],
        drafter_for(whole, "fr").brushes(),
    )
    (board, *_), maps = preview(whole, {}, "fr", None).scene.boards, 0
    for _ in range(ROUNDS):
        data, path = deepcopy(whole), random.choice(paths)
        value_at(data, path[:-1])[path[-1]] = deepcopy(random.choice(MISTAKES))
        shown = preview(data, {}, "fr", None)
        maps += bool(shown.errors and shown.scene)
        spots = tuple(Spot(board.id, area.x, area.y, area.place) for area in random.sample(board.areas, 2))
        dragged = random.choice(shown.handles).path if shown.handles else path
        gesture = random.choice([Gesture(spots, random.choice(brushes).id), Gesture(spots, path=dragged)])
        with suppress(UserError):
            preview(data, {}, "fr", gesture)
        assert file_of(data, random.choice(["toml", "xlsx"]), "fr").content
    assert maps, "no draft with an error kept its map"
