"""What can happen in a game of sweep. All of it is public but `plan.noted`."""

from typing import Literal, TypeAlias

from domain.event import Event, Value
from domain.sweep.model.geometry import Place, Point

Stage: TypeAlias = Literal[
    "terrain", "zones", "fortifications", "spacecraft", "assault", "vanguard", "reserves", "main_body",
    "battle", "over",
]  # fmt: skip
Role: TypeAlias = Literal["spacecraft", "assault", "vanguard", "reserve", "main_body"]
Hindrance: TypeAlias = Literal["", "broken", "cannot_hold", "one_unit", "no_majority"]
"""Why a formation does not claim a territory that it stands in."""


# Set-up


class StageOpened(Event, frozen=True, kw_only=True):
    """`to_play` is empty where there is no order of play."""

    topic = "stage.opened"
    stage: Stage
    to_play: str = ""


class StageConfirmed(Event, frozen=True, kw_only=True):
    topic = "stage.confirmed"
    owner: str
    stage: Stage
    to_play: str = ""


class TerrainPlaced(Event, frozen=True, kw_only=True):
    """The scenario's own terrain and roads have no owner."""

    topic = "terrain.placed"
    owner: str
    name: str
    point: Point
    territory: str
    square: tuple[int, int]


class RoadLaid(Event, frozen=True, kw_only=True):
    topic = "road.laid"
    owner: str
    name: str
    points: tuple[Point, ...]


class FortificationPlaced(Event, frozen=True, kw_only=True):
    topic = "fortification.placed"
    owner: str
    name: str
    at: Place


class FeatureRemoved(Event, frozen=True, kw_only=True):
    topic = "feature.removed"
    owner: str
    name: str
    kind: Literal["terrain", "road", "fortification"]


class TiebreakThrown(Event, frozen=True, kw_only=True):
    topic = "tiebreak.thrown"
    faces: tuple[tuple[str, int], ...]


class FirstPlayerNamed(Event, frozen=True, kw_only=True):
    """`figure` beat the opponent's `against`."""

    topic = "first_player.named"
    owner: str
    by: Literal["strategy", "die"]
    figure: int
    against: int


class ZoneAssigned(Event, frozen=True, kw_only=True):
    topic = "zone.assigned"
    owner: str
    deployment: tuple[str, ...]
    vanguard: tuple[str, ...]


class RoleAssigned(Event, frozen=True, kw_only=True):
    """A formation will start off the table."""

    topic = "role.assigned"
    owner: str
    formation: str
    role: Role


class PlanNoted(Event, frozen=True, kw_only=True):
    topic = "plan.noted"
    owner: str
    formation: str
    note: str


class PlanRevealed(Event, frozen=True, kw_only=True):
    topic = "plan.revealed"
    owner: str
    formation: str
    note: str


# Reports


class Move(Value, frozen=True):
    unit: str
    origin: Place
    to: Place
    carried: bool = False


class Report(Event, frozen=True, kw_only=True):
    """What a player says of their own army. The opponent may dispute it."""

    # Later orders cite its id, and must still find it when a rewrite has changed its figures.
    identified_by = ("owner", "formation", "unit", "label")

    owner: str


class VanguardCase(Value, frozen=True):
    """Why a formation may be vanguard. `slowest` is None if all its units are carried."""

    points: int
    spent: int
    base: int
    slowest: float | None
    scouts: int
    weight: int


class FormationDeployed(Report, frozen=True, kw_only=True):
    topic = "formation.deployed"
    formation: str
    role: Role
    moves: tuple[Move, ...]
    to_play: str
    case: VanguardCase | None = None


class FormationMoved(Report, frozen=True, kw_only=True):
    """`moves` includes passengers, of whatever formation."""

    topic = "formation.moved"
    formation: str
    moves: tuple[Move, ...]


class UnitEmbarked(Report, frozen=True, kw_only=True):
    topic = "unit.embarked"
    unit: str
    transport: str
    moves: tuple[Move, ...]


class UnitDisembarked(Report, frozen=True, kw_only=True):
    topic = "unit.disembarked"
    unit: str
    transport: str
    moves: tuple[Move, ...] = ()


