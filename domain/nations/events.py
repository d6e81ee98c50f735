"""What can happen in a game of Nations. `owner` is always a nation's id."""

from typing import Literal

from domain.event import Event, Value
from domain.nations.model.values import Lot

Phase = Literal["waiting", "running", "paused", "ended"]
Arrival = Literal["starting", "raised", "adjusted"]
WorkLoss = Literal["demolished", "abandoned", "stormed", "razed", "adjusted"]
CouponUse = Literal["spent", "lapsed", "adjusted"]
ReserveUse = Literal["bought", "raised", "adjusted"]
BattleEnd = Literal["won", "stopped", "closed"]
AccordEnd = Literal["revoked", "left", "battle"]

# The game and its cards


class PhaseChanged(Event, frozen=True, kw_only=True):
    topic = "phase.changed"
    phase: Phase
    before: Phase


class NationTallied(Event, frozen=True, kw_only=True):
    """A nation's line in the final report. `zones` counts those where it stands alone."""

    topic = "nation.tallied"
    owner: str
    troops: int
    works: int
    zones: int
    goods: Lot


class DayBegan(Event, frozen=True, kw_only=True):
    topic = "day.began"
    day: str


class CouponsChanged(Event, frozen=True, kw_only=True):
    """`left` counts the coupons of this kind and day afterwards."""

    topic = "coupons.changed"
    owner: str
    kind: str
    day: str
    change: int
    left: int
    why: CouponUse


class SpecialUsed(Event, frozen=True, kw_only=True):
    topic = "special.used"
    owner: str


class SpecialDescribed(Event, frozen=True, kw_only=True):
    topic = "special.described"
    owner: str
    power: str
    note: str


class CardGiven(Event, frozen=True, kw_only=True):
    topic = "card.given"
    owner: str
    holder: str
    before: str


class GemGiven(Event, frozen=True, kw_only=True):
    topic = "gem.given"
    number: int
    holder: str


class FeudChanged(Event, frozen=True, kw_only=True):
    topic = "feud.changed"
    owner: str
    enemy: str
    active: bool


class AdjustmentMade(Event, frozen=True, kw_only=True):
    """The organizer's reason. It causes the change itself."""

    topic = "adjustment.made"
    reason: str


# Pieces


class TroopsPlaced(Event, frozen=True, kw_only=True):
    topic = "troops.placed"
    owner: str
    zone: str
    troops: Lot
    why: Arrival


class TroopsRemoved(Event, frozen=True, kw_only=True):
    topic = "troops.removed"
    owner: str
    zone: str
    troops: Lot


class TroopsMoved(Event, frozen=True, kw_only=True):
    topic = "troops.moved"
    owner: str
    origin: str
    destination: str
    troops: Lot
    why: Literal["march", "charge"]


class TollCharged(Event, frozen=True, kw_only=True):
    """`groups` are the numbers of troops whose crossing was rounded together."""

    topic = "toll.charged"
    owner: str
    groups: tuple[int, ...]
    toll: int


class WorkBuilt(Event, frozen=True, kw_only=True):
    topic = "work.built"
    owner: str
    zone: str
    work: str
    why: Arrival


class WorkLost(Event, frozen=True, kw_only=True):
    """`by` is the nation that stormed or razed it."""

    topic = "work.lost"
    owner: str
    zone: str
    work: str
    why: WorkLoss
    by: str = ""


class ReserveChanged(Event, frozen=True, kw_only=True):
    topic = "reserve.changed"
    owner: str
    kind: str
    change: int
    why: ReserveUse


# Battles


class BattleOpened(Event, frozen=True, kw_only=True):
    """`chargers` lost their discipline. `garrisoned`: the zone's citadel has its three troops."""

    topic = "battle.opened"
    zone: str
    attacker: str
    defender: str
    chargers: tuple[str, ...] = ()
    garrisoned: bool = False


class Bonus(Value, frozen=True):
    piece: str
    value: int
    rule: str


