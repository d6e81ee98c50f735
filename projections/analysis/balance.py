"""What many games of one scenario say of its seats."""

from collections.abc import Mapping, Sequence
from statistics import fmean, stdev

from msgspec import Struct

from domain.language import Lang, Phrase
from projections.analysis.figures import figure, percent
from projections.analysis.statistics import CONFIDENCE, mean_margin, share_interval
from projections.analysis.survey import ranks
from projections.analysis.turning import leader
from projections.document import Cell, Document, Grid, Paragraph
from projections.wording import TEXT


class Outcome(Struct):
    seed: str
    cycles: int
    ended: bool
    winner: str | None
    standings: Mapping[str, float]


class Seat(Struct, kw_only=True):
    owner: str
    mean: float
    margin: float | None
    deviation: float | None
    lowest: float
    highest: float
    mean_rank: float
    rank_margin: float | None
    firsts: int
    first_interval: tuple[float, float]
    wins: int


class Balance(Struct):
    title: str
    confidence: float
    seats: list[Seat]
    games: Sequence[Outcome]


def balance_of(title: str, outcomes: Sequence[Outcome]) -> Balance:
    seats = [_seat(owner, outcomes) for owner in outcomes[0].standings]
    return Balance(title, CONFIDENCE, sorted(seats, key=lambda seat: -seat.mean), outcomes)


def _seat(owner: str, outcomes: Sequence[Outcome]) -> Seat:
    scores = [outcome.standings[owner] for outcome in outcomes]
    places = [ranks(outcome.standings)[owner] for outcome in outcomes]
    firsts = sum(leader(outcome.standings) == owner for outcome in outcomes)
    return Seat(
        owner=owner,
        mean=fmean(scores),
        margin=mean_margin(scores),
        deviation=stdev(scores) if scores[1:] else None,
        lowest=min(scores),
        highest=max(scores),
        mean_rank=fmean(places),
        rank_margin=mean_margin(places),
        firsts=firsts,
        first_interval=share_interval(firsts, len(outcomes)),
        wins=sum(outcome.winner == owner for outcome in outcomes),
    )


def balance_document(balance: Balance, score_word: Phrase, lang: Lang) -> Document:
    def uncertain(mean: float, margin: float | None) -> str:
        """`± 0` is never written: a few games with the same result do not make it certain."""
        return figure(lang, mean) + (f" ± {figure(lang, margin)}" if margin else "")

    rows: list[list[Cell]] = [
        [
            seat.owner,
            uncertain(seat.mean, seat.margin),
            TEXT.say("balance.between", lang, low=figure(lang, seat.lowest), high=figure(lang, seat.highest)),
            uncertain(seat.mean_rank, seat.rank_margin),
            seat.firsts,
            TEXT.say("balance.between", lang, low=percent(lang, low), high=percent(lang, high)),
            seat.wins,
        ]
        for seat in balance.seats
        for low, high in [seat.first_interval]
    ]
    games = balance.games
    stopped = sum(not game.ended for game in games)
    note = TEXT.say("balance.note", lang, confidence=percent(lang, CONFIDENCE), stopped=stopped)
    title = TEXT.say(
        "balance.title", lang, title=balance.title, games=TEXT("balance.games", count=len(games))
    )
    columns = TEXT.say("balance.columns", lang, score=score_word).split("|")
    return Document(title, [Grid("", columns, rows), Paragraph(note)])
