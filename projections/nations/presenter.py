"""Nations, as the pages and the command line see it. What a board does not need is imported on first use."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

from domain.common import LineAccepted
from domain.event import ORGANIZER, Details, Event
from domain.game import Game
from domain.language import Lang, Phrase
from domain.nations import events
from domain.nations.ruleset import RULESET
from domain.nations.state import State
from domain.viewer import Viewer
from projections.document import Block, Grid
from projections.nations import words
from projections.nations.board import board
from projections.nations.scene import scene
from projections.nations.tables import tables
from projections.presenter import Advice, Bot, Json, Pointing, Presenter, RuleText, Suggestion
from projections.scene import Scene

if TYPE_CHECKING:
    from projections.facts import About, Fact, Odds

_BOOKKEEPING = (
    events.CouponsChanged,
    events.TollCharged,
    events.EncounterEnded,
    events.RoundTied,
)
_TOLD_NOWHERE_ELSE = ("adjusted", "lapsed")


class NationsPresenter(Presenter[State]):
    ruleset = RULESET
    title = Phrase("Nations", "Nations")
    score_word = Phrase("zones held", "zones tenues")
    damage_meaning = Phrase(
        "Each round of a battle counts as an attack, and as 1 damage to its loser.",
        "Chaque assaut d'une bataille compte pour une attaque, et pour 1 dégât subi par son perdant.",
    )
    scenarios = ("six-crowns",)
    demo_cycles = 24
    query_forms = frozenset({"status"})
    derived_keys = frozenset({"power", "usable_coupons", "dice", "count"})

    def board(self, game: Game[State], viewer: Viewer) -> Json:
        return board(game, viewer)

    def scene(self, game: Game[State], viewer: Viewer, lang: Lang) -> Scene:
        return scene(game, lang)

    def tables(self, game: Game[State], viewer: Viewer, lang: Lang) -> list[Grid]:
        return tables(game.state, viewer, lang)

    def standings(self, game: Game[State], viewer: Viewer) -> Mapping[str, float]:
        return {nation: game.state.zones_held(nation) for nation in game.state.nations}

    def holdings(self, game: Game[State]) -> Mapping[tuple[str, str], int]:
        nations = game.state.nations.items()
        return {(name, good): count for name, nation in nations for good, count in nation.goods.items()}

    def narrate(self, event: Event, lang: Lang) -> str:
        from projections.nations.narration import narrate

        return narrate(event, lang)

    def refusal(self, reason: str, details: Details, lang: Lang) -> str:
        from projections.nations.refusals import refusal

        return refusal(reason, details, lang)

    def read_back(self, line: LineAccepted, lang: Lang) -> str:
        from projections.nations.readback import read_back

        return read_back(line, lang)

    def word(self, code: str, lang: Lang) -> str:
        from projections.nations.reasons import REASONS
        from projections.nations.refusals import short_name

        return short_name(code, lang) if code in REASONS else words.word(code, lang)

    def rules(self) -> Sequence[RuleText]:
        from projections.nations.rule_texts import RULES

        return RULES

    def options(self, game: Game[State], lang: Lang) -> Grid:
        from projections.nations.options import options_grid

        return options_grid(game.state.options, lang)

    def is_minor(self, event: Event) -> bool:
        why = getattr(event, "why", "")
        return why == "starting" or (isinstance(event, _BOOKKEEPING) and why not in _TOLD_NOWHERE_ELSE)

    def advise(self, game: Game[State], lines: Sequence[LineAccepted], lang: Lang) -> Mapping[int, Advice]:
        from projections.nations.advice import advise

        return advise(game.state, lines, lang)

    def keys(self, game: Game[State], sender: str, lang: Lang) -> list[Suggestion]:
        from projections.nations.editor import keys

        return keys(game.state, sender, lang)

    def compose(self, game: Game[State], sender: str, pointing: Pointing, lang: Lang) -> list[Suggestion]:
        from projections.nations.editor import compose

        return compose(game.state, sender, pointing, lang)

    def waiting(self, game: Game[State], owner: str, lang: Lang) -> list[Suggestion]:
        from projections.nations.editor import waiting

        return waiting(game.state, owner, lang)

    def alerts(self, game: Game[State], now: int, lang: Lang) -> list[tuple[str, str]]:
        from projections.nations.advice import alerts

        return alerts(game.state, now, lang)

    def report(self, game: Game[State], owner: str, lang: Lang) -> list[Block]:
        from projections.nations.advice import report

        return report(game.state, owner, lang)

    def shortages(self, game: Game[State]) -> Iterable[tuple[str, str]]:
        return [
            (name, "action") for name in game.state.nations if not game.state.usable_coupons(name, "action")
        ]

    def bot(self, sender: str, random: Random) -> Bot:
        from projections.nations.bot import NationBot
        from projections.nations.organizer_bot import OrganizerBot

        return OrganizerBot(random) if sender == ORGANIZER else NationBot(sender, random)

    def rules_cited(self, event: Event) -> Sequence[str]:
        from projections.nations.analysis import rules_cited

        return rules_cited(event)

    def about(self, event: Event) -> "About":
        from projections.nations.analysis import about

        return about(event)

    def facts(self, game: Game[State], event: Event) -> Sequence["Fact"]:
        from projections.nations.analysis import facts

        return facts(game.state, event)

    def working(self, event: Event, lang: Lang) -> list[str]:
        from projections.nations.analysis import working

        return working(event, lang)

    def odds(self, event: Event) -> "Odds | None":
        from projections.nations.analysis import odds

        return odds(event)

    def compensation(self, actual: Game[State], wanted: Game[State], reason: str, lang: Lang) -> list[str]:
        from projections.nations.compensation import compensation

        return compensation(actual.state, wanted.state, reason, lang)


PRESENTER = NationsPresenter()
