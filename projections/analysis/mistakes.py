"""Orders that came to nothing: unreadable, forbidden, or accepted and then ignored."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from projections.analysis.survey import Survey
from projections.presenter import Json
from projections.refusals import refusal_in_words


def orders_json(survey: Survey) -> list[Json]:
    """For each owner whose lines the viewer knows. `ignored` counts a line once, however often it failed."""
    statuses = Counter((row.sender, row.status) for row in survey.lines)
    ignored = Counter(owner for owner, _, _ in {(row.owner, row.receipt, row.line) for row in survey.ignored})
    senders = {sender for sender, _ in statuses}
    return [
        {
            "owner": owner,
            **{status: statuses[owner, status] for status in ("accepted", "forbidden", "unreadable")},
            "ignored": ignored[owner],
        }
        for owner in survey.owners
        if owner in senders and survey.view.viewer.knows(owner)
    ]


def ignored_json(survey: Survey) -> list[Json]:
    view = survey.view
    return [
        item | {"label": view.presenter.word(item["reason"], view.lang)}
        for item in _by_reason((row.reason, row.owner) for row in survey.ignored)
    ]


def refused_json(survey: Survey, understood: bool) -> list[Json]:
    """Each reason comes with the first line that met it, and the answer to that line."""
    view, status = survey.view, "forbidden" if understood else "unreadable"
    found = _by_reason((row.reason or "", row.sender) for row in survey.lines if row.status == status)
    for item in found:
        first = survey.first_refusals[item["reason"], understood]
        answer = refusal_in_words(view.presenter, first, view.lang)
        word = view.presenter.word(first.reason, view.lang)
        item |= {"label": answer if word == first.reason else word, "example": first.text, "answer": answer}
    return found


def _by_reason(cases: Iterable[tuple[str, str]]) -> list[Json]:
    """The commonest first."""
    owners: dict[str, Counter[str]] = defaultdict(Counter)
    for reason, owner in cases:
        owners[reason][owner] += 1
    return [
        {"reason": reason, "count": counts.total(), "owners": dict(counts)}
        for reason, counts in sorted(owners.items(), key=lambda item: (-item[1].total(), item[0]))
    ]
