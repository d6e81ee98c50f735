"""Each player gets an admiral. The organizer has nothing to send."""

from random import Random

from domain.event import ORGANIZER
from domain.fleet.state import State
from projections.fleet.bot.admiral import Admiral
from projections.roles import Bot, Bots


class FleetBots(Bots[State]):
    def bot(self, sender: str, random: Random) -> Bot | None:
        return None if sender == ORGANIZER else Admiral(sender, random)
