"""Checking a scenario's `[calendar]` table."""

from datetime import date, datetime, time
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from msgspec.structs import replace

from domain.authoring.gathering import each, error_count, or_else, stop_after_errors
from domain.calendar import Calendar, Pause
from domain.deadlines import Timetable
from domain.moments import instant, parse_time
from domain.schema import ScenarioError, numbered, read_table, unknown
from domain.text import fold
from domain.wording import TEXT

MAX_TIMES = 100
_A_MORNING = 1_800_000_000_000


def read_calendar(table: object) -> Calendar:
    typed = read_table(calendar_as_text(table), Calendar, "calendar")
    if len(typed.daily) > MAX_TIMES or len(typed.pauses) > MAX_TIMES:
        raise ScenarioError("calendar", TEXT("calendar.too_many_times", most=MAX_TIMES))
    errors_before = error_count()
    zone = or_else("UTC", _time_zone, typed.time_zone)
    calendar = Calendar(
        time_zone=zone,
        start=typed.start and or_else("", _dated, typed.start, "start"),
        end=typed.end and or_else("", _dated, typed.end, "end"),
        daily=tuple(
            sorted(set(each(lambda key, hour: _time_of_day(hour, key), numbered("daily", typed.daily))))
        ),
        pauses=each(lambda key, pause: _pause(pause, key, zone), numbered("pauses", typed.pauses)),
    )
    stop_after_errors(errors_before)
    if calendar.start and calendar.end and not _in_order(calendar.start, calendar.end, zone):
        raise ScenarioError("calendar.end", TEXT("calendar.end_before_start"))
    if Timetable(replace(calendar, end=""), 1, _A_MORNING).after(_A_MORNING) is None:
        raise ScenarioError("calendar.pauses", TEXT("calendar.always_paused"))
    return calendar


def calendar_as_text(value: Any) -> Any:
    """TOML has dates and times of its own, which may stand for the same in quotes."""
    if isinstance(value, dict):
        return {key: calendar_as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [calendar_as_text(item) for item in value]
    return value.isoformat() if isinstance(value, date | time) else value


@cache
def _time_zones() -> dict[str, str]:
    return {fold(zone): zone for zone in sorted(available_timezones() - {"localtime"})}


def _time_zone(typed: str) -> str:
    if typed == "UTC":
        return typed
    zones, name = _time_zones(), fold(typed).replace(" ", "_")
    if name in zones:
        return zones[name]
    cities = [zone for folded, zone in zones.items() if folded.endswith(f"/{name}")]
    raise unknown("calendar.time_zone", TEXT("calendar.time_zone"), typed, cities or zones.values())


def _dated(typed: str, key: str) -> str:
    if not isinstance(written := parse_time(typed), datetime):
        raise ScenarioError(f"calendar.{key}", TEXT("calendar.not_a_moment"))
    return written.isoformat()


def _time_of_day(typed: str, key: str) -> str:
    if not isinstance(written := parse_time(typed), time):
        raise ScenarioError(f"calendar.{key}", TEXT("calendar.not_a_time_of_day"))
    return written.isoformat()


def _pause(typed: Pause, key: str, zone: str) -> Pause:
    is_dated = isinstance(parse_time(typed.since), datetime)
    read = _dated if is_dated else _time_of_day
    pause = Pause(read(typed.since, f"{key}.from"), read(typed.until, f"{key}.until"))
    if pause.since == pause.until or (is_dated and not _in_order(pause.since, pause.until, zone)):
        raise ScenarioError(f"calendar.{key}.until", TEXT("calendar.pause_ends_early"))
    return pause


def _in_order(first: str, second: str, zone: str) -> bool:
    return instant(datetime.fromisoformat(first), zone) < instant(datetime.fromisoformat(second), zone)
