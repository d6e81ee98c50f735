"""What can be done to a game's clock. Each action works out the next setting from the very latest state."""

from typing import Any

from msgspec.structs import replace

from domain.commands import ClockSet
from domain.deadlines import Timetable
from domain.game import Game
from domain.language import Declined, UserError
from domain.moments import MINUTE, coming_moment
from replay.history import RecordedHistory
from server.wording import TEXT
from server.writing.requests import ChangeClock, SetClock

MAX_MINUTES_AHEAD = 366 * 24 * 60


def setting_after(request: ChangeClock, history: RecordedHistory, now: int) -> SetClock | None:
    """None if the clock is already so. One that reopens closed orders says so, for all to read."""
    setting = _setting_after(request, history, now)
    if setting and not setting.closed and orders_are_closed(history, now) and (setting.deadline or 0) > now:
        return replace(setting, why="reopened")
    return setting


def orders_are_closed(history: RecordedHistory, now: int) -> bool:
    return history.ruleset.deadline_closes_orders and history.game.orders_are_closed(now)


def _setting_after(request: ChangeClock, history: RecordedHistory, now: int) -> SetClock | None:
    game = history.game
    match request.action, request.minutes, request.deadline:
        case "start" | "resume", _, _:
            return resume(history, now)
        case "pause", _, _:
            # After a jump, the old deadline says nothing of the time that was left.
            kept = None if request.why == "clock_jump" else game.deadline
            closed = kept is not None and orders_are_closed(history, now)
            return SetClock("paused", kept, request.why, closed=closed) if game.is_ticking else None
        case "hold", _, _:
            return None if game.clock == "held" else _held(history, now)
        case "reopen", _, _:
            return _reopened(history, now) if orders_are_closed(history, now) else None
        case "extend", int(minutes), _:
            return _extended(history, minutes, now)
        case "set", _, int(deadline):
            return _with_deadline(history, deadline, now)
        case "set", _, str(typed):
            return _with_deadline(history, coming_moment(typed, game.time_zone, now), now)
    missing = "minutes" if request.action == "extend" else "deadline"
    raise UserError(TEXT("clock.missing_key", key=missing))


def resume(history: RecordedHistory, now: int) -> SetClock | None:
    """Start the clock, end a pause, or release a hold. A pause gives back the hold that it interrupted."""
    game = history.game
    if game.clock == "running":
        return None
    if game.clock == "paused" and _was_held(history):
        return _held(history, now)
    return SetClock("running", _deadline_to_run_to(history, now))


def _was_held(history: RecordedHistory) -> bool:
    settings = (entry.event for entry in history.entries(kinds=[ClockSet], backward=True))
    states = (event.state for event in settings if isinstance(event, ClockSet) and event.state != "paused")
    return next(states, None) == "held"


def _held(history: RecordedHistory, now: int) -> SetClock:
    game = history.game
    if game.orders_stay_closed:
        return SetClock("held", game.deadline, closed=True)
    return SetClock("held", _deadline_to_run_to(history, now))


def _reopened(history: RecordedHistory, now: int) -> SetClock:
    """Until the next deadline that leaves time to play."""
    _require_a_clock(history)
    if not (deadline := first_deadline(history, now)):
        raise Declined(TEXT("clock.no_deadline_left"))
    return SetClock("held" if _was_held(history) else "running", deadline)


def _extended(history: RecordedHistory, minutes: int, now: int) -> SetClock:
    game = history.game
    if not game.is_ticking or game.deadline is None:
        raise Declined(TEXT("clock.nothing_to_extend"))
    return _with_deadline(history, max(game.deadline, now) + minutes * MINUTE, now)


def _with_deadline(history: RecordedHistory, deadline: int, now: int) -> SetClock:
    _require_a_clock(history)
    if not now < deadline <= now + MAX_MINUTES_AHEAD * MINUTE:
        raise UserError(TEXT("clock.deadline_out_of_range"))
    return SetClock("held" if history.game.clock == "held" else "running", deadline)


def first_deadline(history: RecordedHistory, now: int) -> int | None:
    game = history.game
    return Timetable(game.calendar, history.ruleset.cycle_minutes(game), now).with_time_to_play(now)


def time_left(game: Game[Any], paused_at: int) -> int | None:
    """What a pause gives back. A timetable gives nothing back: its deadlines stay where they were printed."""
    if game.deadline is None or game.deadline <= paused_at or (game.calendar and game.calendar.is_timetable):
        return None
    return game.deadline - paused_at


def last_setting(history: RecordedHistory, first: int = 1) -> ClockSet | None:
    events = (entry.event for entry in history.entries(first, kinds=[ClockSet], backward=True))
    return next((event for event in events if isinstance(event, ClockSet)), None)


def _deadline_to_run_to(history: RecordedHistory, now: int) -> int:
    _require_a_clock(history)
    game = history.game
    if game.deadline is not None:
        if game.is_ticking:
            return game.deadline
        if (paused := last_setting(history)) and (left := time_left(game, paused.time)):
            return now + left
        if game.deadline > now:
            return game.deadline
    if deadline := first_deadline(history, now):
        return deadline
    raise Declined(TEXT("clock.no_deadline_left"))


def _require_a_clock(history: RecordedHistory) -> None:
    game, ruleset = history.game, history.ruleset
    if game.ended:
        raise Declined(TEXT("clock.game_ended"))
    if not ruleset.cycle_minutes(game):
        raise Declined(TEXT("clock.no_calendar"))
    if not ruleset.clock_may_run(game):
        raise Declined(TEXT("clock.game_time_stopped"))
