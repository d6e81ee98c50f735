"""Withdrawing orders by their receipt's number: `ANNULER 12.3` and `ANNULER 12` (IMP-11)."""

from domain.budget import spend
from domain.imperium.orders.order import CancelOrder
from domain.imperium.state import Imperium, Rank, State, Waiting


def running_patrols(state: State, owner: str) -> list[Waiting]:
    """The orders that have left the queue and still move a piece, as far as their sender knows."""
    sources = (piece.patrol.source for piece in state.pieces.values() if piece.patrol)
    return [it for it in sources if it.owner == owner and not it.forged and not it.standing]


def named_by(game: Imperium, sender: str, cycle: int, order: CancelOrder) -> list[Waiting]:
    """A line for a later cycle spares what runs before it, so that it cannot get round a deadline."""
    state = game.state
    sent = [*_queued(state, sender, order), *running_patrols(state, sender)]
    return [
        waiting
        for waiting in sent
        if waiting.owner == sender and not waiting.forged
        if waiting.rank.receipt == order.receipt and order.line in (0, waiting.rank.line)
        if _runs_from(game, waiting, cycle)
    ]


def _queued(state: State, sender: str, order: CancelOrder) -> list[Waiting]:
    own = [piece for piece in state.pieces.values() if piece.owner == sender]
    if order.line:
        keys = [Rank(order.receipt, order.line).key]
    else:
        keys = [*state.owners[sender].orders, *(key for piece in own for key in piece.orders)]
    found = [state.orders[key] for key in keys if key in state.orders]
    spend(len(own) + sum(waiting.owner == sender and not waiting.forged for waiting in found))
    return found


def _runs_from(game: Imperium, waiting: Waiting, cycle: int) -> bool:
    if waiting.standing:
        return waiting.until is None or cycle <= waiting.until
    return cycle <= max(waiting.cycle, game.cycle)
