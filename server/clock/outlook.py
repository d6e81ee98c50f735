"""What the clock will do, for the organizer: the deadlines to come, and whether it waits for a hand."""

from typing import Any

from domain.deadlines import Timetable
from domain.game import Game
from domain.language import Phrase
from replay.history import RecordedHistory
from server.wording import TEXT
from server.writing.clock_settings import orders_are_closed

_DEADLINES_LISTED = 6


def coming_deadlines(game: Game[Any], cycle_minutes: int, now: int) -> list[int]:
    """A clock that stands still has none, unless a timetable fixes them."""
    is_timetable = game.calendar is not None and game.calendar.is_timetable
    if game.ended or not cycle_minutes or not (game.is_ticking or is_timetable):
        return []
    current = game.deadline if game.is_ticking else None
    timetable = Timetable(game.calendar, cycle_minutes, current or now)
    deadlines: list[int] = []
    deadline = current if current and current > now else timetable.with_time_to_play(now)
    while deadline and len(deadlines) < _DEADLINES_LISTED:
        deadlines.append(deadline)
        deadline = timetable.with_time_to_play(deadline)
    return deadlines


def clock_alert(history: RecordedHistory, cycle_minutes: int, now: int) -> Phrase | None:
    """Why no cycle will close by itself, in a game that is played by the clock."""
    game = history.game
    if game.ended or not cycle_minutes or game.clock == "running":
        return None
    if orders_are_closed(history, now):
        return TEXT("clock.alert.closed")
    return TEXT(f"clock.alert.{game.clock}")
