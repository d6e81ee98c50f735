"""When a game's cycles close. Times are ISO text on the clocks of `time_zone`."""

from msgspec import field

from domain.event import Value


class Pause(Value, frozen=True):
    """Two times of day, for every night; or two dates with times, for once."""

    since: str = field(name="from")
    until: str


class Calendar(Value, frozen=True):
    """The `[calendar]` table, which any scenario may have. `daily` replaces the ruleset's length of cycle."""

    time_zone: str = "UTC"
    start: str = ""
    end: str = ""
    daily: tuple[str, ...] = ()
    pauses: tuple[Pause, ...] = ()

    @property
    def starts_itself(self) -> bool:
        return bool(self.start or self.daily)

    @property
    def is_timetable(self) -> bool:
        """Whether deadlines fall at fixed times, rather than a cycle's length after one another."""
        return self.starts_itself or bool(self.pauses)
