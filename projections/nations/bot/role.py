"""Which bot plays for whom."""

from random import Random

from domain.event import ORGANIZER
from domain.nations.state import State
from projections.nations.bot.nation import NationBot
from projections.nations.bot.organizer import OrganizerBot
from projections.roles import Bot, Bots


class NationsBots(Bots[State]):
    def bot(self, sender: str, random: Random) -> Bot:
        return OrganizerBot(random) if sender == ORGANIZER else NationBot(sender, random)
