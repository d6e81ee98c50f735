"""Creating a stored game, and opening one to play."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from domain.scenario import Scenario
from replay.referee import Referee, first_commit
from replay.world import World
from server.registry import find_presenter
from server.stores import REAL_WORLD, Location, create_store, open_store


def create_game(
    location: Location, scenario: Scenario, seed: str | None = None, world: World = REAL_WORLD
) -> None:
    create_store(location, [first_commit(location.name, scenario, world, seed)])


@contextmanager
def refereeing(location: Location, world: World = REAL_WORLD) -> Iterator[Referee]:
    with closing(open_store(location)) as store:
        yield Referee(store, find_presenter, world)
