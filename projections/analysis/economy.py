"""Stocks over time, where goods came from and went, and what was wasted."""

from collections import Counter

from projections.analysis.survey import Survey
from projections.presenter import Json


def held_goods(survey: Survey) -> list[tuple[str, str]]:
    """Each owner and good that the viewer knows to have been held at some close."""
    return sorted({key for held in survey.holdings.values() for key in held})


def stocks_json(survey: Survey) -> list[Json]:
    return [
        {
            "owner": owner,
            "good": good,
            "amounts": [held.get((owner, good), 0) for held in survey.holdings.values()],
        }
        for owner, good in held_goods(survey)
    ]


def flows_json(survey: Survey) -> list[Json]:
    """Only whole accounts, and nothing that an owner merely carried from one of its places to another."""
    gained: Counter[tuple[str, str, str]] = Counter()
    lost: Counter[tuple[str, str, str]] = Counter()
    for row in survey.ledger:
        if row.owner and row.amount and row.owner != row.counterpart and survey.view.viewer.knows(row.owner):
            (gained if row.amount > 0 else lost)[row.owner, row.good, row.why] += abs(row.amount)
    return [
        dict(zip(("owner", "good", "why"), key, strict=True), gained=gained[key], lost=lost[key])
        for key in sorted({*gained, *lost})
    ]


def waste_json(survey: Survey) -> list[Json]:
    totals: Counter[tuple[str, str, str]] = Counter()
    for row in survey.waste:
        totals[row.owner, row.good, row.why] += row.amount
    return [
        {"owner": owner, "good": good, "why": why, "amount": amount}
        for (owner, good, why), amount in sorted(totals.items())
    ]
