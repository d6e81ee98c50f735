"""What an amendment may do to a battle, and how it is done."""

from collections.abc import Iterator
from operator import attrgetter
from types import MappingProxyType

from domain.amending.amender import Amender, added, keys_of
from domain.event import Steps
from domain.fleet.amending.closing import closing_position
from domain.fleet.model.opening import new_battle
from domain.fleet.model.pieces import Ship
from domain.fleet.rules.sequence.setup import crews, leadership_set, rating_of
from domain.fleet.scenario import Options, Scenario
from domain.fleet.state import State
from domain.fleet.wording import TEXT
from domain.game import Game
from domain.language import Phrase

_ID = attrgetter("id")


class FleetAmender(Amender[State, Scenario]):
    identities = MappingProxyType({"commanders": ("ship", "name"), "ordnance": ("owner", "at")})
    derived = ("fitted",)
    may_add = ("ships.*", "squadrons.*", "commanders.*")
    may_change = (
        *("profiles", "phenomena", "criticals", "catastrophes"),
        *keys_of("options", Options.__struct_fields__, but=["first"]),
        *keys_of("table", ("sunward", "glare", "flares", "radiation")),
        *keys_of("players.*", ("name", "colour")),
        *keys_of("ships.*", ("name", "profile", "upgrades")),
    )
    public = Scenario.__struct_fields__

    def busy(self, game: Game[State]) -> Phrase | None:
        """An answer runs its command again, on the battle as it was before."""
        prompt = game.state.prompt
        return TEXT("amending.prompt_open", owner=prompt.owner) if prompt else None

    def obstacles(self, game: Game[State], old: Scenario, new: Scenario) -> Iterator[Phrase]:
        battle, fresh = game.state.battle, new_battle(new)
        coming = [ship for ship in fresh.ships.values() if ship.id not in battle.ships]
        for ship in coming:
            if ship.status == "undeployed" and battle.step != "deployment":
                yield TEXT("amending.no_place", ship=ship.id)
            if ship.id in battle.ordnance or ship.id in battle.blasts:
                yield TEXT("amending.name_taken", name=ship.id)
        for unit, ships in crews(coming).items():
            if not rating_of(fresh, ships):
                yield TEXT("amending.no_leadership", unit=unit)
        for commander in fresh.commanders:
            if commander.ship in battle.ships and commander not in battle.commanders:
                yield TEXT("amending.late_commander", ship=commander.ship)

    def apply(self, game: Game[State], old: Scenario, new: Scenario) -> None:
        battle, fresh = game.state.battle, new_battle(new)
        battle.table, battle.options, battle.features = fresh.table, fresh.options, fresh.features
        battle.criticals, battle.catastrophes = fresh.criticals, fresh.catastrophes
        battle.commanders, battle.spellings = fresh.commanders, fresh.spellings
        for name, side in fresh.sides.items():
            battle.sides[name].name = side.name
            battle.sides[name].rerolls |= {
                ship: count for ship, count in side.rerolls.items() if ship and ship not in battle.ships
            }
        for name, ship in fresh.ships.items():
            _refit(battle.ships.setdefault(name, ship), ship)
        for squadron in added(old.squadrons, new.squadrons, _ID):
            battle.squadrons[squadron.id] = list(squadron.ships)

    def bring_in(self, game: Game[State], old: Scenario, new: Scenario) -> Steps[None]:
        battle = game.state.battle
        coming = [battle.ships[ship.id] for ship in added(old.ships, new.ships, _ID)]
        for unit, ships in crews(coming).items():
            yield leadership_set(battle, unit, ships, rating_of(battle, ships))

    def closing_position(self, game: Game[State], scenario: Scenario) -> Scenario:
        return closing_position(game.state.battle, scenario)


def _refit(ship: Ship, fresh: Ship) -> None:
    """It keeps the damage that it had. A lower profile does not wreck it."""
    ship.hits = ship.hits and max(1, ship.hits + fresh.profile.hits - ship.profile.hits)
    ship.name, ship.profile = fresh.name, fresh.profile


AMENDER = FleetAmender()
