"""Orders that came to nothing: unreadable, forbidden, or accepted and then ignored."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import UNSET, Struct, UnsetType

from projections.analysis.survey import Survey
from projections.game_view import GameView
from projections.refusals import refusal_in_words


class LinesSent(Struct):
    owner: str
    accepted: int
    forbidden: int
    unreadable: int
    ignored: int


class Mistake(Struct):
    """A refusal comes with the first line that met it, and the answer to that line."""

    reason: str
    count: int
    owners: dict[str, int]
    label: str
    example: str | UnsetType = UNSET
    answer: str | UnsetType = UNSET


def lines_sent(survey: Survey) -> list[LinesSent]:
    """For each owner whose lines the viewer knows. `ignored` counts a line once, however often it failed."""
    statuses = Counter((row.sender, row.status) for row in survey.lines)
    ignored = Counter(owner for owner, _, _ in {(row.owner, row.receipt, row.line) for row in survey.ignored})
    senders = {sender for sender, _ in statuses}
    return [
        LinesSent(
            owner,
            accepted=statuses[owner, "accepted"],
            forbidden=statuses[owner, "forbidden"],
            unreadable=statuses[owner, "unreadable"],
            ignored=ignored[owner],
        )
        for owner in survey.owners
        if owner in senders and survey.view.viewer.knows(owner)
    ]


def ignored_orders(survey: Survey) -> list[Mistake]:
    return _by_reason(survey.view, ((row.reason, row.owner) for row in survey.ignored))


def refused_lines(survey: Survey, understood: bool) -> list[Mistake]:
    view, status = survey.view, "forbidden" if understood else "unreadable"
    found = _by_reason(view, ((row.reason or "", row.sender) for row in survey.lines if row.status == status))
    for mistake in found:
        first = survey.first_refusals[mistake.reason, understood]
        mistake.example, mistake.answer = first.text, refusal_in_words(view.presenter, first, view.lang)
        if mistake.label == mistake.reason:
            mistake.label = mistake.answer
    return found


def _by_reason(view: GameView, cases: Iterable[tuple[str, str]]) -> list[Mistake]:
    """The commonest first."""
    owners: dict[str, Counter[str]] = defaultdict(Counter)
    for reason, owner in cases:
        owners[reason][owner] += 1
    return [
        Mistake(reason, counts.total(), dict(counts), view.presenter.word(reason, view.lang))
        for reason, counts in sorted(owners.items(), key=lambda item: (-item[1].total(), item[0]))
    ]
