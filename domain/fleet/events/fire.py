"""Direct fire and area weapons."""

from typing import Literal

from domain.event import Value
from domain.fleet.events.base import FleetEvent, Modifier
from domain.fleet.model.codes import Means
from domain.fleet.model.geometry import Arc, Point
from domain.fleet.model.profiles import WeaponTrait

Aspect = Literal["defence", "closing", "abeam", "moving_away", "ordnance"]


class Spent(Value, frozen=True):
    """How much of a weapon was used, before any halving."""

    ship: str
    weapon: str
    strength: int


class Pool(Value, frozen=True, kw_only=True):
    """Like weapons that roll together. `arc`, `range`, `facing` and `aspect` are the nearest firer's.

    `strength` is the weapons' total after the halvings that `halved_by` cites. Only batteries have
    columns and shifts. `rolled` holds the dice as first thrown, and `faces` as they count: after
    re-rolls, and followed by a pulsar's further dice.
    """

    kind: Literal["battery", "lance"]
    traits: tuple[WeaponTrait, ...] = ()
    weapons: tuple[Spent, ...]
    halved_by: tuple[str, ...] = ()
    strength: int
    aimed_at: str
    range: int
    arc: Arc
    facing: Arc | None = None
    aspect: Aspect
    base_column: str = ""
    shifts: tuple[Modifier, ...] = ()
    column: str = ""
    dice: int
    needs: int
    locked_on: bool = False
    rolled: tuple[int, ...] = ()
    faces: tuple[int, ...] = ()
    hits: int = 0


class VolleyFired(FleetEvent, frozen=True, kw_only=True):
    topic = "volley.fired"
    unit: str
    target: str
    target_owner: str
    pools: tuple[Pool, ...]
    dice: int
    hits: int


class StrengthRolled(FleetEvent, frozen=True, kw_only=True):
    """A weapon of random strength, for this turn."""

    topic = "strength.rolled"
    ship: str
    weapon: str
    strength: int


class WeaponUsed(FleetEvent, frozen=True, kw_only=True):
    """A star pulse, a Sepulchre or an Armageddon gun; only the last has a `target`, a planet."""

    topic = "weapon.used"
    ship: str
    weapon: str
    kind: str
    at: Point
    range: int
    target: str = ""


class NovaFired(FleetEvent, frozen=True, kw_only=True):
    """`scatter` is how far the shell fell from `aim`, toward `direction`; None for a hit."""

    topic = "nova.fired"
    ship: str
    weapon: str
    origin: Point
    aim: Point
    range: int
    direction: int | None
    scatter: int
    at: Point
    touched: tuple[str, ...]


class AttackRolled(FleetEvent, frozen=True, kw_only=True):
    """Any attack but a volley or a ram. With `needs` 0 there is no score to reach, and `hits` just land."""

    topic = "attack.rolled"
    source: str
    target: str
    target_owner: str
    means: Means
    dice: tuple[int, ...]
    needs: int
    hits: int
    facing: Arc | None = None
    rerolled: bool = False
