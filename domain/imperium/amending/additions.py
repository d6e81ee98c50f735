"""What an amendment brings that the scenario did not have."""

from operator import attrgetter

from msgspec.structs import replace

from domain.amending.amender import added
from domain.imperium.scenario import Scenario

_CODE = attrgetter("code")


def additions(old: Scenario, new: Scenario) -> Scenario:
    """`new`, with only its new owners, bodies, deposits, pieces and lots."""
    return replace(
        new,
        owners=tuple(added(old.owners, new.owners, _CODE)),
        bodies=tuple(added(old.bodies, new.bodies, attrgetter("name"))),
        deposits=tuple(added(old.deposits, new.deposits, attrgetter("at", "resource"))),
        units=tuple(added(old.units, new.units, _CODE)),
        buildings=tuple(added(old.buildings, new.buildings, _CODE)),
        lots=tuple(added(old.lots, new.lots, _CODE)),
    )
