"""Working out deadlines. They enter the log as inputs, so no replay depends on a time zone database."""

from typing import Any

from domain.game import Game


def next_deadline(game: Game[Any], cycle_minutes: int, now: int) -> int | None:
    """The deadline of the cycle that opens if the open one closes at `now`."""
    if game.deadline is None or not cycle_minutes:
        return None
    return game.deadline + cycle_minutes * 60_000
