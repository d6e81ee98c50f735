"""Answers to `status`, warnings, the editor's keys, and what a player can do next."""

from collections.abc import Iterator, Sequence

from domain.common import LineAccepted
from domain.event import ORGANIZER
from domain.language import Lang, labelled
from domain.sweep.model.geometry import written
from domain.sweep.orders.arguments import Context
from domain.sweep.orders.forms import GRAMMAR
from domain.sweep.orders.words import AS, BECAUSE, OFF
from domain.sweep.rules.victory.occupation import presences
from domain.sweep.state import State, SweepGame
from projections.document import Block, Heading, Item, Items, Paragraph, Verbatim
from projections.kit.forms import OrderForms
from projections.roles import Advice, Editor, Suggestion
from projections.scene import Spot
from projections.sweep.editor.composing import choices, compose
from projections.sweep.editor.forms import FORMS
from projections.sweep.editor.hints import hint, why_no_choice
from projections.sweep.view.scene import flipped
from projections.sweep.view.summary import headline, named_counts, presence_lines, status_lines, verdict_on
from projections.sweep.view.tables import army
from projections.sweep.wording import TEXT

_PLACINGS = ("vanguard", "deploy", "move")
_CHANGING_THE_HEADLINE = ("done", "tiebreak", "zone", "vanguard", "deploy", "endturn", "concede", "correct")
_USUAL_CORRECTIONS = ("move", "kill", "damage", "broken", "rally")


class SweepEditor(Editor[State]):
    compose = staticmethod(compose)
    choices = staticmethod(choices)
    hint = staticmethod(hint)
    why_no_choice = staticmethod(why_no_choice)

    def order_forms(self) -> OrderForms:
        return FORMS

    def form_context(self, game: SweepGame, sender: str) -> Context:
        return Context(game.state, sender)

    def written_point(self, game: SweepGame, spot: Spot) -> str:
        x, y = flipped(game.state.table, (spot.x, spot.y))
        return written((int(x), int(y)))

    def advise(self, game: SweepGame, lines: Sequence[LineAccepted], lang: Lang) -> dict[int, Advice]:
        """Only the state after the last line is known, so only the last line on a subject gets advice."""
        notes = {line.line: _status(game, line, lang) for line in lines if line.form == "status"}
        for line in [line for line in lines if line.form in _CHANGING_THE_HEADLINE][-1:]:
            notes[line.line] = headline(game, lang) + "."
        advice = {number: Advice(note) for number, note in notes.items()}
        last_placed = {str(line.reading["formation"]): line.line for line in lines if line.form in _PLACINGS}
        for name, number in last_placed.items():
            hindrances = {each.hindrance for _, each in presences(game.state, game.state.formations[name])}
            if hindrances == {"no_majority"}:
                advice[number] = Advice(notes.get(number, ""), (TEXT.say("advice.split", lang, name=name),))
        return dict(sorted(advice.items()))

    def keys(self, game: SweepGame, sender: str, lang: Lang) -> list[Suggestion]:
        state = game.state
        queries = [form.name for form in GRAMMAR if form.sender == "anyone"]
        forms = [*_open_forms(state), *(["withdraw"] if state.disputes else []), *queries]
        words = [OFF.spelled(lang)] if state.stage == "battle" else []
        if sender == ORGANIZER:
            rulings = [form.name for form in GRAMMAR if form.sender == "organizer"]
            forms = [*rulings, *(_USUAL_CORRECTIONS if state.stage == "over" else forms)]
            words = [*(f"{AS.spelled(lang)} {name}" for name in state.players), BECAUSE.spelled(lang)]
        words = [FORMS.line(form, lang) for form in forms] + words
        return [Suggestion(word, word + " ") for word in words] + [Suggestion(sign, sign) for sign in ".=,"]

    def waiting(self, game: SweepGame, owner: str, lang: Lang) -> list[Suggestion]:
        return [
            Suggestion(
                TEXT.say("advice.own_dispute", lang, report=report), FORMS.line("withdraw", lang, report)
            )
            for report, dispute in game.state.disputes.items()
            if dispute.owner == owner
        ]

    def report(self, game: SweepGame, owner: str, lang: Lang) -> list[Block]:
        state = game.state
        blocks: list[Block] = [Paragraph(". ".join(status_lines(game, lang)) + "."), army(game, owner, lang)]
        if not game.ended:
            usages = [
                labelled(FORMS.title(form, lang), FORMS.usage(form, lang), lang)
                for form in _open_forms(state)
            ]
            blocks += [Heading(TEXT.say("advice.commands", lang)), Items([Item(line) for line in usages])]
        if state.stage == "battle":
            positions = Verbatim("\n".join(_positions(state, owner, lang)), orders=True)
            blocks += [Heading(TEXT.say("advice.positions", lang)), positions]
        return blocks


def _status(game: SweepGame, line: LineAccepted, lang: Lang) -> str:
    counts = named_counts(game)
    if isinstance(asked := line.reading.get("territories"), tuple):
        count = next(count for count in counts if count.territory in asked)
        sentences = [verdict_on(count, lang), *presence_lines(count, lang)]
    else:
        sentences = status_lines(game, lang) + [verdict_on(each, lang) for each in counts if each.claims]
    return ". ".join(sentences) + "."


def _open_forms(state: State) -> list[str]:
    """A player's commands that belong to the present stage."""
    return [form.name for form in GRAMMAR if state.stage in form.stages]


def _positions(state: State, owner: str, lang: Lang) -> Iterator[str]:
    for formation in state.army(owner):
        on_foot = [unit for unit in state.living(formation) if not unit.carried_by]
        if places := {unit.id: unit.at.territory or OFF.spelled(lang) for unit in on_foot}:
            main = max(places.values(), key=list(places.values()).count)
            apart = [f"{unit}={place}" for unit, place in places.items() if place != main]
            yield FORMS.line("move", lang, formation.id, main, *apart)
