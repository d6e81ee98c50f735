"""From typed text to orders."""

import re

from domain.kit.cursor import Cursor
from domain.kit.parts import Word, Words
from domain.layout import Layout
from domain.lines import Reading
from domain.nations.orders import words
from domain.nations.orders.dialect import DIALECT
from domain.nations.orders.forms import GRAMMAR
from domain.nations.orders.order import Order
from domain.nations.state import State

_LIST_MARK = re.compile(r" ?[+>]")
_CONTINUING = Words(words.PLUS, words.COMMA, words.SLASH, words.PAY, Word(">"))


def _starts_order(line: str) -> bool:
    cursor = Cursor(line.strip()[:40], DIALECT, None)
    cursor.take(_LIST_MARK)
    return words.AS.is_next(cursor) or GRAMMAR.take_verb(cursor) is not None


def _continues(above: str, line: str) -> bool:
    first = DIALECT.key(line.strip()[:40]).partition(" ")[0]
    return first.isdigit() or first in _CONTINUING.meanings(DIALECT)


LAYOUT = Layout("NAT-1", _starts_order, _continues)


def read(typed: str, state: State) -> Reading[Order]:
    form, values = GRAMMAR.read(Cursor(typed, DIALECT, state))
    order = Order(form=form.name, **values)
    order.present = bool(order.present)
    if form.name == "fight" and not order.switch:
        order.count = order.count or 1
    return Reading(order, form.name, order.parts(), form.rule)
