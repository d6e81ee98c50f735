"""How each event changes a battle. That may be a copy, while a command is run again over its journal."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from domain.fleet.events.base import FleetEvent
from domain.fleet.model.battle import Battle

E = TypeVar("E", bound=FleetEvent)
Evolver: TypeAlias = Callable[[Battle, E, int], None]
"""It is given the event's position."""

_BY_TYPE: dict[type[FleetEvent], Evolver[Any]] = {}


def on(kind: type[E]) -> Callable[[Evolver[E]], Evolver[E]]:
    return lambda evolver: _BY_TYPE.setdefault(kind, evolver)


def apply(battle: Battle, event: FleetEvent, position: int) -> None:
    """An event with no evolver only records."""
    if evolver := _BY_TYPE.get(type(event)):
        evolver(battle, event, position)
