"""Gifts, cessions and captures (IMP-11, IMP-44)."""

from domain.common import Holder
from domain.event import PUBLIC, Steps, audience_of
from domain.imperium.events.pieces import PieceTransferred
from domain.imperium.model.reasons import Hindrance
from domain.imperium.model.sight import witnesses
from domain.imperium.orders.order import Cede, Give
from domain.imperium.rules.cycle.queue import ignored
from domain.imperium.rules.economy.goods import contents, require, shift, stock, within
from domain.imperium.rules.turn import check_ashore, check_present
from domain.imperium.state import Piece, State, Waiting

_GOODS_WHY = {"ceded": "ceded", "boarded": "captured", "story": "story"}


def give(state: State, waiting: Waiting, order: Give) -> Steps[None]:
    require(state, waiting.owner, {order.good: order.amount}, "IMP-11")
    yield from shift(order.good, order.amount, stock(waiting.owner), stock(order.to), "given", "IMP-11")


def cede(state: State, waiting: Waiting, order: Cede) -> Steps[None]:
    piece = state.pieces[order.piece]
    check_present(piece, waiting.owner)
    check_ashore(piece)
    yield from transfer(state, piece, order.to, "ceded", "IMP-11", by=waiting)


def transfer(
    state: State, piece: Piece, to: str, why: str, rule: str, boarder: str = "", by: Waiting | None = None
) -> Steps[None]:
    """All that is aboard goes with the piece. Its former owner's orders lapse, other than `by`."""
    former, seen_by = piece.owner, witnesses(piece)
    position = yield PieceTransferred(
        owner=to,
        piece=piece.code,
        former=former,
        why=why,
        boarder=boarder,
        rule=rule,
        audience=PUBLIC if seen_by == PUBLIC else audience_of(to, *seen_by),
    )
    if former == to:
        return
    for kind, good, amount in contents(piece):
        giver = Holder(former, kind, piece.code)
        yield from shift(good, amount, giver, within(piece, kind), _GOODS_WHY[why], rule, position)
    for waiting in [state.orders[key] for key in piece.orders]:
        if waiting is not by:
            yield ignored(waiting, Hindrance("changed_hands", "IMP-9", position, piece=piece.code))
    for code in piece.passengers:
        yield from transfer(state, state.pieces[code], to, why, rule)
