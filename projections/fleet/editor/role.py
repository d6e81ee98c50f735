"""Keys, forms, advice and suggested lines."""

from domain.event import ORGANIZER
from domain.fleet.model.geometry import written
from domain.fleet.orders import words
from domain.fleet.state import State
from domain.game import Game
from domain.language import Lang
from projections.document import Block, Paragraph
from projections.fleet.editor.advice import advise
from projections.fleet.editor.composing import compose
from projections.fleet.editor.forms import FORMS
from projections.fleet.view.describing import status_lines
from projections.fleet.view.scene import pointed
from projections.kit.forms import OrderForms
from projections.roles import Editor, Suggestion
from projections.scene import Spot

# A phone has room for the commonest verbs only.
_PLAYER_VERBS = ("next", "order", "move", "fire", "launch", "fly", "brace", "pass", "dice", "show", "range")
_ORGANIZER_VERBS = ("adjust", "place", "clear", "end", "show", "range")


class FleetEditor(Editor[State]):
    advise = staticmethod(advise)
    compose = staticmethod(compose)

    def order_forms(self) -> OrderForms:
        return FORMS

    def written_point(self, game: Game[State], spot: Spot) -> str:
        return written(pointed(game.state.battle, spot))

    def keys(self, game: Game[State], sender: str, lang: Lang) -> list[Suggestion]:
        if sender == ORGANIZER:
            keys = [FORMS.line(verb, lang) for verb in _ORGANIZER_VERBS]
            keys += [f"{words.ADJUSTMENTS.spelled(name, lang)}=" for name in ("hits", "critical")]
            keys.append(words.BLAST.spelled(lang))
        else:
            keys = [FORMS.line(verb, lang) for verb in _PLAYER_VERBS]
            keys += [words.ORDERS.spelled(name, lang) for name in ("lock", "reload")]
            keys += [words.MAX.spelled(lang), words.WEAPON_GROUPS.spelled("all", lang)]
            keys.append(words.TORPEDOES.spelled("torpedoes", lang))
            keys += [f"{side.spelled(lang)}45" for side in (words.TO_PORT, words.TO_STARBOARD)]
        return [Suggestion(key, key) for key in (*keys, ":")]

    def report(self, game: Game[State], owner: str, lang: Lang) -> list[Block]:
        return [] if game.ended else [Paragraph(line) for line in status_lines(game.state, lang)]
