"""What an event means, in terms that hold for any ruleset: for animation, explanations and statistics."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from domain.language import Phrase
from projections.scene import Spot


class Movement(Struct, frozen=True, tag="movement"):
    """`path` runs from where the piece was to where it is."""

    owner: str
    piece: str
    path: tuple[Spot, ...]


class Strike(Struct, frozen=True, tag="strike"):
    """One attack, harmful or not. If dice decided it, the event's `Odds` are those of `damage`.

    In a `duel` one side or the other is hurt: a negative `damage` is the attacker's loss.
    """

    attacker: str
    defender: str
    piece: str
    target: str
    damage: int
    spot: Spot | None = None
    duel: bool = False


class Ignored(Struct, frozen=True, tag="ignored"):
    """An accepted order that could not be carried out, or not to its end."""

    owner: str
    reason: str
    receipt: int
    line: int


class Waste(Struct, frozen=True, tag="waste"):
    """What an owner could have had. `why` is such as `overflow`, `riot` or `idle`."""

    owner: str
    why: str
    good: str
    amount: int


Fact: TypeAlias = Movement | Strike | Ignored | Waste


class About(NamedTuple):
    """What an event concerns, spelled as the board spells it."""

    pieces: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    goods: tuple[str, ...] = ()
    """Only what is shared out with no `goods.moved`, such as energy: `explain` shows the queue for it."""


class Odds(NamedTuple):
    """The exact chance of each value that `measure` could have taken, and the value that it took."""

    measure: Phrase
    chances: dict[int, Fraction]
    result: int
