"""Which events moved the standings, and by how much."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from domain.event import Entry
from projections.analysis.moments import Moment
from projections.analysis.survey import Survey
from projections.game_view import GameView

TURNING_POINTS = 5
SHIFTS_A_CYCLE = 3
NOTABLE_SHARE = 0.4
"""Of the least turning point's swing: what a shift needs to enter the chronicle."""
SEARCH_LIMIT = 3_000_000
"""Moments weighed, times pieces on the board: working out the standings takes a look at each piece."""

Scores = Mapping[str, float]


class Shift(NamedTuple):
    entry: Entry
    before: Scores
    after: Scores


class Shifts(NamedTuple):
    """`greatest` has the largest first. Unless `complete`, only the liveliest cycles were searched."""

    greatest: list[Shift]
    by_cycle: dict[int, list[Shift]]
    complete: bool


def changes(before: Scores, after: Scores) -> dict[str, float]:
    return {owner: round(score - before.get(owner, 0), 6) for owner, score in after.items()}


def swing(before: Scores, after: Scores) -> float:
    """The most that the gap between any two owners changed; for a lone owner, the change itself."""
    moved = [*changes(before, after).values(), *([0] if len(after) < 2 else [])]
    return round(max(moved) - min(moved), 6)


def leader(scores: Scores) -> str | None:
    """Nobody leads a tie."""
    best = max(scores.values(), default=0)
    first = [owner for owner, score in scores.items() if score == best]
    return first[0] if len(first) == 1 else None


def new_leader(before: Scores, after: Scores) -> str | None:
    return leader(after) if leader(after) != leader(before) else None


def find_shifts(survey: Survey, pieces: int) -> Shifts:
    view = survey.view
    searched = _within_limit(survey, SEARCH_LIMIT // max(pieces, 1))
    scores = _scores_at(view, {end for moment in searched for end in (moment.before, moment.positions[-1])})

    def weight(moment: Moment) -> tuple[float, bool, int]:
        ends = scores[moment.before], scores[moment.positions[-1]]
        return -swing(*ends), not new_leader(*ends), moment.before

    ranked = [moment for moment in sorted(searched, key=weight) if weight(moment)[0]]
    greatest = ranked[:TURNING_POINTS]
    notable = [moment for moment in ranked if weight(moment)[0] <= NOTABLE_SHARE * weight(greatest[-1])[0]]
    by_cycle = _news_by_cycle([(moment, -weight(moment)[0]) for moment in notable])
    told = [*greatest, *(moment for moments in by_cycle.values() for moment in moments)]
    scores |= _scores_at(view, {at for moment in told if moment.headlines[1:] for at in moment.positions})
    return Shifts(
        [_shift(view, moment, scores) for moment in greatest],
        {cycle: [_shift(view, moment, scores) for moment in moments] for cycle, moments in by_cycle.items()},
        len(searched) == len(survey.moments),
    )


def _news_by_cycle(largest_first: Sequence[tuple[Moment, float]]) -> dict[int, list[Moment]]:
    """What happens by itself, such as production, is news only when it breaks a record."""
    records: dict[str, float] = {}
    news: dict[int, list[Moment]] = defaultdict(list)
    for moment, size in sorted(largest_first, key=lambda swung: swung[0].cycle):
        if size > records.get(moment.routine, 0) and len(news[moment.cycle]) < SHIFTS_A_CYCLE:
            news[moment.cycle].append(moment)
            if moment.routine:
                records[moment.routine] = size
    return news


def _within_limit(survey: Survey, limit: int) -> Sequence[Moment]:
    """Past the limit, the moments of the cycles whose standings changed most."""
    swings = {now: swing(survey.scores[then], survey.scores[now]) for then, now in pairwise(survey.scores)}
    return sorted(survey.moments, key=lambda moment: -swings.get(moment.cycle, 0))[:limit]


def _scores_at(view: GameView, positions: Collection[int]) -> dict[int, Scores]:
    found: dict[int, Scores] = {}
    for game, entry in view.history.walk() if positions else ():
        if entry.position in positions:
            found[entry.position] = dict(view.presenter.standings(game, view.viewer))
            if len(found) == len(positions):
                break
    return found


def _shift(view: GameView, moment: Moment, scores: Mapping[int, Scores]) -> Shift:
    """A moment is named after the deed that changed most, or the last before the bookkeeping that did."""
    named = moment.headlines[0]
    if moment.headlines[1:]:
        steps = pairwise([moment.before, *moment.positions])
        _, decisive = max(steps, key=lambda step: swing(scores[step[0]], scores[step[1]]))
        named = max((deed for deed in moment.headlines if deed <= decisive), default=named)
    return Shift(view.history.entry(named), scores[moment.before], scores[moment.positions[-1]])


class Cited(Struct):
    """An event as the story cites it."""

    event: str
    cycle: int
    message: str


class TurningPoint(Cited):
    swing: float
    changes: dict[str, float]
    new_leader: str | None


def cited(view: GameView, entry: Entry) -> Cited:
    return Cited(entry.id, entry.cycle, view.narrate(entry.event))


def turning_point(survey: Survey, shift: Shift) -> TurningPoint:
    entry, before, after = shift
    moved = {owner: change for owner, change in changes(before, after).items() if change}
    first = new_leader(before, after) if survey.is_ranked else None
    return TurningPoint(
        entry.id, entry.cycle, survey.view.narrate(entry.event), swing(before, after), moved, first
    )
