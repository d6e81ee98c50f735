"""Bots playing a game through the referee, by text, like anybody else."""

from collections.abc import Callable, Iterator
from random import Random

from domain.chance import derive
from domain.decide import advance_refusal
from domain.event import ORGANIZER
from domain.language import Declined
from domain.viewer import viewer_of
from projections.game_view import GameView
from projections.presenter import Bot
from server.wording import TEXT
from server.writing.referee import Referee

MAX_ROUNDS_A_CYCLE = 2_000
BOT_ACCESS = "bot"


class Bots:
    """Their choices follow from the game's seed, so a seeded game plays the same way twice."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._bots: dict[str, Bot] = {}
        self._seat_bots()
        self._turn_order = Random(derive(referee.chance.salt_secret, f"bots {referee.game.cycle}"))

    def _seat_bots(self) -> None:
        """Amendments bring owners, and retire others."""
        referee, seated = self._referee, self._bots
        self._bots = {}
        for sender in (ORGANIZER, *referee.game.playing):
            seed = derive(referee.chance.salt_secret, f"bot {sender} {referee.game.cycle}")
            if bot := seated.get(sender) or referee.history.presenter.bot(sender, Random(seed)):
                self._bots[sender] = bot

    def play_cycle(self) -> Iterator[str]:
        """Play until the open cycle closes. After each command, yield its sender, or "" for the advance."""
        referee, cycle = self._referee, self._referee.game.cycle
        self._seat_bots()
        for _ in range(MAX_ROUNDS_A_CYCLE):
            anybody_sent = False
            # Rank goes by order of receipt, so no seat may always be first.
            for sender in self._turn_order.sample(list(self._bots), len(self._bots)):
                if referee.game.cycle != cycle or referee.game.ended:
                    return
                if text := self._bots[sender].orders(self._view(sender).board()):
                    referee.transmit(sender, text, access=BOT_ACCESS)
                    anybody_sent = True
                    yield sender
            if not anybody_sent:
                break
        if referee.game.cycle == cycle and not referee.game.ended:
            if refusal := advance_refusal(referee.history.ruleset, referee.game):
                raise Declined(TEXT("bots.stuck", refusal=refusal))
            referee.advance(access=BOT_ACCESS)
            yield ""

    def play(self, cycles: int, after_cycle: Callable[[], object] = lambda: None) -> None:
        """Play that many cycles, or to the end of the game if it comes first."""
        for _ in range(cycles):
            if self._referee.game.ended:
                return
            for _sender in self.play_cycle():
                pass
            after_cycle()

    def _view(self, sender: str) -> GameView:
        return GameView(self._referee.history, viewer_of(sender))
