"""Imperium's presenter. Most of it is imported on first use, so that showing a board starts fast."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from domain.common import LineAccepted
from domain.event import ORGANIZER, Details, Event
from domain.imperium.ruleset import RULESET
from domain.imperium.state import Imperium, State
from domain.language import Lang, Phrase
from domain.viewer import Viewer
from projections.document import Block, Grid
from projections.imperium.view.board import board
from projections.imperium.view.shapes import view_of
from projections.imperium.wording.terms import word
from projections.presenter import Advice, Bot, Json, Pointing, Presenter, RuleText, Suggestion, Trouble
from projections.scene import Scene

if TYPE_CHECKING:
    from random import Random

    from projections.facts import About, Fact, Odds


class ImperiumPresenter(Presenter[State]):
    ruleset = RULESET
    title = Phrase("Imperium", "Imperium")
    score_word = Phrase("net worth", "fortune")
    has_secret_scores = True
    damage_meaning = Phrase(
        "Damage is counted in hull points. A collision is an attack by each side.",
        "Les dégâts se comptent en points de coque. Une collision vaut une attaque de chaque camp.",
    )
    scenarios = ("weekend", "first-steps")
    demo_cycles = 30
    derived_keys = frozenset({"full_hull", "control", "defence", "output", "storage", "tank", "hold"})

    def board(self, game: Imperium, viewer: Viewer) -> Json:
        return board(game, viewer)

    def scene(self, game: Imperium, viewer: Viewer, lang: Lang) -> Scene:
        from projections.imperium.view.scene import scene

        return scene(game.state.geography, view_of(board(game, viewer)), lang)

    def tables(self, game: Imperium, viewer: Viewer, lang: Lang) -> list[Grid]:
        from projections.imperium.view.tables import tables

        return tables(view_of(board(game, viewer)), lang)

    def standings(self, game: Imperium, viewer: Viewer) -> Mapping[str, float]:
        from domain.imperium.model.worth import net_worth

        return net_worth(game.state, viewer)

    def holdings(self, game: Imperium) -> Mapping[tuple[str, str], int]:
        from domain.imperium.rules.economy.goods import holdings

        return holdings(game.state)

    def narrate(self, event: Event, lang: Lang) -> str:
        from projections.imperium.wording.narration import narrate

        return narrate(event, lang)

    def refusal(self, reason: str, details: Details, lang: Lang) -> str:
        from projections.imperium.wording.reasons import refusal

        return refusal(reason, details, lang)

    def read_back(self, line: LineAccepted, lang: Lang) -> str:
        from projections.imperium.wording.read_back import read_back

        return read_back(line.form, line.reading, lang)

    def word(self, code: str, lang: Lang) -> str:
        return word(code, lang)

    def rules(self) -> Sequence[RuleText]:
        from projections.imperium.rule_texts import RULES

        return RULES

    def options(self, game: Imperium, lang: Lang) -> Grid:
        from projections.imperium.options import options_grid

        return options_grid(game, lang)

    def is_minor(self, event: Event) -> bool:
        from projections.imperium.evidence.facts import is_minor

        return is_minor(event)

    def frame(self, lines: Sequence[str], lang: Lang = "fr") -> str:
        from projections.imperium.wording.keywords import MARKERS

        start, end = (marker.say(lang) for marker in MARKERS)
        return "\n".join([start, *lines, end])

    def advise(self, game: Imperium, lines: Sequence[LineAccepted], lang: Lang) -> Mapping[int, Advice]:
        from projections.imperium.editor.adviser import advise

        return advise(game, lines, lang)

    def keys(self, game: Imperium, sender: str, lang: Lang) -> list[Suggestion]:
        from projections.imperium.editor.composing import keys

        return keys(sender, lang)

    def compose(self, game: Imperium, sender: str, pointing: Pointing, lang: Lang) -> list[Suggestion]:
        from projections.imperium.editor.composing import compose

        return compose(game, sender, pointing, lang)

    def waiting(self, game: Imperium, owner: str, lang: Lang) -> list[Suggestion]:
        from projections.imperium.editor.composing import waiting

        return waiting(game, owner, lang)

    def doubts(self, game: Imperium, lang: Lang) -> list[Trouble]:
        from projections.imperium.editor.adviser import doubts

        return [doubt for owner in game.state.owners for doubt in doubts(game, owner, lang)]

    def alerts(self, game: Imperium, now: int, lang: Lang) -> list[tuple[str, str]]:
        from projections.imperium.organizing.supplies import alerts

        return alerts(game, lang)

    def report(self, game: Imperium, owner: str, lang: Lang) -> list[Block]:
        from projections.imperium.editor.report import report

        return report(game, owner, lang)

    def shortages(self, game: Imperium) -> Iterable[tuple[str, str]]:
        from projections.imperium.organizing.supplies import shortages

        return shortages(game.state)

    def compensation(self, actual: Imperium, wanted: Imperium, reason: str, lang: Lang) -> list[str]:
        from projections.imperium.organizing.compensation import compensation

        return compensation(actual, wanted, reason, lang)

    def bot(self, sender: str, random: "Random") -> Bot | None:
        from projections.imperium.bot.house import House

        return None if sender == ORGANIZER else House(sender, random)

    def about(self, event: Event) -> "About":
        from projections.imperium.evidence.facts import about

        return about(event)

    def facts(self, game: Imperium, event: Event) -> Sequence["Fact"]:
        from projections.imperium.evidence.facts import facts

        return facts(game.state, event)

    def working(self, event: Event, lang: Lang) -> list[str]:
        from projections.imperium.wording.working import working

        return working(event, lang)

    def odds(self, event: Event) -> "Odds | None":
        from projections.imperium.evidence.odds import odds

        return odds(event)


PRESENTER = ImperiumPresenter()
