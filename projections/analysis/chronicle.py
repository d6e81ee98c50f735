"""The game told cycle by cycle."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct

from domain.event import Entry
from domain.language import Phrase
from projections.analysis.figures import figure
from projections.analysis.rows import StrikeRow
from projections.analysis.survey import Survey
from projections.analysis.turning import Cited, Scores, Shifts, cited, leader
from projections.wording import TEXT


class Chapter(Struct):
    cycle: int
    leader: str | None
    summary: str
    events: list[Cited]


def chapters_of(survey: Survey, shifts: Shifts) -> list[Chapter]:
    """Each cycle's summary, with what moved the standings, its heaviest blow, and any ruling or ending."""
    view = survey.view
    strikes: dict[int, list[StrikeRow]] = defaultdict(list)
    for row in survey.strikes:
        strikes[row.cycle].append(row)
    chapters = []
    for (_, before), (cycle, after) in pairwise(survey.scores.items()):
        entries = {entry.position: entry for entry in _highlights(survey, shifts, cycle, strikes[cycle])}
        if entries or strikes[cycle] or (survey.is_ranked and cycle <= view.history.game.closed):
            sentences = [_lead(survey, before, after)] if survey.is_ranked else []
            sentences += _fighting(strikes[cycle])
            summary = " ".join(sentence.say(view.lang) for sentence in sentences)
            events = [cited(view, entries[position]) for position in sorted(entries)]
            chapters.append(Chapter(cycle, leader(after) if survey.is_ranked else None, summary, events))
    return chapters


def _highlights(survey: Survey, shifts: Shifts, cycle: int, strikes: Sequence[StrikeRow]) -> Iterator[Entry]:
    yield from (shift.entry for shift in shifts.by_cycle.get(cycle, ()))
    yield from (entry for entry in survey.milestones if entry.cycle == cycle)
    heaviest = max(strikes, key=lambda row: row.damage + row.suffered, default=None)
    if heaviest and heaviest.damage + heaviest.suffered:
        yield survey.view.history.entry(survey.positions[heaviest.event])


def _lead(survey: Survey, before: Scores, after: Scores) -> Phrase:
    view, first = survey.view, leader(after)
    if first is None:
        return TEXT("chronicle.level")
    sentence = TEXT("chronicle.keeps") if first == leader(before) else TEXT("chronicle.takes")
    return sentence.filled(owner=first, unit=view.presenter.score_word, score=figure(view.lang, after[first]))


def _fighting(strikes: Sequence[StrikeRow]) -> Iterator[Phrase]:
    if strikes:
        damage = sum(row.damage + row.suffered for row in strikes)
        yield TEXT("chronicle.strikes", count=len(strikes), damage=damage)
    fronts = Counter(
        tuple(sorted((row.attacker, row.defender)))
        for row in strikes
        if row.attacker and row.defender and row.attacker != row.defender
    ).most_common(2)
    if len(fronts) == 2 and fronts[0][1] > fronts[1][1]:
        one, other = fronts[0][0]
        yield TEXT("chronicle.front", one=one, other=other)
