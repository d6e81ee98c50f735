"""Commands. Each is stored as the first event of its transaction, and holds all its inputs."""

from typing import Any, Literal

from domain.calendar import Calendar
from domain.event import Event, Value


class Command(Event, frozen=True, kw_only=True):
    """`time` is in milliseconds since 1970, UTC. A rewrite's copy of a command is `replayed`."""

    time: int
    nonce: bytes
    replayed: bool = False


class GameCreated(Command, frozen=True, kw_only=True):
    topic = "game.created"
    name: str
    ruleset: str
    revision: int
    scenario: dict[str, Any]
    calendar: Calendar | None = None
    public_key: bytes
    ruling_commitment: bytes
    salt_commitment: bytes


class TransmissionReceived(Command, frozen=True, kw_only=True):
    """Text as typed. `access` says how it came in, and `person` whose card was used, if it names one."""

    topic = "transmission.received"
    number: int
    sender: str
    text: str
    salt: bytes
    faces: tuple[int, ...] = ()
    access: str = ""
    person: str = ""
    handed_in: int | None = None
    note_hash: bytes = b""
    # Set by a rewrite: the deadline is waived; the line whose dice each line of a new text inherits.
    admitted: bool = False
    line_keys: tuple[int, ...] = ()


class AdvanceRequested(Command, frozen=True, kw_only=True):
    topic = "advance.requested"
    salt: bytes
    faces: tuple[int, ...] = ()
    access: str = ""
    next_deadline: int | None = None


ClockState = Literal["stopped", "running", "held", "paused"]


class ClockSet(Command, frozen=True, kw_only=True):
    """`held`: orders close at the deadline, but the organizer resolves. `paused`: no deadline binds."""

    topic = "clock.set"
    state: ClockState
    deadline: int | None = None
    why: str = ""


class DisputeFiled(Command, frozen=True, kw_only=True):
    topic = "dispute.filed"
    number: int
    owner: str
    text: str
    event: str = ""


Verdict = Literal["uphold", "compensate", "rewrite"]


class RulingMade(Command, frozen=True, kw_only=True):
    """`receipt` is the organizer's transmission that carried out a compensation."""

    topic = "ruling.made"
    number: int
    verdict: Verdict
    reason: str
    dispute: int | None = None
    receipt: int | None = None
    note_hash: bytes = b""


class Replace(Value, frozen=True, tag="replace"):
    receipt: int
    text: str


class Drop(Value, frozen=True, tag="drop"):
    receipt: int


class Admit(Value, frozen=True, tag="admit"):
    """Take a late transmission as if it had come in time."""

    receipt: int


class Swap(Value, frozen=True, tag="swap"):
    receipt: int
    other: int


class SetDie(Value, frozen=True, tag="set_die"):
    key: str
    values: tuple[int, ...]


Change = Replace | Drop | Admit | Swap | SetDie


class BranchOpened(Command, frozen=True, kw_only=True):
    """History goes on from position `fork`. The commands since then follow, changed and decided again.

    With `inherits_ids`, an event keeps its id only if it comes out the same; without, ids go by rank.
    """

    topic = "branch.opened"
    fork: int
    changes: tuple[Change, ...]
    inherits_ids: bool = False
