"""Pieces appear, change hands, are upgraded, hide and are found."""

from typing import TypedDict

from domain.event import Event
from domain.imperium.state import Piece, Rank, Yard


class PieceEvent(Event, frozen=True, kw_only=True):
    owner: str
    piece: str


class _OfPiece(TypedDict):
    owner: str
    piece: str


def of_piece(piece: Piece) -> _OfPiece:
    """The fields that every `PieceEvent` has."""
    return {"owner": piece.owner, "piece": piece.code}


class PieceCreated(PieceEvent, frozen=True, kw_only=True):
    """Its owner's view of a new piece, empty of goods. A deed has no `at`."""

    topic = "piece.created"
    kind: str
    at: str = ""
    name: str = ""
    secret_code: str = ""
    hull: int = 0
    crew: int = 0
    level: int = 0
    resource: str = ""
    upgrades: dict[str, int] = {}
    mishaps: tuple[str, ...] = ()
    concealed: bool = False
    mine: str = ""
    site: str = ""
    speed: int = 0
    yard: Yard | None = None


class SecretPlaced(Event, frozen=True, kw_only=True):
    topic = "secret.placed"
    piece: str
    secret: str


class PieceAppeared(PieceEvent, frozen=True, kw_only=True):
    """What others see of a piece that is new, or back in sight."""

    topic = "piece.appeared"
    kind: str
    at: str


class PieceVanished(PieceEvent, frozen=True, kw_only=True):
    """What others see of a piece that hides or boards another: they are not told which."""

    topic = "piece.vanished"
    at: str


class PieceExposed(PieceEvent, frozen=True, kw_only=True):
    """A concealed piece is seen by the owner `to`, or by `*`, up to cycle `until`; a place, for good.

    `why` is `attacked`, `supported`, `collided` or `found`.
    """

    topic = "piece.exposed"
    kind: str
    at: str
    to: str
    until: int
    why: str


class ExposureEnded(PieceEvent, frozen=True, kw_only=True):
    """It is hidden again from each of `watchers`."""

    topic = "exposure.ended"
    watchers: tuple[str, ...]


class PieceTransferred(PieceEvent, frozen=True, kw_only=True):
    """`why` is `ceded`, `boarded` or `story`. `boarder` is the unit that took a wreck."""

    topic = "piece.transferred"
    former: str
    why: str
    boarder: str = ""


class PiecePlaced(PieceEvent, frozen=True, kw_only=True):
    """Put somewhere without moving there: `why` is `story`, or `cast_off` when its station is destroyed."""

    topic = "piece.placed"
    at: str
    why: str


class PieceRestored(PieceEvent, frozen=True, kw_only=True):
    """The organizer brings back a piece that was gone."""

    topic = "piece.restored"
    at: str
    hull: int
    crew: int


class PieceAltered(PieceEvent, frozen=True, kw_only=True):
    """The organizer sets a piece's visible state."""

    topic = "piece.altered"
    hull: int
    crew: int
    level: int
    mishaps: tuple[str, ...]
    hurt_crew: int = 0


class PieceUpgraded(PieceEvent, frozen=True, kw_only=True):
    """It now has `count` upgrades of this nature."""

    topic = "piece.upgraded"
    nature: str
    count: int
    hull: int
    crew: int


class TroopEmbarked(PieceEvent, frozen=True, kw_only=True):
    topic = "troop.embarked"
    carrier: str
    at: str


class TroopDisembarked(PieceEvent, frozen=True, kw_only=True):
    topic = "troop.disembarked"
    carrier: str
    at: str


class PlaceExplored(PieceEvent, frozen=True, kw_only=True):
    """`found` counts the concealed pieces, deposits and secrets that the events after it describe."""

    topic = "place.explored"
    at: str
    prospected: bool
    found: int


class DepositFound(Event, frozen=True, kw_only=True):
    topic = "deposit.found"
    owner: str
    at: str
    resource: str
    amount: int


class SecretLearned(PieceEvent, frozen=True, kw_only=True):
    """`owner` learns the secret of the point of interest `piece`."""

    topic = "secret.learned"
    secret: str


class BuildingSpied(PieceEvent, frozen=True, kw_only=True):
    """`goods` are in the building. A manufactorium or a camp also shows its owner's `stock`."""

    topic = "building.spied"
    target: str
    target_owner: str
    goods: dict[str, int]
    stock: dict[str, int]
    orders: tuple[str, ...]


class RepairBegan(PieceEvent, frozen=True, kw_only=True):
    topic = "repair.began"
    rank: Rank
    teams: int


class RepairWorked(PieceEvent, frozen=True, kw_only=True):
    """The owner's account of one cycle's repairs: they can mend `base` + `bonus` + `teams` + `helpers`."""

    topic = "repair.worked"
    yard: str
    base: int
    bonus: int
    teams_wanted: int
    teams: int
    helpers: int
    damage: int
    ceramite: int
    mended: int


class PieceRepaired(PieceEvent, frozen=True, kw_only=True):
    """`cleared` is a mishap, or "". A wreck with a hull again is back in service."""

    topic = "piece.repaired"
    mended: int
    hull: int
    crew: int
    cleared: str = ""


class RepairEnded(PieceEvent, frozen=True, kw_only=True):
    """`why` is `whole` or `displaced`."""

    topic = "repair.ended"
    why: str
