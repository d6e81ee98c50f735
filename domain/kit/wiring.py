"""A ruleset in the common layout, whose parts are each imported when they are first used."""

from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from domain.commands import TransmissionReceived
from domain.dice import Dice
from domain.event import Steps
from domain.game import Game, S
from domain.ruleset import Evolvers, Ruleset, ScenarioT

if TYPE_CHECKING:
    from domain.amending.amender import Amender
    from domain.authoring.guide import Guide


class WiredRuleset(Ruleset[S, ScenarioT]):
    """Each part is found from the package of the ruleset's module. Showing a cached board needs none."""

    @cached_property
    def evolvers(self) -> Evolvers[S]:  # type: ignore[override]
        return cast("Evolvers[S]", self._module("evolvers").EVOLVERS)

    def scenario_guide(self) -> "Guide[ScenarioT]":
        return cast("Guide[ScenarioT]", self._module("preparing.guide").GUIDE)

    def amender(self) -> "Amender[S, ScenarioT]":
        return cast("Amender[S, ScenarioT]", self._module("amending.amender").AMENDER)

    def transmit(self, game: Game[S], transmission: TransmissionReceived, dice: Dice) -> Steps[None]:
        return cast("Steps[None]", self._answering.transmit(game, transmission, dice))

    @cached_property
    def _answering(self) -> Any:
        return self._module("orders.answering")

    def _module(self, name: str) -> Any:
        return import_module(f"..{name}", type(self).__module__)
