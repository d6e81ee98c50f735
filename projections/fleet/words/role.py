"""Events, refusals, codes and options, in words."""

from collections.abc import Mapping
from operator import attrgetter

from domain.common import LineAccepted
from domain.event import Details, Event
from domain.fleet.events import command, flow, harm, ordnance
from domain.fleet.orders.reading import translated
from domain.fleet.state import State
from domain.game import Game
from domain.language import Lang
from projections.fleet.editor.forms import FORMS
from projections.fleet.wording import TEXT
from projections.fleet.words import narration
from projections.fleet.words.prompts import quoted_answers
from projections.kit.words import CatalogueWords

_BOOKKEEPING = (
    flow.CommandGiven,
    flow.PromptAnswered,
    flow.StandingAnswerSet,
    command.OrderEnded,
    harm.BlastMarkersPlaced,
    harm.BlastMarkersCleared,
    ordnance.OrdnanceEndangered,
)
# Of a code's senses, the first wins. Factions are left out: players are often named after them.
_SENSES = "purpose other arc effect modifier means loss order step status aspect thing prompt ending"


class FleetWords(CatalogueWords[State]):
    text = TEXT
    variant = staticmethod(narration.variant)
    event_values = staticmethod(narration.event_values)

    def refusal_values(self, reason: str, details: Details, lang: Lang) -> Mapping[str, object]:
        if verb := str(details.get("verb", "")):
            return {"verb": FORMS.line(verb, lang), "usage": FORMS.usage(verb, lang)}
        if reason == "prompt_open" and isinstance(answers := details["answers"], tuple):
            return {
                "thrown": details["kind"] == "dice" and details.get("purpose"),
                "unit": details["unit"] or details["player"],
                "lines": quoted_answers(answers, lang) or FORMS.usage("dice", lang),
            }
        return {}

    def read_back(self, line: LineAccepted, lang: Lang) -> str:
        english = str(line.reading.get("english", line.form))
        return TEXT.say("readings.line", lang, line=translated(english, lang))

    def word(self, code: str, lang: Lang) -> str:
        name = code.replace("-", "_")
        terms = [TEXT.term(f"{sense}.{name}", lang) for sense in _SENSES.split()]
        term = next(filter(None, terms), None) or TEXT.template(f"labels.{name}", lang)
        return term.forms[0] if term else code

    def option_values(self, game: Game[State], lang: Lang) -> Mapping[str, object]:
        """As a scenario would write them."""
        battle, names = game.state.battle, (key.removeprefix("options.") for key in TEXT.notes("options"))
        return {
            name: _as_written(attrgetter(name)(battle if name.startswith("table.") else battle.options))
            for name in names
        }

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, _BOOKKEEPING)


def _as_written(value: bool | float | str | tuple[str, ...]) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:g}"
    return (value if isinstance(value, str) else ", ".join(value)) or "-"
