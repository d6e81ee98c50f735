"""Where goods are kept, and the events that move them."""

from collections import Counter
from collections.abc import Iterator, Mapping

from domain.common import GoodsMoved, Holder
from domain.event import Steps, audience_of
from domain.imperium.model.reasons import Hindrance
from domain.imperium.model.terms import FUEL
from domain.imperium.state import Piece, State


def stock(owner: str) -> Holder:
    return Holder(owner)


def delivery(owner: str) -> Holder:
    return Holder(owner, "delivery")


def within(piece: Piece, kind: str) -> Holder:
    """A piece's `tank`, `cargo`, `freight`, `store` or `staff`."""
    return Holder(piece.owner, kind, piece.code)


def shift(
    good: str, amount: int, giver: Holder | None, taker: Holder | None, why: str, rule: str, cause: int = 0
) -> Steps[None]:
    """Goods are known to those who give and take them, and to nobody else."""
    if amount:
        yield GoodsMoved(
            good=good,
            amount=amount,
            why=why,
            giver=giver,
            taker=taker,
            rule=rule,
            cause=cause,
            audience=audience_of(giver.owner if giver else "", taker.owner if taker else ""),
        )


def in_stock(state: State, owner: str, good: str) -> int:
    return state.owners[owner].stock.get(good, 0)


def shortage(state: State, owner: str, good: str, needed: int, rule: str) -> Hindrance:
    root = state.owners[owner].marks.get(good, 0)
    return Hindrance("short_of", rule, root, good=good, needed=needed, held=in_stock(state, owner, good))


def require(state: State, owner: str, price: Mapping[str, int], rule: str) -> None:
    for good, needed in price.items():
        if in_stock(state, owner, good) < needed:
            raise shortage(state, owner, good, needed, rule)


def pay(owner: str, price: Mapping[str, int], why: str, rule: str, cause: int = 0) -> Steps[None]:
    for good, amount in price.items():
        yield from shift(good, amount, stock(owner), None, why, rule, cause)


def contents(piece: Piece) -> list[tuple[str, str, int]]:
    """All the goods in a piece, as the kind of holder, the good and the amount."""
    held = [
        ("tank", FUEL, piece.fuel),
        *(("cargo", good, amount) for good, amount in sorted(piece.cargo.items())),
        *(("freight", good, amount) for good, amount in sorted(piece.freight.items())),
        ("store", piece.resource, piece.stored),
        ("staff", "workers", piece.workers),
        ("staff", "guards", piece.guards),
    ]
    return [entry for entry in held if entry[2]]


def _everything(state: State) -> Iterator[tuple[str, str, int]]:
    for faction in state.owners.values():
        for good, amount in (*faction.stock.items(), *faction.deliveries.items()):
            yield faction.code, good, amount
    for piece in state.pieces.values():
        for _, good, amount in contents(piece):
            yield piece.owner, good, amount


def holdings(state: State) -> dict[tuple[str, str], int]:
    """By owner and good, wherever it is."""
    totals: Counter[tuple[str, str]] = Counter()
    for owner, good, amount in _everything(state):
        totals[owner, good] += amount
    return dict(totals)
