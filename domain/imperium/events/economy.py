"""Production, energy, building and the market. The goods themselves move in `goods.moved` events."""

from domain.event import Event
from domain.imperium.events.pieces import PieceEvent
from domain.imperium.state import Draw, Rank, Yard


class ProductionTicked(Event, frozen=True, kw_only=True):
    topic = "production.ticked"
    number: int


class RiotFlared(PieceEvent, frozen=True, kw_only=True):
    topic = "riot.flared"
    population: int
    control: int


class OutputYielded(PieceEvent, frozen=True, kw_only=True):
    """Of `amount`, `lost` did not fit in `storage`. `deposit` is what remains, if the output drains one."""

    topic = "output.yielded"
    at: str
    good: str
    level: int
    working_level: int
    amount: int
    lost: int
    storage: int
    deposit: int | None = None


class OutputMissed(PieceEvent, frozen=True, kw_only=True):
    """`why` is `riot`, `sabotage`, `no_workers` or `exhausted`. `amount` is the output at full level."""

    topic = "output.missed"
    good: str
    amount: int
    why: str


class EnergyPooled(Event, frozen=True, kw_only=True):
    """The organizer's alone, since it adds up private orders."""

    topic = "energy.pooled"
    free: int
    promethium: int
    energy: int


class EnergyDrawn(PieceEvent, frozen=True, kw_only=True):
    """The organizer's alone. A request that comes short lists the last of those served `ahead` of it."""

    topic = "energy.drawn"
    rank: Rank
    wanted: int
    granted: int
    left: int
    ahead: tuple[Draw, ...] = ()


class GoodsRefined(PieceEvent, frozen=True, kw_only=True):
    """`used` of `resource` became `made` of `good`.

    With fewer than `asked`, `limit` says why: `output`, `resource` or `energy`.
    """

    topic = "goods.refined"
    resource: str
    good: str
    asked: int
    used: int
    made: int
    limit: str = ""


class ParcelClaimed(PieceEvent, frozen=True, kw_only=True):
    """An attempt to build from a deed, with the materials in `stock` at that instant."""

    topic = "parcel.claimed"
    at: str
    rank: Rank
    cost: int
    stock: dict[str, int]


class BuildingRaised(PieceEvent, frozen=True, kw_only=True):
    """At level 1 it is new. `cost` is in each of the three materials."""

    topic = "building.raised"
    kind: str
    at: str
    rank: Rank
    level: int
    hull: int
    cost: int
    yard: Yard | None = None


class BuildingConverted(PieceEvent, frozen=True, kw_only=True):
    """`former` is "" when a new mine takes the resource of its deposit."""

    topic = "building.converted"
    former: str
    resource: str
    cost: int


class GoodsTraded(Event, frozen=True, kw_only=True):
    """`amount` is negative for a sale. `price` is for each."""

    topic = "goods.traded"
    owner: str
    good: str
    amount: int
    price: int


class LotSold(Event, frozen=True, kw_only=True):
    """The market no longer lists it. The buyer is not named."""

    topic = "lot.sold"
    lot: str
    price: int


class PriceMoved(Event, frozen=True, kw_only=True):
    """The Administratum now pays `paid` and asks `asked`. The other figures are those of a `Quote`."""

    topic = "price.moved"
    good: str
    paid: int
    asked: int
    price: int
    par: int
    floor: int
    ceiling: int
