"""A throw and how to recompute it, and the odds of what dice decided."""

from fractions import Fraction

from domain.common import CycleClosed, CycleOpened, DiceRolled, GameEnded
from domain.event import Entry, Event
from domain.language import Lang, capitalised, decimal_in
from projections.document import Item
from projections.game_view import GameView
from replay.explain.links import link_to
from replay.wording import TEXT

_MAX_FRACTION_DIGITS = 60


def throw_items(view: GameView, entry: Entry) -> list[Item]:
    throw = entry.event
    assert isinstance(throw, DiceRolled)
    lines = [TEXT.say("explain.dice.key", view.lang, key=throw.key)]
    if provenance := view.provenance.of(entry, in_full=True):
        lines.append(f"{capitalised(provenance)}.")
    lines += (
        [TEXT.say("explain.dice.at_the_table", view.lang)]
        if throw.source == "table"
        else _proof(view, entry, throw)
    )
    return [Item(view.narrate(throw), link_to(view, entry)), *(Item(line, depth=1) for line in lines)]


def _proof(view: GameView, entry: Entry, throw: DiceRolled) -> list[str]:
    lang, history, cycle = view.lang, view.history, view.presenter.cycle_word
    lines = []
    if throw.digest:
        lines.append(TEXT.say("explain.dice.digest", lang, digest=throw.digest.hex()))
        # A cycle has one secret on every branch, and the throw may be on one that was left.
        before = history.all_entries(last=entry.position, kinds=[CycleOpened], backward=True)
        after = history.all_entries(entry.position, kinds=[CycleClosed])
        opened, closed = (
            next((found.event for found in side if found.cycle == entry.cycle), None)
            for side in (before, after)
        )
        if isinstance(opened, CycleOpened):
            lines.append(
                TEXT.say("explain.dice.committed", lang, cycle=cycle, commitment=opened.commitment.hex())
            )
        secret = closed.secret if isinstance(closed, CycleClosed) else None
        lines += [] if secret else [TEXT.say("explain.dice.secret_at_close", lang, cycle=cycle)]
    else:
        ended = next(history.entries(entry.position, kinds=[GameEnded]), None)
        secret = ended.event.ruling_secret if ended and isinstance(ended.event, GameEnded) else None
        lines.append(TEXT.say("explain.dice.secret_at_end", lang))
    if secret:
        lines += [
            TEXT.say("explain.dice.secret", lang, secret=secret.hex()),
            TEXT.say("explain.dice.recompute", lang, sides=throw.sides),
        ]
    return lines


def odds_items(view: GameView, event: Event) -> list[Item]:
    odds, lang = view.presenter.odds(event), view.lang
    if odds is None:
        return []
    measure = odds.measure.say(lang)
    at_least = sum((chance for value, chance in odds.chances.items() if value >= odds.result), Fraction(0))
    exactly = odds.chances.get(odds.result, Fraction(0))
    mean = sum(value * chance for value, chance in odds.chances.items())
    around = TEXT.say(
        "explain.dice.around",
        lang,
        at_least=_percent(at_least, lang),
        at_most=_percent(1 - at_least + exactly, lang),
        mean=decimal_in(lang, f"{float(mean):.2f}"),
    )
    fraction = f"{exactly} = " if exactly.denominator < 10**_MAX_FRACTION_DIGITS else ""
    chance = fraction + _percent(exactly, lang)
    sentence = TEXT.say(
        "explain.dice.exactly", lang, measure=capitalised(measure), result=odds.result, chance=chance
    )
    return [Item(sentence), Item(around, depth=1)] if len(odds.chances) > 2 else [Item(sentence)]


def _percent(chance: Fraction, lang: Lang) -> str:
    percent = float(chance * 100)
    text = f"{round(percent, 2):g}" if 0.1 <= percent <= 99.9 else f"{percent:.6g}"
    return TEXT.say("explain.dice.percent", lang, chance=text)
