"""Sweep, as pages and the command line see it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

from domain.common import LineAccepted
from domain.event import ORGANIZER, Details, Event
from domain.language import Lang, Phrase
from domain.sweep import events as ev
from domain.sweep.ruleset import RULESET
from domain.sweep.scoring import formation_scores, victory_points
from domain.sweep.state import State, SweepGame
from domain.viewer import Viewer
from projections.document import Block, Grid
from projections.presenter import Advice, Bot, Json, Pointing, Presenter, RuleText, Suggestion
from projections.scene import Scene
from projections.sweep import tables, words
from projections.sweep.board import board
from projections.sweep.scene import scene
from projections.sweep.words import named, names_of

if TYPE_CHECKING:
    from projections.facts import About, Fact, Odds


class SweepPresenter(Presenter[State]):
    ruleset = RULESET
    title = Phrase("Sweep", "Nettoyage")
    cycle_word = Phrase("turn", "tour")
    score_word = Phrase("victory points", "points de victoire")
    damage_meaning = Phrase(
        "Each unit reported lost or damaged counts as an attack by the opponent.",
        "Chaque unité déclarée perdue ou endommagée compte pour une attaque de l'adversaire.",
    )
    scenarios = ("ash-plains",)
    demo_cycles = 4
    query_forms = frozenset({"status"})
    derived_keys = frozenset({"claims", "contests", "losses", "may_be_vanguard"})

    def board(self, game: SweepGame, viewer: Viewer) -> Json:
        return board(game, viewer)

    def scene(self, game: SweepGame, viewer: Viewer, lang: Lang) -> Scene:
        return scene(game, lang)

    def tables(self, game: SweepGame, viewer: Viewer, lang: Lang) -> list[Grid]:
        return tables.tables(game, viewer, lang)

    def standings(self, game: SweepGame, viewer: Viewer) -> Mapping[str, float]:
        return victory_points(game.state, formation_scores(game.state))

    def narrate(self, event: Event, lang: Lang) -> str:
        from projections.sweep.narration import narrate

        return narrate(event, lang)

    def named(self, game: SweepGame, event: Event) -> Event:
        return named(event, names_of(game))

    def refusal(self, reason: str, details: Details, lang: Lang) -> str:
        from projections.sweep.refusals import refusal

        return refusal(reason, details, lang)

    def read_back(self, line: LineAccepted, lang: Lang) -> str:
        from projections.sweep.commands import read_back

        return read_back(line, lang)

    def word(self, code: str, lang: Lang) -> str:
        from projections.sweep.commands import HELP
        from projections.sweep.reasons import REASONS

        for vocabulary in (
            words.TERMS,
            words.BOARD_KEYS,
            REASONS,
            words.ROLES,
            words.HINDRANCES,
            words.STAGES,
        ):
            if code in vocabulary:
                return vocabulary[code].say(lang)
        return HELP[code].meaning.say(lang).lower() if code in HELP else code

    def rules(self) -> Sequence[RuleText]:
        from projections.sweep.rule_texts import RULES

        return RULES

    def options(self, game: SweepGame, lang: Lang) -> Grid:
        return tables.options(game.state, lang)

    def is_minor(self, event: Event) -> bool:
        return isinstance(event, ev.StageConfirmed | ev.TurnConfirmed | ev.ThrowLabelled | ev.TerritoryJudged)

    def advise(self, game: SweepGame, lines: Sequence[LineAccepted], lang: Lang) -> Mapping[int, Advice]:
        from projections.sweep.guidance import advise

        return advise(game, lines, lang)

    def keys(self, game: SweepGame, sender: str, lang: Lang) -> list[Suggestion]:
        from projections.sweep.guidance import keys

        return keys(game.state, sender, lang)

    def compose(self, game: SweepGame, sender: str, pointing: Pointing, lang: Lang) -> list[Suggestion]:
        from projections.sweep.composing import compose

        return compose(game.state, sender, pointing, lang)

    def waiting(self, game: SweepGame, owner: str, lang: Lang) -> list[Suggestion]:
        from projections.sweep.guidance import waiting

        return waiting(game.state, owner, lang)

    def alerts(self, game: SweepGame, now: int, lang: Lang) -> list[tuple[str, str]]:
        from projections.sweep.guidance import alerts

        return alerts(game, lang)

    def report(self, game: SweepGame, owner: str, lang: Lang) -> list[Block]:
        from projections.sweep.guidance import report

        return report(game, owner, lang)

    def bot(self, sender: str, random: Random) -> Bot | None:
        from projections.sweep.bot import SweepBot

        return None if sender == ORGANIZER else SweepBot(sender, random)

    def about(self, event: Event) -> "About":
        from projections.sweep.analysis import about

        return about(event)

    def facts(self, game: SweepGame, event: Event) -> Sequence["Fact"]:
        from projections.sweep.analysis import facts

        return facts(game.state, event)

    def rules_cited(self, event: Event) -> Sequence[str]:
        from projections.sweep.analysis import rules_cited

        return rules_cited(event)

    def working(self, event: Event, lang: Lang) -> list[str]:
        from projections.sweep.analysis import working

        return working(event, lang)

    def odds(self, event: Event) -> "Odds | None":
        from projections.sweep.analysis import odds

        return odds(event)

    def compensation(self, actual: SweepGame, wanted: SweepGame, reason: str, lang: Lang) -> list[str]:
        from projections.sweep.compensation import compensation

        return compensation(actual.state, wanted.state, reason, lang)


PRESENTER = SweepPresenter()
