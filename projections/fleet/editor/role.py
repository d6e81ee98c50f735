"""Keys, forms, advice and suggested lines."""

from domain.common import LineRefused
from domain.event import ORGANIZER
from domain.fleet.events import flow
from domain.fleet.evolvers import EVENTS
from domain.fleet.model.geometry import written
from domain.fleet.orders import words
from domain.fleet.orders.forms import GRAMMAR
from domain.fleet.orders.names import Names
from domain.fleet.state import State
from domain.game import Game
from domain.language import Lang
from projections.document import Block, Paragraph
from projections.fleet.editor.advice import advise
from projections.fleet.editor.choosing import choices, hint, why_no_choice
from projections.fleet.editor.composing import compose
from projections.fleet.editor.drawing import planned_scene
from projections.fleet.editor.forms import FORMS
from projections.fleet.editor.prompting import fitted, prompt
from projections.fleet.view.describing import status_lines
from projections.fleet.view.scene import pointed
from projections.kit.forms import OrderForms
from projections.page_forms import PageForm
from projections.planning import Outcome
from projections.roles import Editor, Suggestion
from projections.scene import Spot

_RESULTS = tuple(kind for kind in EVENTS if kind.__module__ != flow.__name__)


class FleetEditor(Editor[State]):
    advise = staticmethod(advise)
    compose = staticmethod(compose)
    choices = staticmethod(choices)
    why_no_choice = staticmethod(why_no_choice)
    hint = staticmethod(hint)
    prompt = staticmethod(prompt)
    planned_scene = staticmethod(planned_scene)

    def must_wait(self, refusal: LineRefused) -> bool:
        return refusal.reason == "prompt_open"

    def outcome(self, game: Game[State]) -> Outcome | None:
        action = game.state.action
        threw = action.text and any(step.faces for step in action.journal)
        return Outcome(action.position, _RESULTS) if threw else None

    def form_context(self, game: Game[State], sender: str) -> Names:
        return Names(game.state.battle, sender)

    def page_forms(self, game: Game[State], sender: str, lang: Lang) -> list[PageForm]:
        return [fitted(form, game.state.prompt, lang) for form in super().page_forms(game, sender, lang)]

    def order_forms(self) -> OrderForms:
        return FORMS

    def written_point(self, game: Game[State], spot: Spot) -> str:
        return written(pointed(game.state.battle, spot))

    def keys(self, game: Game[State], sender: str, lang: Lang) -> list[Suggestion]:
        forms = [form for form in GRAMMAR if form.has_key and form.is_for(sender)]
        forms.sort(key=lambda form: form.name != "next")  # It ends every step, so it comes first.
        keys = [form.verb.spelled(lang) for form in forms]
        if sender == ORGANIZER:
            keys += [f"{words.ADJUSTMENTS.spelled(name, lang)}=" for name in ("hits", "critical")]
            keys.append(words.BLAST.spelled(lang))
        else:
            keys += [words.ORDERS.spelled(name, lang) for name in ("lock", "reload")]
            keys += [words.MAX.spelled(lang), words.WEAPON_GROUPS.spelled("all", lang)]
            keys.append(words.TORPEDOES.spelled("torpedoes", lang))
            keys += [f"{side.spelled(lang)}45" for side in (words.TO_PORT, words.TO_STARBOARD)]
        return [Suggestion(key, key) for key in (*keys, ":")]

    def report(self, game: Game[State], owner: str, lang: Lang) -> list[Block]:
        return [] if game.ended else [Paragraph(line) for line in status_lines(game.state, lang)]
