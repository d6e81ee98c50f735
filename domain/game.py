"""The state of a game: what all rulesets share, around the ruleset's own."""

from typing import Generic, TypeVar

from msgspec import Struct, field

from domain.calendar import Calendar
from domain.commands import ClockState, TransmissionReceived
from domain.common import Result
from domain.draws import Witnessing
from domain.event import Audience, Value
from domain.viewer import THE_ORGANIZER, Viewer

S = TypeVar("S")


class Owner(Value, frozen=True):
    code: str
    name: str = ""
    colour: str = ""


class Dispute(Value, frozen=True):
    owner: str
    text: str
    event: str
    time: int


class Game(Struct, Generic[S], kw_only=True):
    """Changed in place, by `evolve` alone. Its size must not grow with the number of cycles."""

    name: str
    title: str
    ruleset: str
    revision: int
    owners: tuple[Owner, ...]
    public_key: bytes
    calendar: Calendar | None
    state: S

    # The last event applied (inside an evolver: the one being applied), and its command's time.
    position: int = 0
    event_id: str = ""
    time: int = 0

    cycle: int = 0
    """The open cycle, or the one in which the game ended."""
    closed: int = 0
    closed_at: dict[int, int] = {}
    """When each recent cycle closed."""
    result: Result | None = None

    receipts: int = 0
    last_heard: dict[str, int] = {}
    """The cycle of each sender's latest transmission."""
    commitment: bytes = b""
    digest: bytes = b""
    throws: dict[str, int] = {}
    line_keys: dict[int, tuple[int, ...]] = {}
    witnessing: Witnessing = field(default_factory=Witnessing)

    clock: ClockState = "stopped"
    deadline: int | None = None
    orders_stay_closed: bool = False
    """The clock was paused after its deadline."""

    disputes_filed: int = 0
    open_disputes: dict[int, Dispute] = {}
    rulings: int = 0
    amendments: int = 0
    scenario_at: int = 1
    """The position of the command that holds the scenario in force."""
    retired: tuple[str, ...] = ()
    abandoned: list[tuple[int, int]] = []
    """First and last positions of each stretch of the log that a rewrite left behind."""

    # How many events each audience has had, now and at the last reset: viewers' cursors are sums of these.
    told: dict[Audience, int] = {}
    told_at_reset: dict[Audience, int] = {}

    @property
    def ended(self) -> bool:
        return self.result is not None

    @property
    def playing(self) -> list[str]:
        """The codes of the owners who have not retired."""
        return [owner.code for owner in self.owners if owner.code not in self.retired]

    @property
    def open_cycle(self) -> int | None:
        return None if self.ended else self.cycle

    @property
    def is_ticking(self) -> bool:
        return self.clock in ("running", "held")

    @property
    def time_zone(self) -> str:
        return self.calendar.time_zone if self.calendar else "UTC"

    def is_abandoned(self, position: int) -> bool:
        return any(first <= position <= last for first, last in self.abandoned)

    def disclosed_to(self, viewer: Viewer) -> Viewer:
        """Everybody sees everything once the game has ended."""
        return THE_ORGANIZER if self.ended else viewer

    @property
    def deadline_binds(self) -> bool:
        return self.is_ticking or self.orders_stay_closed

    def orders_are_closed(self, now: int) -> bool:
        return self.orders_stay_closed or (
            self.is_ticking and self.deadline is not None and now > self.deadline
        )

    def is_late(self, transmission: TransmissionReceived) -> bool:
        """Whether the open cycle's deadline had passed when this was sent, or handed in on paper."""
        if transmission.admitted or self.deadline is None or not self.deadline_binds:
            return False
        if transmission.handed_in is None:
            return self.orders_are_closed(transmission.time)
        return transmission.handed_in > self.deadline
