"""One owner's orders for one cycle, as they are drawn up."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from domain.imperium.model.places import parcel_of
from domain.imperium.model.terms import FUEL, MONEY
from domain.imperium.orders.forms import PLAYERS
from domain.language import Lang
from projections.imperium.view.shown import ImperiumBoard, PieceView

FAR = 10**6
_MAX_LINES = 400


class Plan:
    """`stock` is what the lines so far are expected to leave."""

    def __init__(self, view: ImperiumBoard, owner: str, cycle: int, lang: Lang = "fr") -> None:
        self.view = view
        self.geography = view.geography
        self.owner = owner
        self.cycle = cycle
        self.lang: Lang = lang
        self.me = view.owners[owner]
        self.stock = Counter(self.me.stock)
        self.deposits = self.me.deposits or {}
        self.lines: list[str] = []
        ordered = {order.piece for order in self.me.orders if order.cycle <= cycle}
        self.busy = {code for code, piece in view.pieces.items() if code in ordered or piece.name in ordered}
        self.own: dict[str, list[PieceView]] = defaultdict(list)
        self.deeds: list[PieceView] = []
        self.others: list[PieceView] = []
        self.built_on: dict[str, PieceView] = {}
        for piece in view.pieces.values():
            if piece.gone or piece.carrier:
                continue
            if piece.level:
                self.built_on[piece.at] = piece
            if piece.owner != owner:
                self.others.append(piece)
            elif not piece.at:
                self.deeds.append(piece)
            elif piece.status == "active":
                self.own[piece.type].append(piece)

    def idle(self, *types: str) -> list[PieceView]:
        """The pieces of these types that can act and have nothing to do yet."""
        return [
            piece
            for kind in types
            for piece in self.own[kind]
            if piece.code not in self.busy and (piece.level or piece.crew)
        ]

    def order(self, piece: PieceView, *orders: str, standing: bool = False) -> None:
        self.busy.add(piece.code)
        self._add(f"{self.cycle}{'+' * standing} {piece.code} {order}" for order in orders)

    def deal(self, verb: str, what: str, standing: bool = False) -> None:
        self._add([f"{self.cycle}{'+' * standing} {self.keyword(verb)} {what}"])

    def _add(self, lines: Iterable[str]) -> None:
        if len(self.lines) < _MAX_LINES:
            self.lines += lines

    def keyword(self, verb: str) -> str:
        return PLAYERS[verb].verb.spelled(self.lang)

    def go(self, unit: PieceView, *places: str) -> str:
        return " -> ".join(f"({place})" for place in (unit.at, *places))

    def distance(self, start: str, end: str) -> int:
        distance = self.geography.distance(start, end)
        return FAR if distance is None else distance

    def steps(self, unit: PieceView, start: str, end: str) -> int:
        """By the way that this unit would really take."""
        way = self.geography.way(start, end, by_rail=unit.type == "train")
        return FAR if way is None else len(way)

    def can_reach(self, unit: PieceView, place: str) -> bool:
        steps = self.steps(unit, unit.at, place)
        return steps < FAR and steps * unit.consumption <= unit.fuel and "immobile" not in unit.mishaps

    def nearest(self, place: str, pieces: Iterable[PieceView]) -> PieceView | None:
        """On the same board."""
        found = min(pieces, key=lambda piece: self.distance(place, piece.at), default=None)
        return found if found and self.distance(place, found.at) < FAR else None

    def parcels_around(self, centre: str, radius: int) -> list[str]:
        """The open parcels within a radius, nearest first."""
        parcel = parcel_of(centre)
        if parcel is None:
            return []
        body, span = self.geography.body_under(centre).name, range(-radius, radius + 1)
        around = (self.geography.parcel(body, parcel.column + x, parcel.row + y) for y in span for x in span)
        found = [place for place in around if place and self.distance(centre, place) <= radius]
        return sorted(
            (place for place in found if not self.geography.is_blocked(place)),
            key=lambda place: self.distance(centre, place),
        )

    @property
    def has_fuel_to_spare(self) -> bool:
        """Whether two cycles of hauling are paid for."""
        return self.stock[FUEL] >= 12 * (len(self.own["transporter"]) + 1)

    def afford(self, price: dict[str, int]) -> bool:
        """Set these goods aside, buying those that are missing; or else do nothing and say so."""
        missing = Counter(price) - self.stock
        if not set(missing) <= set(self.view.market):
            return False
        bill = sum(amount * self.view.market[good].asked for good, amount in missing.items())
        if bill + price.get(MONEY, 0) > self.stock[MONEY]:
            return False
        for good, amount in missing.items():
            self.deal("buy", f"{amount} {good}")
        self.stock.update(missing)
        self.stock.subtract(Counter(price) + Counter({MONEY: bill}))
        return True