class Loss(Value, frozen=True):
    """`weight` is what the unit had left: a war engine's earlier damage is not counted again."""

    unit: str
    at: Place
    weight: int


class UnitsLost(Report, frozen=True, kw_only=True):
    """`on_foot` are the living passengers of the dead; `destroyed`, the formations with no unit left."""

    topic = "units.lost"
    losses: tuple[Loss, ...]
    on_foot: tuple[str, ...] = ()
    destroyed: tuple[str, ...] = ()


class DamageReported(Report, frozen=True, kw_only=True):
    topic = "damage.reported"
    unit: str
    at: Place
    before: int
    damage: int
    dc: int


class UnitRevived(Report, frozen=True, kw_only=True):
    topic = "unit.revived"
    unit: str
    at: Place


class FormationBroken(Report, frozen=True, kw_only=True):
    topic = "formation.broken"
    formation: str


class FormationRallied(Report, frozen=True, kw_only=True):
    topic = "formation.rallied"
    formation: str


class HoldingReported(Report, frozen=True, kw_only=True):
    topic = "holding.reported"
    formation: str
    holds: bool


class ThrowLabelled(Report, frozen=True, kw_only=True):
    """What a free throw was for."""

    topic = "throw.labelled"
    label: str
    sides: int
    values: tuple[int, ...]


# Disputes. `report` is an event's id.


class ReportDisputed(Event, frozen=True, kw_only=True):
    topic = "report.disputed"
    owner: str
    report: str
    text: str = ""


class DisputeWithdrawn(Event, frozen=True, kw_only=True):
    topic = "dispute.withdrawn"
    owner: str
    report: str
    text: str = ""


class ReportUpheld(Event, frozen=True, kw_only=True):
    topic = "report.upheld"
    report: str
    text: str = ""


class ReportCorrected(Event, frozen=True, kw_only=True):
    """The corrected fact is the next event."""

    topic = "report.corrected"
    owner: str
    reason: str
    report: str = ""


# Scoring


class TurnConfirmed(Event, frozen=True, kw_only=True):
    topic = "turn.confirmed"
    owner: str
    turn: int


class Presence(Value, frozen=True):
    """A formation has `weight` in a territory, `out_of` its living weight."""

    formation: str
    owner: str
    weight: int
    out_of: int
    hindrance: Hindrance = ""


class TerritoryCount(Value, frozen=True):
    """`contests` stand in the way of an enemy's claim. `others` are there, and do neither."""

    territory: str
    occupied_by: str | None
    claims: tuple[Presence, ...] = ()
    contests: tuple[Presence, ...] = ()
    others: tuple[Presence, ...] = ()

    @property
    def present(self) -> tuple[Presence, ...]:
        return tuple(dict.fromkeys(self.claims + self.contests + self.others))


class TerritoryJudged(Event, frozen=True, kw_only=True):
    """One territory's part of a count, so that it has causes of its own."""

    topic = "territory.judged"
    turn: int
    count: TerritoryCount


class TerritoriesCounted(Event, frozen=True, kw_only=True):
    """The close of a turn, or a `recount` after a correction to a finished game."""

    topic = "territories.counted"
    turn: int
    territories: tuple[TerritoryCount, ...]
    held: tuple[tuple[str, int], ...]
    recount: bool = False


class FormationScore(Value, frozen=True):
    """What a formation worth `value` gives to the opponent of its `owner`, and under which rules."""

    formation: str
    owner: str
    value: int
    weight: int
    losses: int
    points: int | float
    rules: tuple[str, ...]


class OutcomeDecided(Event, frozen=True, kw_only=True):
    topic = "outcome.decided"
    turn: int
    by: Literal["territories", "points", "concession"]
    winner: str | None
    held: tuple[tuple[str, int], ...]
    points: tuple[tuple[str, int | float], ...]
    margin: float
    formations: tuple[FormationScore, ...]


class GameConceded(Event, frozen=True, kw_only=True):
    topic = "game.conceded"
    owner: str
