"""Imperium's `Organizing`."""

from domain.imperium.state import Imperium, State
from domain.language import Lang
from projections.imperium.organizing.compensation import compensation
from projections.imperium.organizing.drafter import ImperiumDrafter
from projections.imperium.organizing.supplies import alerts, shortages
from projections.roles import Organizing


class ImperiumOrganizing(Organizing[State]):
    compensation = staticmethod(compensation)
    shortages = staticmethod(shortages)

    def alerts(self, game: Imperium, now: int, lang: Lang) -> list[tuple[str, str]]:
        return alerts(game, lang)

    def drafter(self) -> type[ImperiumDrafter]:
        return ImperiumDrafter
