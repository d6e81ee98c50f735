"""The `fleet` presenter. Nothing in a battle is hidden, so every viewer is shown the same.

Words, advice and the bot are imported where they are used, so that showing a board stays quick.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

from domain.common import LineAccepted
from domain.event import ORGANIZER, Details, Event
from domain.fleet.events import command, flow, harm, ordnance
from domain.fleet.events.base import FleetEvent
from domain.fleet.rules.sequence.victory import points
from domain.fleet.ruleset import RULESET
from domain.fleet.state import State
from domain.game import Game
from domain.language import Lang, Phrase
from domain.viewer import Viewer
from projections.document import Block, Grid, Paragraph
from projections.fleet.view.board import DERIVED_KEYS, board
from projections.presenter import Advice, Bot, Imported, Json, Pointing, Presenter, RuleText, Suggestion
from projections.scene import Scene

if TYPE_CHECKING:
    from projections.facts import About, Fact, Odds

_BOOKKEEPING = (
    flow.CommandGiven,
    flow.PromptAnswered,
    flow.StandingAnswerSet,
    command.OrderEnded,
    harm.BlastMarkersPlaced,
    harm.BlastMarkersCleared,
    ordnance.OrdnanceEndangered,
)


class FleetPresenter(Presenter[State]):
    ruleset = RULESET
    title = Phrase("Battlefleet Gothic", "Battlefleet Gothic")
    cycle_word = Phrase("turn", "tour")
    score_word = Phrase("victory points", "points de victoire")
    damage_meaning = Phrase(
        "Damage is counted in hits scored, before shields and saves.",
        "Les dégâts se comptent en touches obtenues, avant boucliers et sauvegardes.",
    )
    scenarios = ("line-of-battle",)
    demo_cycles = 8
    query_forms = frozenset({"show", "range"})
    derived_keys = DERIVED_KEYS

    def board(self, game: Game[State], viewer: Viewer) -> Json:
        return board(game)

    def scene(self, game: Game[State], viewer: Viewer, lang: Lang) -> Scene:
        from projections.fleet.view.scene import scene

        return scene(game, lang)

    def tables(self, game: Game[State], viewer: Viewer, lang: Lang) -> list[Grid]:
        from projections.fleet.view.tables import tables

        return tables(game.state.battle, self.standings(game, viewer), lang)

    def standings(self, game: Game[State], viewer: Viewer) -> Mapping[str, float]:
        return game.result.points if game.result else points(game.state.battle)

    def narrate(self, event: Event, lang: Lang) -> str:
        from projections.fleet.words.narration import narrate

        return narrate(event, lang)

    def refusal(self, reason: str, details: Details, lang: Lang) -> str:
        from projections.fleet.refusals import refusal

        return refusal(reason, details, lang)

    def read_back(self, line: LineAccepted, lang: Lang) -> str:
        from projections.fleet.words.commands import read_back

        return read_back(line, lang)

    def word(self, code: str, lang: Lang) -> str:
        from projections.fleet.glossary import GLOSSARY

        phrase = GLOSSARY.get(code.replace("-", "_"))
        return phrase.say(lang) if phrase else code

    def rules(self) -> Sequence[RuleText]:
        from projections.fleet.rule_texts import RULES

        return RULES

    def options(self, game: Game[State], lang: Lang) -> Grid:
        from projections.fleet.options import options

        return options(game.state.battle, lang)

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, _BOOKKEEPING)

    def keys(self, game: Game[State], sender: str, lang: Lang) -> list[Suggestion]:
        from projections.fleet.words.commands import keys

        return keys(sender == ORGANIZER, lang)

    def advise(self, game: Game[State], lines: Sequence[LineAccepted], lang: Lang) -> Mapping[int, Advice]:
        from projections.fleet.editor.advice import advise

        return advise(game, lines, lang)

    def compose(self, game: Game[State], sender: str, pointing: Pointing, lang: Lang) -> list[Suggestion]:
        from projections.fleet.editor.composing import compose

        return compose(game, sender, pointing, lang)

    def report(self, game: Game[State], owner: str, lang: Lang) -> list[Block]:
        from projections.fleet.view.describing import status_lines

        return [] if game.ended else [Paragraph(line) for line in status_lines(game.state, lang)]

    def bot(self, sender: str, random: Random) -> Bot | None:
        from projections.fleet.bot.admiral import Admiral

        return None if sender == ORGANIZER else Admiral(sender, random)

    def import_files(self, files: Mapping[str, bytes], names: Sequence[str], lang: Lang) -> Imported:
        from projections.fleet.organizing.importing import import_files

        return import_files(files, names, lang)

    def about(self, event: Event) -> "About":
        from projections.fleet.evidence.facts import about

        return about(event)

    def facts(self, game: Game[State], event: Event) -> Sequence["Fact"]:
        from projections.fleet.evidence.facts import facts

        return facts(game.state.battle, event)

    def rules_cited(self, event: Event) -> Sequence[str]:
        supporting = event.supporting if isinstance(event, FleetEvent) else ()
        return [rule for rule in dict.fromkeys((event.rule, *supporting)) if rule]

    def working(self, event: Event, lang: Lang) -> list[str]:
        from projections.fleet.evidence.working import working

        return working(event, lang)

    def odds(self, event: Event) -> "Odds | None":
        from projections.fleet.evidence.odds import odds

        return odds(event)

    def compensation(self, actual: Game[State], wanted: Game[State], reason: str, lang: Lang) -> list[str]:
        from projections.fleet.organizing.compensation import compensation

        return compensation(actual.state.battle, wanted.state.battle, reason, lang)


PRESENTER = FleetPresenter()
