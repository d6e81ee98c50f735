"""What a write answers, on the command line and over HTTP alike."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from domain.common import FacesUnused
from domain.event import Entry
from domain.game import Game


class Filed(Struct):
    number: int


class Advanced(Struct):
    """`events` is a count."""

    cycle: int
    open_cycle: int | None
    events: int
    unused_dice: tuple[int, ...]


def advanced(game: Game[Any], events: int, unused_dice: tuple[int, ...]) -> Advanced:
    return Advanced(game.closed, game.open_cycle, events, unused_dice)


def faces_left(entries: Iterable[Entry]) -> tuple[int, ...]:
    return next((entry.event.values for entry in entries if isinstance(entry.event, FacesUnused)), ())
