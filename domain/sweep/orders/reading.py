"""From typed text to orders, and who may give each."""

from domain.event import ORGANIZER
from domain.layout import Layout
from domain.lines import Reading, Refusal, Unreadable
from domain.sweep.orders.arguments import Context, Line
from domain.sweep.orders.dialect import DIALECT, SweepCursor
from domain.sweep.orders.forms import GRAMMAR, read_order, read_verb
from domain.sweep.orders.order import Order
from domain.sweep.orders.words import AS
from domain.sweep.state import State


def _starts_order(line: str) -> bool:
    cursor = SweepCursor(line[:40], None)
    return AS.read(cursor, {}) or GRAMMAR.take_verb(cursor) is not None


LAYOUT = Layout("SWP-1", _starts_order)


def read(state: State, sender: str, typed: str) -> Reading[Order]:
    cursor = SweepCursor(typed, Context(state, sender))
    player = _player(cursor)
    form = read_verb(cursor)
    if form.sender == "organizer" and sender != ORGANIZER:
        raise Refusal("organizer_only", "SWP-33", form=form.name)
    if form.before:
        raise Unreadable("incomplete", form.rule, form=form.name)
    if form.sender == "player" and not player:
        raise Refusal("player_needed", "SWP-33", form=form.name, player=next(iter(state.players)))
    order = read_order(cursor, form, player)
    parts = order.parts() | ({"player": player} if player and sender == ORGANIZER else {})
    return Reading(order, form.name, parts, form.rule)


def _player(cursor: Line) -> str:
    """The sender, or whomever the organizer names with `as`."""
    state, sender = cursor.context
    if not AS.read(cursor, {}):
        return "" if sender == ORGANIZER else sender
    if sender != ORGANIZER:
        raise Refusal("own_name_only", "SWP-33")
    if player := cursor.name(DIALECT.keyed(state.players)):
        return player
    raise Unreadable("unknown_player", "SWP-33", typed=cursor.found(), players=tuple(state.players))
