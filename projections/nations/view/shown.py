"""The shape of the board's JSON."""

from msgspec import UNSET, UnsetType, field

from domain.nations.events import Phase
from domain.nations.model.values import Lot
from domain.nations.scenario import Options
from domain.nations.state import Site
from projections.kit.view import Shown


class NationsOwner(Shown, frozen=True):
    """From `stock` on, the keys are there only for a viewer who knows this nation's card."""

    name: str
    holder: str
    home: list[str]
    feuds: list[str]
    troops: int
    works: int
    zones_held: int
    stock: Lot | UnsetType = UNSET
    coupons: dict[str, Lot] | UnsetType = UNSET
    usable_coupons: Lot | UnsetType = UNSET
    reserve: Lot | UnsetType = UNSET
    target: str | UnsetType | None = UNSET
    special: str | UnsetType = UNSET


class NationsPiece(Shown, frozen=True):
    owner: str
    type: str
    at: str
    status: str
    count: int


class Force(Shown, frozen=True):
    soldier: int
    mercenary: int
    catapult: int
    ship: int
    hero: int
    work: str | None
    power: int


class Accord(Shown, frozen=True):
    giver: str = field(name="from")
    to: str


class Offer(Shown, frozen=True):
    giver: str = field(name="from")
    to: str
    goods: Lot
    wanted: Lot


class Battle(Shown, frozen=True):
    attacker: str
    defender: str
    chargers: list[str]
    rounds: int
    tied: bool
    stopping: str | None
    dice: list[int]


class Zone(Shown, frozen=True):
    kind: str
    adjacent: list[str]
    sites: list[Site]
    pile: Lot
    forces: dict[str, Force]
    accords: list[Accord]
    battle: Battle | None


class Encounter(Shown, frozen=True):
    newcomer: str
    zone: str
    enemy: str
    enemy_zone: str
    chargers: list[str]
    suggested: str | None


class Gem(Shown, frozen=True):
    holder: str
    text: str | UnsetType = UNSET


class NationsBoard(Shown, frozen=True):
    phase: Phase
    day: str
    owners: dict[str, NationsOwner]
    pieces: dict[str, NationsPiece]
    zones: dict[str, Zone]
    encounters: list[Encounter]
    offers: dict[str, Offer]
    gems: list[Gem]
    options: Options
    costs: dict[str, Lot]
    products: dict[str, str]
