"""From the local times that people write to milliseconds since 1970, UTC."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from domain.language import UserError
from domain.text import fold
from domain.wording import TEXT

MINUTE = 60_000
_WRITTEN = re.compile(
    r"(?:(?P<day>2\d{3}-\d\d-\d\d)[t ])?"
    r"(?P<hour>\d\d?) ?(?:h|[:h] ?(?P<minute>\d\d)(?P<second>:\d\d(?:\.\d+)?)?)"
    r"(?P<offset>z|[+-]\d\d:\d\d)?",
    re.ASCII,
)


def parse_time(typed: str) -> time | datetime | None:
    """Such as `14:58`, `9h05` or `2027-05-01 14:58`; None if it is no time."""
    found = _WRITTEN.fullmatch(fold(typed[:80]))
    if not found or (found["offset"] and not found["day"]):
        return None
    hour = "00" if found["hour"] == "24" and not found["day"] else found["hour"].zfill(2)
    clock = f"{hour}:{found['minute'] or '00'}{found['second'] or ''}{found['offset'] or ''}".upper()
    try:
        return (
            datetime.fromisoformat(f"{found['day']}T{clock}") if found["day"] else time.fromisoformat(clock)
        )
    except ValueError:
        return None


def instant(local: datetime, time_zone: str) -> int:
    """A time that a clock change repeats is the first of the two; one that it skips is an hour later."""
    return round(local.replace(tzinfo=local.tzinfo or ZoneInfo(time_zone)).timestamp() * 1000)


def days_around(moment: int, time_zone: str) -> list[date]:
    today = datetime.fromtimestamp(moment / 1000, ZoneInfo(time_zone)).date()
    return [today + timedelta(days) for days in range(-2, 3)]


def past_moment(typed: str, time_zone: str, now: int) -> int:
    """A time of day alone means its latest occurrence, within half a day: further back is likely a typo."""
    passed = [moment for moment in _readings(typed, time_zone, now) if moment <= now]
    if not passed:
        raise UserError(TEXT("moments.still_to_come", typed=typed))
    return max(passed)


def coming_moment(typed: str, time_zone: str, now: int) -> int:
    """A time of day alone means its next occurrence, within half a day."""
    coming = [moment for moment in _readings(typed, time_zone, now) if moment > now]
    if not coming:
        raise UserError(TEXT("moments.passed", typed=typed))
    return min(coming)


def _readings(typed: str, time_zone: str, now: int) -> list[int]:
    written = parse_time(typed)
    if written is None:
        raise UserError(TEXT("moments.not_a_time", typed=typed))
    if isinstance(written, datetime):
        return [instant(written.replace(fold=passing), time_zone) for passing in (0, 1)]
    moments = [
        instant(datetime.combine(day, written).replace(fold=passing), time_zone)
        for day in days_around(now, time_zone)
        for passing in (0, 1)
    ]
    return [moment for moment in moments if abs(moment - now) <= 12 * 60 * MINUTE]
