"""A throw and how to recompute it, and the odds of what dice decided."""

from fractions import Fraction

from domain.common import CycleClosed, CycleOpened, DiceRolled, GameEnded
from domain.event import Entry, Event
from domain.language import Lang, Phrase, capitalised
from projections.document import Item
from projections.game_view import GameView

_AT_THE_TABLE = Phrase(
    "Thrown at the table and typed in: the server proves what was entered, not what fell.",
    "Lancés sur table puis saisis : le serveur prouve ce qui a été saisi, pas ce qui est tombé.",
)
_KEY = Phrase("Key: {key}", "Clé : {key}")
_DIGEST = Phrase("Digest of the transmissions: {digest}", "Condensé des transmissions : {digest}")
_COMMITTED = Phrase(
    "Commitment, published when the {cycle} opened: {commitment}",
    "Engagement, publié à l'ouverture du {cycle} : {commitment}",
)
_SECRET = Phrase("Secret, since revealed: {secret}", "Secret, dévoilé depuis : {secret}")
_SECRET_AT_CLOSE = Phrase(
    "The secret will be revealed when this {cycle} closes.",
    "Le secret sera dévoilé à la clôture de ce {cycle}.",
)
_SECRET_AT_END = Phrase(
    "It comes from the ruling secret, sealed when the game was created and revealed when it ends.",
    "Il provient du secret d'arbitrage, scellé à la création de la partie et dévoilé à sa fin.",
)
_RECOMPUTE = Phrase(
    'To recompute: HMAC-SHA256 of "DIGEST|KEY|0" under the secret; each 4 bytes, modulo {sides}, plus 1, '
    "is a face. `wargame dice` does it from a player's own log.",
    "Pour le refaire : HMAC-SHA256 de « CONDENSÉ|CLÉ|0 » avec le secret ; chaque groupe de 4 octets, modulo "
    "{sides}, plus 1, donne une face. `wargame dice` le fait à partir du journal d'un joueur.",
)
_EXACTLY = Phrase(
    "{measure}: {result}. The chance of exactly that was {chance}.",
    "{measure} : {result}. La probabilité de ce résultat exact était de {chance}.",
)
_AROUND = Phrase(
    "That much or more: {at_least}. That much or less: {at_most}. On average: {mean}.",
    "Autant ou plus : {at_least}. Autant ou moins : {at_most}. En moyenne : {mean}.",
)
_MAX_FRACTION_DIGITS = 60


def throw_items(view: GameView, entry: Entry) -> list[Item]:
    throw = entry.event
    assert isinstance(throw, DiceRolled)
    lines = [_KEY.say(view.lang, key=throw.key)]
    lines += [_AT_THE_TABLE.say(view.lang)] if throw.source == "table" else _proof(view, entry, throw)
    return [Item(view.narrate(throw), entry.id), *(Item(line, depth=1) for line in lines)]


def _proof(view: GameView, entry: Entry, throw: DiceRolled) -> list[str]:
    lang, history, cycle = view.lang, view.history, view.presenter.cycle_word
    lines = []
    if throw.digest:
        lines.append(_DIGEST.say(lang, digest=throw.digest.hex()))
        # A cycle has one secret on every branch, and the throw may be on one that was left.
        before = history.all_entries(last=entry.position, kinds=[CycleOpened], backward=True)
        after = history.all_entries(entry.position, kinds=[CycleClosed])
        opened, closed = (
            next((found.event for found in side if found.cycle == entry.cycle), None)
            for side in (before, after)
        )
        if isinstance(opened, CycleOpened):
            lines.append(_COMMITTED.say(lang, cycle=cycle, commitment=opened.commitment.hex()))
        secret = closed.secret if isinstance(closed, CycleClosed) else None
        lines += [] if secret else [_SECRET_AT_CLOSE.say(lang, cycle=cycle)]
    else:
        ended = next(history.entries(entry.position, kinds=[GameEnded]), None)
        secret = ended.event.ruling_secret if ended and isinstance(ended.event, GameEnded) else None
        lines.append(_SECRET_AT_END.say(lang))
    if secret:
        lines += [_SECRET.say(lang, secret=secret.hex()), _RECOMPUTE.say(lang, sides=throw.sides)]
    return lines


def odds_items(view: GameView, event: Event) -> list[Item]:
    odds, lang = view.presenter.odds(event), view.lang
    if odds is None:
        return []
    measure = odds.measure.say(lang)
    at_least = sum((chance for value, chance in odds.chances.items() if value >= odds.result), Fraction(0))
    exactly = odds.chances.get(odds.result, Fraction(0))
    mean = sum(value * chance for value, chance in odds.chances.items())
    around = _AROUND.say(
        lang,
        at_least=_percent(at_least, lang),
        at_most=_percent(1 - at_least + exactly, lang),
        mean=_decimal(f"{float(mean):.2f}", lang),
    )
    fraction = f"{exactly} = " if exactly.denominator < 10**_MAX_FRACTION_DIGITS else ""
    chance = fraction + _percent(exactly, lang)
    sentence = _EXACTLY.say(lang, measure=capitalised(measure), result=odds.result, chance=chance)
    return [Item(sentence), Item(around, depth=1)] if len(odds.chances) > 2 else [Item(sentence)]


def _percent(chance: Fraction, lang: Lang) -> str:
    percent = float(chance * 100)
    text = f"{round(percent, 2):g}" if 0.1 <= percent <= 99.9 else f"{percent:.6g}"
    return _decimal(text, lang) + (" %" if lang == "fr" else "%")


def _decimal(number: str, lang: Lang) -> str:
    return number.replace(".", ",") if lang == "fr" else number