class Side(Value, frozen=True):
    """One nation in one throw. An `idle_citadel` is its own, but short of a garrison."""

    nation: str
    power: int
    dice: int
    bonuses: tuple[Bonus, ...] = ()
    wins_ties: bool = False
    idle_citadel: bool = False
    faces: tuple[int, ...] = ()
    source: Literal["server", "table", "both"] = "server"
    score: int = 0


class RoundTied(Event, frozen=True, kw_only=True):
    topic = "round.tied"
    zone: str
    number: int
    attacker: Side
    defender: Side


class RoundFought(Event, frozen=True, kw_only=True):
    topic = "round.fought"
    zone: str
    number: int
    attacker: Side
    defender: Side
    winner: str
    loser: str
    casualty: str


class StopDeclared(Event, frozen=True, kw_only=True):
    """One of two chargers is ready to stop."""

    topic = "stop.declared"
    owner: str
    zone: str


class BattleEnded(Event, frozen=True, kw_only=True):
    topic = "battle.ended"
    zone: str
    attacker: str
    defender: str
    why: BattleEnd
    winner: str = ""


class TargetChosen(Event, frozen=True, kw_only=True):
    topic = "target.chosen"
    owner: str
    kind: str


# Discipline


class EncounterEvent(Event, frozen=True, kw_only=True):
    """`owner` is the newcomer. All but `encounter.arose` concern the first encounter of the queue."""

    owner: str
    zone: str
    enemy: str
    enemy_zone: str


class EncounterArose(EncounterEvent, frozen=True, kw_only=True):
    topic = "encounter.arose"


class ChargeAwaited(EncounterEvent, frozen=True, kw_only=True):
    topic = "charge.awaited"
    chargers: tuple[str, ...]
    suggested: str


class EncounterEnded(EncounterEvent, frozen=True, kw_only=True):
    topic = "encounter.ended"
    why: Literal["calm", "charge", "gone", "battle"]


class DisciplineTested(Event, frozen=True, kw_only=True):
    """A lone hero throws nothing: his `face` is 0."""

    topic = "discipline.tested"
    owner: str
    zone: str
    enemy: str
    face: int
    bonus: int
    needed: int
    passed: bool


# Production and trade


class ProductionTicked(Event, frozen=True, kw_only=True):
    topic = "production.ticked"
    number: int
    sites: int


class SiteOpened(Event, frozen=True, kw_only=True):
    topic = "site.opened"
    zone: str
    good: str
    ticks: int | None = None


class SiteClosed(Event, frozen=True, kw_only=True):
    """`index` is its place among the zone's sites."""

    topic = "site.closed"
    zone: str
    good: str
    index: int


class PileHarvested(Event, frozen=True, kw_only=True):
    """`pile` is what lay there before. `accords` names the other nations there, which had all agreed."""

    topic = "pile.harvested"
    owner: str
    zone: str
    goods: Lot
    pile: Lot
    accords: tuple[str, ...] = ()


class AccordGiven(Event, frozen=True, kw_only=True):
    topic = "accord.given"
    owner: str
    zone: str
    to: str


class AccordEnded(Event, frozen=True, kw_only=True):
    topic = "accord.ended"
    owner: str
    zone: str
    to: str
    why: AccordEnd


class GiftMade(Event, frozen=True, kw_only=True):
    topic = "gift.made"
    owner: str
    to: str
    goods: Lot


class GoodsRefined(Event, frozen=True, kw_only=True):
    topic = "goods.refined"
    owner: str
    raw: Lot
    products: Lot


class OfferMade(Event, frozen=True, kw_only=True):
    topic = "offer.made"
    offer: str
    owner: str
    to: str
    goods: Lot
    wanted: Lot


class OfferClosed(Event, frozen=True, kw_only=True):
    topic = "offer.closed"
    offer: str
    owner: str
    to: str
    why: Literal["accepted", "withdrawn", "declined"]
