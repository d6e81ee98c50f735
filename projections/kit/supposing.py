"""Running the rules on a private copy of a game, to see what would follow. Nothing is recorded."""

from collections.abc import Iterator
from typing import Any

from domain.event import Entry, Event, Steps
from domain.evolve import evolver_for
from domain.game import Game, S
from domain.ruleset import Ruleset


def played(ruleset: Ruleset[S, Any], game: Game[S], steps: Steps[None]) -> Iterator[Event]:
    """Each event, once it has been applied to `game`."""
    evolve = evolver_for(ruleset)
    try:
        event = next(steps)
        while True:
            evolve(game, Entry(game.position + 1, "", game.cycle, event))
            yield event
            event = steps.send(game.position)
    except StopIteration:
        return
