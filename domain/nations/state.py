"""The state of a game of Nations. A field named `since` holds the position of the event behind a thing."""

from msgspec import Struct

from domain.nations.events import Phase, Side
from domain.nations.model.values import DAYS, HERO, UNDATED, Lot
from domain.nations.orders.dialect import DIALECT
from domain.nations.orders.words import good_names
from domain.nations.scenario import Gem, Options, Scenario
from domain.text import fold


class Site(Struct):
    good: str
    passing: bool = False
    ticks_left: int | None = None


class Work(Struct):
    owner: str
    kind: str
    since: int


class Battle(Struct, kw_only=True):
    attacker: str
    defender: str
    chargers: tuple[str, ...]
    garrisoned: bool
    since: int
    idle_from: int
    rounds: int = 0
    tie: tuple[Side, Side] | None = None
    """The two sides of a round that a tie has left open."""
    stopping: str = ""

    @property
    def sides(self) -> tuple[str, str]:
        return self.attacker, self.defender

    @property
    def leaders(self) -> tuple[str, ...]:
        """Who may call a round, and must stop for the battle to end."""
        return self.chargers or (self.attacker,)


class Accord(Struct):
    giver: str
    to: str
    since: int


class Zone(Struct, kw_only=True):
    kind: str
    adjacent: tuple[str, ...]
    spot: tuple[float, float] | None
    sites: list[Site]
    pile: Lot = {}
    stacks: dict[str, Lot] = {}
    """By nation. An empty stack is not kept."""
    arrivals: dict[str, int] = {}
    """By nation, the position of the event that last brought troops to its stack."""
    work: Work | None = None
    battle: Battle | None = None
    accords: list[Accord] = []
    last_battle: int = 0
    last_harvest: int = 0
    last_supply: int = 0
    """The positions of the events that last ended a battle here, harvested the pile and added to it."""

    def power(self, nation: str) -> int:
        return sum(self.stacks.get(nation, {}).values())

    def present(self) -> list[str]:
        """The nations that have troops or a work here."""
        return sorted({*self.stacks, *([self.work.owner] if self.work else [])})

    def work_of(self, nation: str) -> str | None:
        return self.work.kind if self.work and self.work.owner == nation else None

    def accord(self, giver: str, to: str) -> Accord | None:
        return next((accord for accord in self.accords if (accord.giver, accord.to) == (giver, to)), None)


class Nation(Struct, kw_only=True):
    holder: str
    issued_to: str
    """The holder whom the scenario or the organizer last named, as opposed to a player's `givecard`."""
    home: tuple[str, ...]
    special: str
    coupons: dict[str, Lot]
    """By kind, then by day."""
    enemies: list[str]
    former_holders: list[str] = []
    goods: Lot = {}
    reserve: Lot = {}
    target: str = ""

    def is_held_by(self, person: str) -> bool:
        return bool(person) and fold(person) == fold(self.holder)

    def is_with_its_own(self) -> bool:
        """If not, whoever speaks for the nation may be the one who gave the card away."""
        return self.is_held_by(self.issued_to)


class Encounter(Struct, kw_only=True):
    """It waits for its tests or, once it has `chargers`, for the organizer to choose the field."""

    newcomer: str
    zone: str
    enemy: str
    enemy_zone: str
    since: int
    chargers: tuple[str, ...] = ()
    suggested: str = ""

    @property
    def stacks(self) -> tuple[tuple[str, str], tuple[str, str]]:
        return (self.newcomer, self.zone), (self.enemy, self.enemy_zone)


class Offer(Struct):
    giver: str
    to: str
    goods: Lot
    wanted: Lot
    since: int


class State(Struct, kw_only=True):
    options: Options
    costs: dict[str, Lot]
    raw_of: dict[str, str]
    """The raw good behind each refined one."""
    zones: dict[str, Zone]
    nations: dict[str, Nation]
    gems: list[Gem]
    zone_names: dict[str, str]
    nation_names: dict[str, str]
    good_names: dict[str, str]
    phase: Phase = "waiting"
    phase_from: int = 0
    day: str = DAYS[0]
    encounters: list[Encounter] = []
    offers: dict[str, Offer] = {}

    def hero_zone(self, nation: str) -> str | None:
        return next((name for name, zone in self.zones.items() if HERO in zone.stacks.get(nation, ())), None)

    def citadel_zone(self, nation: str) -> str | None:
        return next((name for name, zone in self.zones.items() if zone.work_of(nation) == "citadel"), None)

    def may_read_gem(self, gem: Gem) -> tuple[str, ...]:
        """Its holder's nations. A card merely handed to that holder does not count beside their own."""
        cards = tuple(name for name, nation in self.nations.items() if nation.is_held_by(gem.holder))
        return tuple(name for name in cards if self.nations[name].is_with_its_own()) or cards

    def troops(self, nation: str) -> int:
        return sum(zone.power(nation) for zone in self.zones.values())

    def works(self, nation: str) -> int:
        return sum(zone.work_of(nation) is not None for zone in self.zones.values())

    def zones_held(self, nation: str) -> int:
        return sum(len(zone.stacks) == 1 and nation in zone.stacks for zone in self.zones.values())

    def valid_days(self) -> tuple[str, ...]:
        """The days whose coupons are good now, in the order in which they are spent."""
        earlier = DAYS[: DAYS.index(self.day)] if self.options.coupon_carry_over else ()
        return (*earlier, self.day, UNDATED)

    def has_lapsed(self, day: str) -> bool:
        return day not in self.valid_days() and DAYS.index(day) < DAYS.index(self.day)

    def usable_coupons(self, nation: str, kind: str) -> int:
        return sum(self.nations[nation].coupons[kind].get(day, 0) for day in self.valid_days())


def new_state(scenario: Scenario) -> State:
    raw_of = {product: raw for raw, row in scenario.products.items() for product in row}
    zones = {
        zone.id: Zone(
            kind=zone.kind,
            adjacent=zone.adjacent,
            spot=None if zone.x is None or zone.y is None else (zone.x, zone.y),
            sites=[Site(good) for good in zone.sites],
        )
        for zone in scenario.zones
    }
    nations = {
        nation.id: Nation(
            holder=nation.holder,
            issued_to=nation.holder,
            home=nation.home,
            special=nation.special,
            coupons={
                "action": {day: count for day, count in nation.coupons.action.items() if count},
                "special": {day: count for day, count in nation.coupons.special.items() if count},
            },
            enemies=sorted(b if a == nation.id else a for a, b in scenario.feuds if nation.id in (a, b)),
        )
        for nation in scenario.nations
    }
    return State(
        options=scenario.options,
        costs={piece: dict(cost) for piece, cost in scenario.costs.items()},
        raw_of=raw_of,
        zones=zones,
        nations=nations,
        gems=list(scenario.gems),
        zone_names=DIALECT.keyed(zones),
        nation_names=DIALECT.keyed(nations),
        good_names=good_names(raw_of),
    )
