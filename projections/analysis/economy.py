"""Stocks over time, where goods came from and went, and what was wasted."""

from collections import Counter

from msgspec import Struct

from projections.analysis.survey import Survey


class Stock(Struct):
    owner: str
    good: str
    amounts: list[int]


class Flow(Struct):
    owner: str
    good: str
    why: str
    gained: int
    lost: int


class Wasted(Struct):
    owner: str
    good: str
    why: str
    amount: int


def held_goods(survey: Survey) -> list[tuple[str, str]]:
    """Each owner and good that the viewer knows to have been held at some close."""
    return sorted({key for held in survey.holdings.values() for key in held})


def stocks(survey: Survey) -> list[Stock]:
    return [
        Stock(*key, [held.get(key, 0) for held in survey.holdings.values()]) for key in held_goods(survey)
    ]


def flows(survey: Survey) -> list[Flow]:
    """Only whole accounts, and nothing that an owner merely carried from one of its places to another."""
    gained: Counter[tuple[str, str, str]] = Counter()
    lost: Counter[tuple[str, str, str]] = Counter()
    for row in survey.ledger:
        if row.owner and row.amount and row.owner != row.counterpart and survey.view.viewer.knows(row.owner):
            (gained if row.amount > 0 else lost)[row.owner, row.good, row.why] += abs(row.amount)
    return [Flow(*key, gained[key], lost[key]) for key in sorted({*gained, *lost})]


def waste(survey: Survey) -> list[Wasted]:
    totals: Counter[tuple[str, str, str]] = Counter()
    for row in survey.waste:
        totals[row.owner, row.good, row.why] += row.amount
    return [Wasted(*key, amount) for key, amount in sorted(totals.items())]
