"""Leadership, re-rolls and special orders."""

from domain.fleet.events.base import FleetEvent, Modifier
from domain.fleet.model.battle import Battle
from domain.fleet.model.codes import Purpose
from domain.fleet.model.pieces import Order


class LeadershipSet(FleetEvent, frozen=True, kw_only=True):
    topic = "leadership.set"
    unit: str
    ships: tuple[str, ...]
    leadership: int

    def apply(self, battle: Battle, position: int) -> None:
        for name in self.ships:
            battle.ships[name].leadership = self.leadership


class LeadershipTested(FleetEvent, frozen=True, kw_only=True):
    """`needed` is the highest total that passes. A defence passes with no dice.

    `against` is the order tried, or the attacker, target or phenomenon at issue.
    """

    topic = "leadership.tested"
    unit: str
    purpose: Purpose
    against: str
    leadership: int
    modifiers: tuple[Modifier, ...]
    needed: int
    dice: tuple[int, ...]
    passed: bool
    rerolled: bool = False

    def apply(self, battle: Battle, position: int) -> None:
        battle.tests[f"{self.purpose}/{self.unit}/{self.against}"] = self.passed


class RerollSpent(FleetEvent, frozen=True, kw_only=True):
    topic = "reroll.spent"
    unit: str
    flagship: str
    left: int

    def apply(self, battle: Battle, position: int) -> None:
        battle.sides[self.owner].rerolls[self.flagship] -= 1


class RerollsLost(FleetEvent, frozen=True, kw_only=True):
    topic = "rerolls.lost"
    ship: str
    count: int

    def apply(self, battle: Battle, position: int) -> None:
        battle.sides[self.owner].rerolls[self.ship] = 0


class OrderTaken(FleetEvent, frozen=True, kw_only=True):
    """`kept` holds the earlier orders that stay in force beside it (FLT-2)."""

    topic = "order.taken"
    unit: str
    ships: tuple[str, ...]
    order: Order
    kept: tuple[Order, ...] = ()

    def apply(self, battle: Battle, position: int) -> None:
        for ship in map(battle.ships.__getitem__, self.ships):
            ship.orders = [*self.kept, self.order]
            ship.causes["order"] = position
            if self.order == "brace":
                ship.braced_in = battle.player_turn


class OrderEnded(FleetEvent, frozen=True, kw_only=True):
    topic = "order.ended"
    ship: str
    order: Order

    def apply(self, battle: Battle, position: int) -> None:
        ship = battle.ships[self.ship]
        ship.orders.remove(self.order)
        if not ship.orders:
            ship.causes.pop("order", None)


class OrdersClosed(FleetEvent, frozen=True, kw_only=True):
    topic = "orders.closed"

    def apply(self, battle: Battle, position: int) -> None:
        battle.orders_closed = True


class SpeedBoosted(FleetEvent, frozen=True, kw_only=True):
    """All Ahead Full. `ram` is the target, if one was named and the test passed."""

    topic = "speed.boosted"
    unit: str
    ships: tuple[str, ...]
    boost: int
    ram: str = ""

    def apply(self, battle: Battle, position: int) -> None:
        for name in self.ships:
            tally = battle.ships[name].tally
            tally.boost, tally.ram = self.boost, self.ram


class OrdnanceReloaded(FleetEvent, frozen=True, kw_only=True):
    topic = "ordnance.reloaded"
    unit: str
    ships: tuple[str, ...]

    def apply(self, battle: Battle, position: int) -> None:
        for name in self.ships:
            battle.ships[name].empty = []


class OrdnanceExhausted(FleetEvent, frozen=True, kw_only=True):
    topic = "ordnance.exhausted"
    unit: str
    ships: tuple[str, ...]

    def apply(self, battle: Battle, position: int) -> None:
        for name in self.ships:
            battle.ships[name].out_of_ordnance = True


class SquadronLeft(FleetEvent, frozen=True, kw_only=True):
    topic = "squadron.left"
    ship: str
    squadron: str

    def apply(self, battle: Battle, position: int) -> None:
        ship = battle.ships[self.ship]
        battle.squadrons[self.squadron].remove(self.ship)
        ship.squadron, ship.left_squadron, ship.orders = "", True, []


class StandbyEnded(FleetEvent, frozen=True, kw_only=True):
    topic = "standby.ended"
    ship: str

    def apply(self, battle: Battle, position: int) -> None:
        battle.ships[self.ship].standby = False


class ShipMaterialised(FleetEvent, frozen=True, kw_only=True):
    topic = "ship.materialised"
    ship: str

    def apply(self, battle: Battle, position: int) -> None:
        battle.ships[self.ship].spectral = False
