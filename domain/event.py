"""What every event shares, and the generators that rules are made of."""

from collections.abc import Generator
from functools import lru_cache
from typing import ClassVar, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

T = TypeVar("T")

Audience: TypeAlias = tuple[str, ...]
"""The owners who may know an event. The organizer always may."""

PUBLIC: Audience = ("*",)
NOBODY: Audience = ()
ORGANIZER = "organizer"

Detail: TypeAlias = str | int | float | bool | tuple[str | int, ...] | None
Details: TypeAlias = dict[str, Detail]


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """An immutable part of an event. Defaults are not stored, so a released default never changes."""


class Event(Value, frozen=True, kw_only=True):
    """A fact, known whole or not at all: what has two audiences is two events.

    `cause` and `also` hold positions in the log. No other field may: positions would betray
    hidden events, and these two are the ones that the filter translates.
    """

    topic: ClassVar[str]
    version: ClassVar[int] = 1
    identified_by: ClassVar[tuple[str, ...]] = ()
    """The fields that a rewrite must leave alone for the event to keep its id. By default, all."""

    rule: str = ""
    cause: int = 0
    also: tuple[int, ...] = ()
    audience: Audience = NOBODY


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """An event in its place in the log."""

    position: int
    id: str
    cycle: int
    event: Event


Steps: TypeAlias = Generator[Event, int, T]
"""A rule. Each event that it yields is applied at once, and the yield returns the event's position."""


def caused_by(cause: int, steps: Steps[T], first: Event | None = None) -> Steps[T]:
    """Give `cause` to each event of `steps` that names none. `first` is one already taken from it."""
    try:
        event = next(steps) if first is None else first
        while True:
            event = steps.send((yield event if event.cause else replace(event, cause=cause)))
    except StopIteration as stop:
        result: T = stop.value
        return result


@lru_cache(maxsize=4096)
def audience_of(*owners: str | None) -> Audience:
    """These owners and no others, in an order that does not depend on the caller's."""
    return tuple(sorted({owner for owner in owners if owner and owner != ORGANIZER}))
