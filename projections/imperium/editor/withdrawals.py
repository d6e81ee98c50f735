"""The orders that wait, each with the line that withdraws it and no other."""

from domain.imperium.rules.cycle.queue import known_orders
from domain.imperium.rules.cycle.withdrawing import running_patrols
from domain.imperium.state import Imperium, Waiting
from domain.language import Lang
from projections.imperium.editor.forms import FORMS
from projections.imperium.wording import TEXT
from projections.imperium.words.clauses import in_words
from projections.presenter import Suggestion


def waiting(game: Imperium, owner: str, lang: Lang) -> list[Suggestion]:
    """Orders as their sender sent them, then the patrols that are running."""
    if game.ended:
        return []
    queued, patrols = known_orders(game.state, owner), running_patrols(game.state, owner)
    return [
        Suggestion(_described(order, running, lang), _withdrawal(game, order, lang))
        for sent, running in ((queued, False), (patrols, True))
        for order in sent
    ]


def _described(order: Waiting, running: bool, lang: Lang) -> str:
    facts = {"standing": order.standing, "cycle": order.cycle, "until": order.until}
    return TEXT.say(
        "editor.waits", lang, order=in_words(order.order, lang), begun=order.begun or running, **facts
    )


def _withdrawal(game: Imperium, order: Waiting, lang: Lang) -> str:
    number = f"{order.rank.receipt}.{order.rank.line}"
    return f"{max(order.cycle, game.cycle)} {FORMS.line('cancel_order', lang, number)}"
