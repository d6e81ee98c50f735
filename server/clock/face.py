"""What anybody may read off a game's clock."""

from typing import NamedTuple

from msgspec import Struct

from domain.commands import ClockState
from domain.language import Lang
from server.wording import TEXT

_WHY = {
    "organizer": TEXT("clock.why.organizer"),
    "rules": TEXT("clock.why.rules"),
    "restart": TEXT("clock.why.restart"),
    "clock_jump": TEXT("clock.why.clock_jump"),
    "missed": TEXT("clock.why.missed"),
    "error": TEXT("clock.why.error"),
    "calendar": TEXT("clock.why.calendar"),
}


class ShownClock(Struct):
    state: ClockState
    deadline: int | None
    remaining: int | None
    cycle_minutes: int
    why: str
    message: str


class Face(NamedTuple):
    state: ClockState
    deadline: int | None
    remaining: int | None
    cycle_minutes: int
    why: str

    @property
    def needs_the_organizer(self) -> bool:
        return self.why in ("restart", "clock_jump", "missed", "error")

    def shown(self, lang: Lang) -> ShownClock:
        return ShownClock(*self, _WHY[self.why].say(lang) if self.why in _WHY else "")
