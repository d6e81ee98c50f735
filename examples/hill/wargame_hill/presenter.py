"""What viewers see."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random

from domain.event import ORGANIZER, Event
from domain.game import Game
from domain.language import Lang
from domain.viewer import Viewer
from projections.document import Grid
from projections.facts import About, Fact, Odds, Strike
from projections.kit.forms import OrderForms
from projections.kit.words import CatalogueWords
from projections.presenter import Bot, Json, Pointing, Presenter, Suggestion
from projections.scene import Area, Board, Piece, Scene
from wargame_hill.ruleset import GRAMMAR, RULESET, SHOVE_NEEDS, TEXT, Climbed, Hill, Shoved


class HillBot:
    def __init__(self, player: str, random: Random) -> None:
        self._player, self._random = player, random

    def orders(self, board: Json) -> str | None:
        pieces = board["pieces"]
        if pieces[self._player]["acted"]:
            return None
        rivals = [code for code, piece in pieces.items() if code != self._player and piece["level"]]
        return f"shove {self._random.choice(rivals)}" if rivals and self._random.random() < 0.5 else "climb"


class HillPresenter(CatalogueWords[Hill], Presenter[Hill]):
    """One class fills every role. A larger game has a class for each, and a `WiredPresenter`."""

    text = TEXT
    forms: OrderForms = OrderForms(TEXT, GRAMMAR)
    ruleset = RULESET
    title = TEXT("words.title")
    score_word = TEXT("words.coin")
    has_secret_scores = True
    scenarios = ("knoll",)
    demo_cycles = 12

    def board(self, game: Game[Hill], viewer: Viewer) -> Json:
        hill = game.state
        return {
            "owners": {
                player: {"stock": {"coin": coins}} if viewer.knows(player) else {}
                for player, coins in hill.coins.items()
            },
            "pieces": {
                player: {
                    "owner": player,
                    "type": "climber",
                    "at": str(level),
                    "status": "active",
                    "level": level,
                    "acted": hill.acted_in.get(player) == game.cycle,
                }
                for player, level in hill.levels.items()
            },
        }

    def scene(self, game: Game[Hill], viewer: Viewer, lang: Lang) -> Scene:
        top = game.state.scenario.height
        levels = range(top + 1)
        areas = tuple(Area(str(n), n + 0.5, top - n + 0.5, 0.45, ground="land", label=str(n)) for n in levels)
        pieces = tuple(
            Piece(player, player, player, "infantry", areas[level].x, areas[level].y, str(level))
            for player, level in game.state.levels.items()
        )
        return Scene(
            (Board("hill", self.title.say(lang), top + 1, top + 1, "map", areas=areas, pieces=pieces),)
        )

    def tables(self, game: Game[Hill], viewer: Viewer, lang: Lang) -> list[Grid]:
        columns = [self.word("player", lang), self.word("coin", lang)]
        return [
            Grid("", columns, [[player, coins] for player, coins in self.standings(game, viewer).items()])
        ]

    def standings(self, game: Game[Hill], viewer: Viewer) -> Mapping[str, float]:
        return {player: coins if viewer.knows(player) else 0 for player, coins in game.state.coins.items()}

    def holdings(self, game: Game[Hill]) -> Mapping[tuple[str, str], int]:
        return {(player, "coin"): coins for player, coins in game.state.coins.items()}

    def options(self, game: Game[Hill], lang: Lang) -> Grid:
        scenario = game.state.scenario
        return Grid("", ["option", "="], [["height", scenario.height], ["cycles", scenario.cycles]])

    options_for_players = options

    def order_forms(self) -> OrderForms:
        return self.forms

    def compose(self, game: Game[Hill], sender: str, pointing: Pointing, lang: Lang) -> list[Suggestion]:
        rival = pointing.target or pointing.piece
        is_shove = rival not in ("", sender)
        line = self.forms.line("shove", lang, rival) if is_shove else self.forms.line("climb", lang)
        return [Suggestion(line, line)]

    def bot(self, sender: str, random: Random) -> Bot | None:
        return None if sender == ORGANIZER else HillBot(sender, random)

    def about(self, event: Event) -> About:
        if isinstance(event, Climbed):
            return About((event.owner,), (str(event.level),))
        return About((event.owner, event.target)) if isinstance(event, Shoved) else About()

    def facts(self, game: Game[Hill], event: Event) -> Sequence[Fact]:
        if isinstance(event, Shoved):
            return [Strike(event.owner, event.target, event.owner, event.target, event.fall)]
        return ()

    def odds(self, event: Event) -> Odds | None:
        if not isinstance(event, Shoved):
            return None
        chance = Fraction(7 - SHOVE_NEEDS, 6)
        return Odds(TEXT("words.levels_lost"), {0: 1 - chance, 1: chance}, event.fall)


PRESENTER = HillPresenter()
