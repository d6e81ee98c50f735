"""The events that all rulesets share."""

from typing import Any, Literal

from domain.event import Details, Event, Value


class GameAnnounced(Event, frozen=True, kw_only=True):
    """The public part of a game's creation."""

    topic = "game.announced"
    name: str
    public_key: bytes
    ruling_commitment: bytes
    salt_commitment: bytes


class CycleOpened(Event, frozen=True, kw_only=True):
    topic = "cycle.opened"
    number: int
    commitment: bytes


class CycleClosed(Event, frozen=True, kw_only=True):
    topic = "cycle.closed"
    number: int
    secret: bytes
    draw: int = 0


class CheckpointSigned(Event, frozen=True, kw_only=True):
    """The last record of each command that closed a cycle. `head` is the hash of the record before."""

    topic = "checkpoint.signed"
    closed: int
    head: bytes
    signature: bytes


class Result(Value, frozen=True):
    winner: str | None
    points: dict[str, int | float]


class GameEnded(Event, frozen=True, kw_only=True):
    topic = "game.ended"
    result: Result
    ruling_secret: bytes
    salt_secret: bytes


class ResultCorrected(Event, frozen=True, kw_only=True):
    topic = "result.corrected"
    result: Result


class HistoryRewritten(Event, frozen=True, kw_only=True):
    """The public part of a branch: all that followed some point of cycle `since` was decided again."""

    topic = "history.rewritten"
    since: int


EditAction = Literal["add", "remove", "change"]


class Edit(Value, frozen=True):
    """One difference between two scenarios. `path` goes through tables, items by their name, and keys."""

    path: tuple[str, ...]
    action: EditAction
    before: Any = None
    after: Any = None


class AmendmentAnnounced(Event, frozen=True, kw_only=True):
    """The public part of an amendment. It does not tell whether there is more."""

    topic = "amendment.announced"
    number: int
    reason: str
    changes: tuple[Edit, ...] = ()


class AmendmentDisclosed(Event, frozen=True, kw_only=True):
    """The part of an amendment that one owner alone may know."""

    topic = "amendment.disclosed"
    number: int
    owner: str
    changes: tuple[Edit, ...]


class OwnerJoined(Event, frozen=True, kw_only=True):
    topic = "owner.joined"
    owner: str
    name: str = ""


class OwnerRetired(Event, frozen=True, kw_only=True):
    """It gives no more orders. What it owns stays on the board."""

    topic = "owner.retired"
    owner: str


class LineAccepted(Event, frozen=True, kw_only=True):
    """`form` names the kind of order, and `reading` holds how its parts were understood."""

    topic = "line.accepted"
    sender: str
    receipt: int
    line: int
    text: str
    form: str
    reading: Details = {}


class LineRefused(Event, frozen=True, kw_only=True):
    """Line 0 stands for the whole transmission. `understood` tells the forbidden from the unreadable."""

    topic = "line.refused"
    sender: str
    receipt: int
    line: int
    text: str
    reason: str
    details: Details = {}
    understood: bool = True


class DiceRolled(Event, frozen=True, kw_only=True):
    """Faces from one source. A throw with two sources is two events, the second starting at `first`.

    On a branch, `mark` says whether the faces were kept from the old history, are new, or were set.
    Server faces with no digest come from the ruling secret. `draw` is the number of a sealed draw.
    """

    topic = "dice.rolled"
    values: tuple[int, ...]
    purpose: str
    actor: str
    source: Literal["server", "table"]
    key: str
    owner: str = ""
    sides: int = 6
    first: int = 0
    digest: bytes = b""
    mark: Literal["", "kept", "new", "set"] = ""
    draw: int = 0


class FacesUnused(Event, frozen=True, kw_only=True):
    topic = "faces.unused"
    values: tuple[int, ...]


class Holder(Value, frozen=True, array_like=True):
    """Where goods are: an owner's (or "" for nobody's) `stock`, or its `cargo`, `tank`... named `name`."""

    owner: str
    kind: str = "stock"
    name: str = ""


class GoodsMoved(Event, frozen=True, kw_only=True):
    """The one way that goods appear (no giver), change hands or place, or vanish (no taker).

    Ledgers are sums of these, grouped by `why`. The ruleset applies them to its own state.
    """

    topic = "goods.moved"
    good: str
    amount: int
    why: str
    giver: Holder | None = None
    taker: Holder | None = None
