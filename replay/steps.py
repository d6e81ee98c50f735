"""A cycle, order by order, with the board before and after each."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from domain.common import LineAccepted, LineRefused
from domain.event import Entry
from domain.game import Game
from domain.language import NotFound
from projections.differences import differences
from projections.game_view import GameView
from projections.narration import is_minor
from projections.presenter import Json
from replay.causes import MAX_CHAIN, chain, typed_line
from replay.explain.subject import most_telling


class Step(NamedTuple):
    """The events of one order, or of one rule at the close, that the viewer may know."""

    entries: list[Entry]
    first: int
    last: int


def steps_of(view: GameView, cycle: int) -> list[Step]:
    steps = []
    for run in _runs(view, cycle):
        seen = list(view.visible(run))
        if any(not is_minor(view.presenter, entry.event) for entry in seen):
            steps.append(Step(seen, run[0].position, run[-1].position))
    return steps


def _runs(view: GameView, cycle: int) -> Iterator[list[Entry]]:
    line_of: dict[int, int] = {0: 0}
    run: list[Entry] = []
    current: tuple[int, str] | None = None
    for entry in view.history.entries_of(cycle):
        line = _line_behind(view, entry, line_of)
        # What no order caused is grouped by rule, and its bookkeeping stays with what came before.
        origin = (line, "" if line else entry.event.rule)
        if run and origin != current and (line or (current and current[0]) or entry.event.rule):
            yield run
            run = []
        current = origin if not run else current
        run.append(entry)
    if run:
        yield run


def _line_behind(view: GameView, entry: Entry, line_of: dict[int, int]) -> int:
    """The position of the line that an event comes from, or 0. `line_of` remembers the answers."""
    path = [entry]
    while not isinstance(path[-1].event, LineAccepted | LineRefused):
        cause = path[-1].event.cause
        if cause in line_of or len(path) > MAX_CHAIN:
            line = line_of.get(cause, 0)
            break
        path.append(view.history.entry(cause))
    else:
        line = path[-1].position
    line_of.update(dict.fromkeys((step.position for step in path), line))
    return line


def games_around(view: GameView, step: Step) -> tuple[Game[Any], Game[Any]]:
    history = view.history
    previous = next(history.entries(last=step.first - 1, backward=True), None)
    return history.at(previous.position if previous else step.first), history.at(step.last)


def steps_json(view: GameView, cycle: int, only: int | None = None) -> Json:
    """Each step with its events and what it changed; step `only` has its `before` and `after` too."""
    steps = steps_of(view, cycle)
    if only is not None and not 1 <= only <= len(steps):
        raise NotFound(f"that cycle has {len(steps)} steps", f"ce cycle compte {len(steps)} étapes")
    boards = _boards_at(view, cycle, {position for step in steps for position in (step.first - 1, step.last)})
    listed = []
    for number, step in enumerate(steps, 1):
        events = list(view.events(step.entries, with_facts=True))
        typed = typed_line(chain(view, step.entries[0]))
        before, after = boards.get(step.first - 1), boards[step.last]
        shown = {
            "number": number,
            "title": view.narrate(most_telling(view, step.entries).event),
            "order": typed
            and {name: getattr(typed[1], name) for name in ("sender", "receipt", "line", "text")},
            "events": events,
            "changes": differences(view, before or view.board(games_around(view, step)[0]), after),
        }
        if number == only:
            for side, game in zip(("before", "after"), games_around(view, step), strict=True):
                shown[side] = {"board": view.board(game), "scene": msgspec.to_builtins(view.scene(game))}
        listed.append(shown)
    return {"cycle": cycle, "steps": listed}


def _boards_at(view: GameView, cycle: int, positions: set[int]) -> dict[int, Json]:
    boards = {}
    for game, entry in view.history.walk(cycle):
        if entry.position in positions:
            # A board may share parts with the state, which is about to change.
            boards[entry.position] = msgspec.to_builtins(view.board(game))
        if entry.cycle > cycle:
            break
    return boards
