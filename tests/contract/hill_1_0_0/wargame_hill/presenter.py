"""What viewers see."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random

from domain.common import LineAccepted
from domain.event import ORGANIZER, Details, Event
from domain.game import Game
from domain.language import Lang, Phrase
from domain.viewer import Viewer
from projections.document import Grid
from projections.facts import About, Fact, Odds, Strike
from projections.presenter import Bot, Json, Presenter, RuleText
from projections.scene import Area, Board, Piece, Scene
from wargame_hill.ruleset import RULESET, SHOVE_NEEDS, Climbed, Hill, Shoved

WORDS = {
    "coin": Phrase("coins", "pièces"),
    "earned": Phrase("earned", "gain"),
    "climb": Phrase("climb", "ascension"),
    "shove": Phrase("shove", "poussée"),
    "not_an_order": Phrase("Write `climb` or `shove PLAYER`.", "Écrivez `grimper` ou `pousser JOUEUR`."),
    "no_action_left": Phrase("You have no action left.", "Il ne vous reste aucune action."),
    "cannot_shove": Phrase("Shove a rival who is on the hill.", "Poussez un rival déjà sur la colline."),
}
RULES = (
    RuleText(
        "HIL-1",
        "book",
        Phrase("Climbing", "Grimper"),
        Phrase(
            "A player acts once a cycle; a climb is one level.",
            "Une action par cycle ; on grimpe d'un niveau.",
        ),
    ),
    RuleText(
        "HIL-2",
        "book",
        Phrase("Shoving", "Pousser"),
        Phrase("On 4 or more, the rival drops a level.", "Sur 4 ou plus, le rival descend d'un niveau."),
    ),
    RuleText(
        "HIL-3",
        "book",
        Phrase("Coins", "Pièces"),
        Phrase(
            "Whoever ends a cycle alone on top earns a coin.", "Finir un cycle seul au sommet vaut une pièce."
        ),
    ),
)


class HillBot:
    def __init__(self, player: str, random: Random) -> None:
        self._player, self._random = player, random

    def orders(self, board: Json) -> str | None:
        pieces = board["pieces"]
        if pieces[self._player]["acted"]:
            return None
        rivals = [code for code, piece in pieces.items() if code != self._player and piece["level"]]
        return f"shove {self._random.choice(rivals)}" if rivals and self._random.random() < 0.5 else "climb"


class HillPresenter(Presenter[Hill]):
    ruleset = RULESET
    title = Phrase("King of the hill", "Le roi de la colline")
    score_word = WORDS["coin"]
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
        columns = [Phrase("Player", "Joueur").say(lang), self.word("coin", lang)]
        return [
            Grid("", columns, [[player, coins] for player, coins in self.standings(game, viewer).items()])
        ]

    def standings(self, game: Game[Hill], viewer: Viewer) -> Mapping[str, float]:
        return {player: coins if viewer.knows(player) else 0 for player, coins in game.state.coins.items()}

    def holdings(self, game: Game[Hill]) -> Mapping[tuple[str, str], int]:
        return {(player, "coin"): coins for player, coins in game.state.coins.items()}

    def narrate(self, event: Event, lang: Lang) -> str:
        if isinstance(event, Climbed):
            sentence = Phrase("{owner} climbs to level {level}.", "{owner} grimpe au niveau {level}.")
            return sentence.say(lang, owner=event.owner, level=event.level)
        assert isinstance(event, Shoved)
        down = Phrase("{owner} shoves {target} down.", "{owner} fait tomber {target}.")
        firm = Phrase("{target} stands firm against {owner}.", "{target} résiste à {owner}.")
        return (down if event.fall else firm).say(lang, owner=event.owner, target=event.target)

    def refusal(self, reason: str, details: Details, lang: Lang) -> str:
        return self.word(reason, lang)

    def read_back(self, line: LineAccepted, lang: Lang) -> str:
        return f"{self.word(line.form, lang)} {line.reading.get('target', '')}".strip()

    def word(self, code: str, lang: Lang) -> str:
        return WORDS[code].say(lang) if code in WORDS else code

    def rules(self) -> Sequence[RuleText]:
        return RULES

    def options(self, game: Game[Hill], lang: Lang) -> Grid:
        scenario = game.state.scenario
        return Grid("", ["option", "="], [["height", scenario.height], ["cycles", scenario.cycles]])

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
        return Odds(Phrase("levels lost", "niveaux perdus"), {0: 1 - chance, 1: chance}, event.fall)


PRESENTER = HillPresenter()
