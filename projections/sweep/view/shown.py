"""The shape of the board's JSON. Points are `[x, y]` in cm, and `at` is null off the table."""

from typing import Literal

from domain.sweep.events import Role, Stage
from projections.kit.view import Shown


class SweepFortification(Shown, frozen=True):
    points: int
    at: str | None
    point: list[float] = []


class SweepPlayer(Shown, frozen=True):
    stock: dict[str, int]
    strategy: int
    army_points: int
    deployment_zone: list[str]
    vanguard_zone: list[str]
    vanguard_points: int
    vanguard_limit: int
    fortifications: dict[str, SweepFortification]
    occupies: int
    victory_points: int | float


class SweepFormation(Shown, frozen=True):
    owner: str
    points: int
    role: Role | None
    status: Literal["active", "destroyed"]
    broken: bool
    holds: bool
    units: list[str]
    weight: int
    losses: int
    yields: int | float
    may_be_vanguard: bool | None = None
    note: str | None = None
    revealed: bool | None = None


class SweepUnit(Shown, frozen=True):
    owner: str
    type: Literal["unit", "war_engine"]
    status: Literal["active", "destroyed"]
    formation: str
    speed: float
    at: str | None
    point: list[float] = []
    dc: int = 0
    damage: int | None = None
    carried_by: str | None = None
    scout: bool = False
    supreme_commander: bool = False
    indirect_fire: bool = False


class SweepPresence(Shown, frozen=True):
    formation: str
    owner: str
    weight: int
    out_of: int


class SweepTerritory(Shown, frozen=True):
    occupied_by: str | None
    claims: list[SweepPresence]
    contests: list[SweepPresence]


class SweepDispute(Shown, frozen=True):
    by: str
    text: str


class SweepBoard(Shown, frozen=True):
    stage: Stage
    turn: int | None
    first_player: str | None
    to_play: str | None
    confirmed: list[str]
    decided_by: str | None
    table: dict[Literal["length", "width"], float]
    terrain_count: int
    terrain: dict[str, list[float]]
    roads: dict[str, list[list[float]]]
    owners: dict[str, SweepPlayer]
    formations: dict[str, SweepFormation]
    pieces: dict[str, SweepUnit]
    territories: dict[str, SweepTerritory]
    disputes: dict[str, SweepDispute]
