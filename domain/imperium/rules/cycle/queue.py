"""Reading the queue of waiting orders."""

from domain.budget import OWNER_STEPS
from domain.event import NOBODY, Audience
from domain.imperium.events.orders import OrderAdvanced, OrderHeld, OrderIgnored, OrderWithdrawn, of_order
from domain.imperium.model.reasons import Hindrance
from domain.imperium.orders.order import Assign, Move, Patrol, Ram, Warp, form_of
from domain.imperium.state import State, Waiting

JOURNEYS = (Move, Patrol, Ram, Warp, Assign)
"""The orders that take a piece somewhere else."""


def known_orders(state: State, owner: str) -> list[Waiting]:
    """The orders that an owner believes to be waiting, by rank."""
    orders = (waiting for waiting in state.orders.values() if waiting.owner == owner and not waiting.forged)
    return sorted(orders, key=lambda waiting: (waiting.time, waiting.rank.receipt, waiting.rank.line))


def is_for(waiting: Waiting, cycle: int) -> bool:
    """Whether its sender counts it among the orders of a cycle."""
    if waiting.standing:
        return waiting.cycle <= cycle and (waiting.until is None or cycle <= waiting.until)
    return waiting.cycle == cycle


def is_due(waiting: Waiting, cycle: int) -> bool:
    return waiting.due <= cycle and waiting.last_run != cycle and not waiting.dropped


def told_of(waiting: Waiting) -> Audience:
    """Nobody is told what becomes of a forged order: its supposed sender would learn of it."""
    return NOBODY if waiting.forged else (waiting.owner,)


def ignored(waiting: Waiting, hindrance: Hindrance, partly: bool = False) -> OrderIgnored:
    return OrderIgnored(
        **of_order(waiting),
        form=form_of(waiting.order),
        reason=hindrance.reason,
        details=dict(hindrance.details),
        partly=partly,
        final=waiting.standing and hindrance.reason in ("piece_gone", "changed_hands", "lot_sold"),
        rule=hindrance.rule,
        cause=waiting.position,
        also=hindrance.roots,
        audience=told_of(waiting),
    )


def withdrawn(waiting: Waiting, why: str, rule: str, until: int | None = None) -> OrderWithdrawn:
    return OrderWithdrawn(
        **of_order(waiting),
        why=why,
        until=until,
        rule=rule,
        also=(waiting.position,),
        audience=told_of(waiting),
    )


def advanced(waiting: Waiting, actions: int = 0, progress: int = 0, finished: bool = True) -> OrderAdvanced:
    return OrderAdvanced(  # The commonest event: unpacking `of_order` would double its cost.
        owner=waiting.owner,
        piece=waiting.piece,
        rank=waiting.rank,
        text=waiting.text,
        actions=actions,
        progress=progress,
        finished=finished,
        rule="IMP-8",
        cause=waiting.position,
        audience=told_of(waiting),
    )


def held(waiting: Waiting, hindrance: Hindrance) -> OrderHeld:
    return OrderHeld(
        **of_order(waiting),
        reason=hindrance.reason,
        details=dict(hindrance.details),
        rule=hindrance.rule,
        cause=waiting.position,
        also=hindrance.roots,
        audience=told_of(waiting),
    )


def held_for_work(waiting: Waiting) -> OrderHeld:
    return held(waiting, Hindrance("share_spent", "IMP-8", limit=OWNER_STEPS))
