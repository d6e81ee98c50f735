"""One ship's entry in a fleet list, and what list rules need in order to judge it."""

import re
from typing import NamedTuple

from domain.authoring.gathering import report
from domain.fleet.model.profiles import Profile
from domain.fleet.scenario import Options, Ship
from domain.fleet.wording import TEXT
from domain.language import Phrase
from domain.schema import ScenarioError
from domain.text import fold


def forbid(options: Options, key: str, rule: str, why: Phrase) -> None:
    """Refuse the scenario in the name of `rule`, unless it waives that rule."""
    if rule not in options.waive:
        report(ScenarioError(key, TEXT("lists.forbidden", why=why, rule=rule)))


class Entry(NamedTuple):
    ship: Ship
    profile: Profile
    options: Options

    @property
    def key(self) -> str:
        return f"ships.{self.ship.id}"

    def is_class(self, *names: str) -> bool:
        """Whether the profile's name holds one of these, as whole words."""
        words = " ".join(re.findall(r"[^\W_]+", fold(self.profile.name)))
        return any(f" {name} " in f" {words} " for name in names)

    def forbid(self, rule: str, why: Phrase) -> None:
        forbid(self.options, self.key, rule, why)

    def priced(self, rule: str, stated: int | None, due: int) -> int:
        """The cost that `rule` fixes. A scenario that states another must waive the rule."""
        if stated is None or stated == due:
            return due
        self.forbid(rule, TEXT("lists.fixed_cost", due=due, stated=stated, rule=rule))
        return stated
