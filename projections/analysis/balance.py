"""What many games of one scenario say of its seats."""

from collections.abc import Mapping, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from domain.language import Lang, Phrase
from projections.analysis.figures import figure, percent
from projections.analysis.statistics import CONFIDENCE, mean_margin, share_interval
from projections.analysis.survey import ranks
from projections.analysis.turning import leader
from projections.document import Cell, Document, Grid, Paragraph
from projections.presenter import Json

_TITLE = Phrase("{title}: {games} played by bots", "{title} : {games} par des automates")
_GAMES = (Phrase("1 game", "1 partie jouée"), Phrase("{count} games", "{count} parties jouées"))
_COLUMNS = (
    Phrase("Seat", "Camp"),
    Phrase("Mean ({score})", "Moyenne ({score})"),
    Phrase("Range", "Extrêmes"),
    Phrase("Mean rank", "Rang moyen"),
    Phrase("First", "En tête"),
    Phrase("Chance to be first", "Chances d'être en tête"),
    Phrase("Wins", "Victoires"),
)
_BETWEEN = Phrase("{low} to {high}", "{low} à {high}")
_NOTE = Phrase(
    "Each ± and each chance is a {confidence} confidence interval. First means alone at the top of the "
    "standings; a win is one that the rules declared. Games stopped before their end: {stopped}. "
    "These figures describe the bots' play; people may find more in a seat.",
    "Chaque ± et chaque fourchette de chances est un intervalle de confiance à {confidence}. En tête : "
    "seul au sommet du classement ; une victoire est celle que déclarent les règles. Parties arrêtées "
    "avant leur terme : {stopped}. Ces chiffres décrivent le jeu des automates ; des joueurs peuvent "
    "tirer davantage d'un camp.",
)


class Outcome(NamedTuple):
    seed: str
    cycles: int
    ended: bool
    winner: str | None
    standings: Mapping[str, float]


def balance_json(title: str, outcomes: Sequence[Outcome]) -> Json:
    seats = [_seat(owner, outcomes) for owner in outcomes[0].standings]
    return {
        "title": title,
        "confidence": CONFIDENCE,
        "seats": sorted(seats, key=lambda seat: -seat["mean"]),
        "games": [outcome._asdict() for outcome in outcomes],
    }


def _seat(owner: str, outcomes: Sequence[Outcome]) -> Json:
    scores = [outcome.standings[owner] for outcome in outcomes]
    places = [ranks(outcome.standings)[owner] for outcome in outcomes]
    firsts = sum(leader(outcome.standings) == owner for outcome in outcomes)
    return {
        "owner": owner,
        "mean": fmean(scores),
        "margin": mean_margin(scores),
        "deviation": stdev(scores) if scores[1:] else None,
        "lowest": min(scores),
        "highest": max(scores),
        "mean_rank": fmean(places),
        "rank_margin": mean_margin(places),
        "firsts": firsts,
        "first_interval": list(share_interval(firsts, len(outcomes))),
        "wins": sum(outcome.winner == owner for outcome in outcomes),
    }


def balance_document(balance: Json, score_word: Phrase, lang: Lang) -> Document:
    def uncertain(mean: float, margin: float | None) -> str:
        """A few games that agree prove no certainty, so `± 0` is never written."""
        return figure(lang, mean) + (f" ± {figure(lang, margin)}" if margin else "")

    rows: list[list[Cell]] = [
        [
            seat["owner"],
            uncertain(seat["mean"], seat["margin"]),
            _BETWEEN.say(lang, low=figure(lang, seat["lowest"]), high=figure(lang, seat["highest"])),
            uncertain(seat["mean_rank"], seat["rank_margin"]),
            seat["firsts"],
            _BETWEEN.say(lang, low=percent(lang, low), high=percent(lang, high)),
            seat["wins"],
        ]
        for seat in balance["seats"]
        for low, high in [seat["first_interval"]]
    ]
    games = balance["games"]
    stopped = sum(not game["ended"] for game in games)
    note = _NOTE.say(lang, confidence=percent(lang, CONFIDENCE), stopped=stopped)
    return Document(
        _TITLE.say(lang, title=balance["title"], games=_GAMES[len(games) > 1].filled(count=len(games))),
        [Grid("", [column.say(lang, score=score_word) for column in _COLUMNS], rows), Paragraph(note)],
    )
