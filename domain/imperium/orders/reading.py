"""The one reader of players' lines, for checking, accepting and resolving alike."""

import re
from collections.abc import Callable

from msgspec.structs import asdict

from domain.event import Details
from domain.game import Game
from domain.imperium.orders import order as orders
from domain.imperium.orders.cursor import Cursor, whole_number
from domain.imperium.orders.order import Dated, Order, form_of
from domain.imperium.orders.piece_orders import read_piece_order
from domain.imperium.orders.vocabulary import Known, Vocabulary
from domain.imperium.orders.words import OWNER_VERBS
from domain.imperium.state import State
from domain.lines import Reading, Refusal, Unreadable

CYCLE = re.compile(r"[-•·–>( ]*(?:cycle|tour)? ?(?:n[o°] ?)?([0-9]+) ?\)? ?(\+)?(?: ?[:.,;)-](?= ))?:?")

_RULES = {
    "move": "IMP-13", "patrol": "IMP-14", "ram": "IMP-40", "warp": "IMP-38", "drill": "IMP-18",
    "assign": "IMP-18", "attack": "IMP-39", "support": "IMP-15", "explore": "IMP-16", "produce": "IMP-26",
    "build": "IMP-28", "upgrade": "IMP-19", "convert": "IMP-28", "rest": "IMP-17", "sell": "IMP-30",
    "buy": "IMP-30", "buy_lot": "IMP-30", "energy": "IMP-27",
}  # fmt: skip


def read_order(game: Game[State], sender: str, text: str) -> Reading[Dated]:
    """Read one line from what the sender knows, or raise a `Refusal`."""
    cursor = Cursor(text, Vocabulary(game, sender))
    heading = cursor.take(CYCLE)
    if not heading:
        raise Unreadable("no_cycle", "IMP-6", cycle=game.cycle)
    dated = Dated(whole_number(heading[1]), _order(cursor), standing=bool(heading[2]))
    form = form_of(dated.order)
    parts: Details = {"cycle": dated.cycle, "standing": dated.standing, **asdict(dated.order)}
    return Reading(dated, form, parts, _RULES.get(form, "IMP-11"))


def _order(cursor: Cursor) -> Order:
    start = cursor.position
    piece = cursor.piece(own=True)
    after_piece, cursor.position = cursor.position, start
    verb = cursor.word(OWNER_VERBS)
    if verb and piece:
        # A piece may be called `Energie`: the line is about it unless it reads as a whole without it.
        try:
            return _owner_order(cursor, verb)
        except Refusal:
            verb = None
    if verb:
        return _owner_order(cursor, verb)
    if not piece:
        raise _not_own(cursor)
    cursor.position, cursor.form = after_piece, ""
    order = read_piece_order(cursor, piece)
    cursor.need_end()
    return order


def _not_own(cursor: Cursor) -> Refusal:
    if other := cursor.piece():
        return Refusal("not_yours", "IMP-6", name=other.code)
    return cursor.unknown_piece(own=True)


def _own_piece(cursor: Cursor) -> Known:
    if piece := cursor.piece(own=True):
        return piece
    raise _not_own(cursor)


def _owner_order(cursor: Cursor, verb: str) -> Order:
    cursor.form = verb
    order = _OWNER_ORDERS[verb](cursor)
    cursor.need_end()
    return order


def _buy(cursor: Cursor) -> Order:
    start = cursor.position
    lot = cursor.lot()
    if lot and not cursor.rest:
        return orders.BuyLot(lot.code)
    cursor.position = start
    if cursor.rest.lstrip("( ")[:1].isalpha():
        raise Unreadable("unknown_lot", "IMP-30", name=cursor.unknown_name())
    return orders.Buy(*cursor.need_goods())


def _cancel(cursor: Cursor) -> Order:
    start = cursor.position
    if not cursor.piece(own=True):
        form = cursor.word(OWNER_VERBS)
        if form in ("give", "sell", "buy", "energy"):
            return orders.CancelTrade(form)
    cursor.position = start
    return orders.Cancel(_own_piece(cursor).code)


_OWNER_ORDERS: dict[str, Callable[[Cursor], Order]] = {
    "give": lambda cursor: orders.Give(*cursor.need_goods(), cursor.need_owner()),
    "cede": lambda cursor: orders.Cede(_own_piece(cursor).code, cursor.need_owner()),
    "sell": lambda cursor: orders.Sell(*cursor.need_goods()),
    "buy": _buy,
    "energy": lambda cursor: orders.Energy(cursor.need_amount()),
    "cancel": _cancel,
}
