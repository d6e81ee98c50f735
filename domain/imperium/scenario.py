"""An Imperium scenario. `docs/keys/imperium.md` describes every key."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from domain.imperium.model.terms import (
    MAX_CYCLE,
    MAX_LEVEL,
    MAX_PRICE,
    MAX_SCORE,
    MAX_WIND,
    BodyKind,
    BuildingType,
    BuildingUpgrade,
    Good,
    Mishap,
    Resource,
    Stat,
    Training,
    UnitType,
    UnitUpgrade,
)
from domain.schema import Count, Name, Positive, Table

Force: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_WIND)]
Score: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_SCORE)]
Length: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_SCORE)]
Money: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_PRICE)]
Side: TypeAlias = Annotated[int, Meta(ge=1, le=200)]
Text: TypeAlias = Annotated[str, Meta(max_length=2000)]
Label: TypeAlias = Annotated[str, Meta(max_length=80)]
Yield: TypeAlias = Literal[Resource, Training, "slaves"]
Place: TypeAlias = Annotated[str, Meta(max_length=200)] | int


class Options(Table, frozen=True):
    cycle_minutes: Annotated[int, Meta(ge=1, le=100_000)] = 60
    diagonal_moves: bool = False
    rank: Literal["receipt", "rounds"] = "receipt"
    secret_codes: bool = False
    patrol_moves: Annotated[int, Meta(ge=1, le=3)] = 3
    subsoil_depth: Length = 20
    storage_per_level: Positive = 1
    output_per_level: Length = 1
    promethium_yield: Length = 1
    ration: Count = 0
    free_energy: Count = 0
    energy_per_promethium: Score = 1
    unit_worth: Money = 5
    wind: Force | tuple[Force, ...] | Literal["random"] = 0
    destruction_weapons: Literal["own", "attacker"] = "own"


class Body(Table, frozen=True):
    """The keys from `level` on are for stations and asteroids."""

    name: Name
    kind: BodyKind = "planet"
    main: bool = False
    size: tuple[Side, Side] = (1, 1)
    blocked: tuple[Place, ...] = ()
    atmosphere: bool = False
    inhabited: bool = False
    imperial: bool | None = None
    sun_distance: Count = 0
    landing_fuel: Count = 0
    level: Annotated[int, Meta(ge=1, le=MAX_LEVEL)] = 1
    at: Label = ""
    owner: Label = ""
    speed: Score = 0
    docking_fee: Count = 0
    repair_bonus: Score = 0
    repair_teams: Score = 2
    team_fee: Count = 1


class Route(Table, frozen=True):
    between: tuple[Name, Name]
    length: Length


class Rail(Table, frozen=True):
    through: tuple[Place, ...]


class BlackHole(Table, frozen=True):
    name: Name
    at: Place
    radius: Score = 0


class Comet(Table, frozen=True):
    name: Name
    track: tuple[Place, ...]
    speed: Length = 1
    cycle: Annotated[int, Meta(ge=1, le=MAX_CYCLE)] = 1


class Faction(Table, frozen=True):
    code: Name
    name: Label = ""
    colour: Label = ""
    mechanicus: bool = False
    stock: dict[Good, Count] = {}


class Deposit(Table, frozen=True):
    at: Place
    resource: Resource
    amount: Count
    known_to: tuple[Name, ...] = ()


class Unit(Table, frozen=True):
    code: Name
    owner: Name
    type: UnitType
    at: Place
    name: Label = ""
    hull: Count | None = None
    crew: Count | None = None
    fuel: Count | None = None
    cargo: dict[Literal[Good, "ore"], Count] = {}
    upgrades: dict[UnitUpgrade, Score] = {}
    mishaps: tuple[Mishap, ...] = ()


class Building(Table, frozen=True):
    """At level 0 it is a deed. The keys from `spaceport` on are for points of interest and repair yards."""

    code: Name
    type: BuildingType
    owner: Label = ""
    at: Place = ""
    name: Label = ""
    resource: Yield | None = None
    level: Annotated[int, Meta(ge=0, le=MAX_LEVEL)] = 1
    hull: Positive | None = None
    workers: Score = 0
    guards: Score = 0
    stored: Count = 0
    upgrades: dict[BuildingUpgrade, Score] = {}
    spaceport: bool = False
    hidden: bool = False
    secret: Text = ""
    repair_bonus: Score = 0
    repair_teams: Score = 2
    team_fee: Count = 1


class Deed(Table, frozen=True):
    code: Name
    owner: Name
    type: BuildingType
    name: Label = ""
    resource: Yield | None = None
    at: Place = ""


class Price(Table, frozen=True):
    """At first the Administratum pays `price`, and asks `price` + `spread`."""

    good: Good
    price: Money
    floor: Money | None = None
    ceiling: Money | None = None
    spread: Length = 1
    depth: Positive = 5


class Lot(Table, frozen=True):
    """A unit or a deed for sale. A building of level 1 or more is sold standing at `at`."""

    code: Name
    type: Literal[UnitType, BuildingType]
    price: Count
    name: Label = ""
    at: Place = ""
    resource: Yield | None = None
    level: Annotated[int, Meta(ge=0, le=MAX_LEVEL)] = 0


class Scenario(Table, frozen=True):
    name: Name
    bodies: tuple[Body, ...]
    owners: tuple[Faction, ...]
    options: Options = Options()
    routes: tuple[Route, ...] = ()
    rails: tuple[Rail, ...] = ()
    black_holes: tuple[BlackHole, ...] = ()
    comets: tuple[Comet, ...] = ()
    deposits: tuple[Deposit, ...] = ()
    units: tuple[Unit, ...] = ()
    buildings: tuple[Building, ...] = ()
    deeds: tuple[Deed, ...] = ()
    market: tuple[Price, ...] = ()
    lots: tuple[Lot, ...] = ()
    profiles: dict[UnitType, dict[Stat, Annotated[int, Meta(ge=0, le=100_000)]]] = {}
