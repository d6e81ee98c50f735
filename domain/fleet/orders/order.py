"""A line once read. Names are still as typed: the rules look them up."""

from typing import Literal, NamedTuple

from msgspec import Struct

from domain.fleet.model.geometry import Arc, Point
from domain.fleet.model.pieces import Order

SCATTER_SIDES = 540
"""The scatter die as one throw: faces up to 360 are degrees, and the other third are hits (FLT-B4)."""
HIT = SCATTER_SIDES * 10
"""Stands for `hit` among the numbers of a `dice` line, where no typed number can be as large."""


class Leg(NamedTuple):
    """Hundredths of a centimetre ahead, or of a degree to starboard."""

    kind: Literal["straight", "max", "turn", "gravity"]
    amount: int = 0


class Item(NamedTuple):
    """`WEAPON=N` or `CRAFT=N`; `amount` is None if no figure was given."""

    name: str
    amount: int | None = None


class Command(Struct, frozen=True, kw_only=True):
    """`text` is the English form, which reads back as the same command."""

    verb: str = ""
    text: str = ""
    unit: str = ""
    target: str = ""
    order: Order | None = None
    prompt: str = ""
    choice: str = ""
    """The trait to use, or the standing answer to `prompt`."""
    names: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    points: tuple[Point, ...] = ()
    angle: int | None = None
    legs: tuple[Leg, ...] = ()
    items: tuple[Item, ...] = ()
    arc: Arc | None = None
    column: str = ""
    wave: bool = False
