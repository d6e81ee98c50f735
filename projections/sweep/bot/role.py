"""A bot for each player. The organizer needs none."""

from random import Random

from domain.event import ORGANIZER
from domain.sweep.state import State
from projections.roles import Bot, Bots
from projections.sweep.bot.set_up import SweepBot


class SweepBots(Bots[State]):
    def bot(self, sender: str, random: Random) -> Bot | None:
        return None if sender == ORGANIZER else SweepBot(sender, random)
