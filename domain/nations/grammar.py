"""The one parser: from a line to an order. It knows names, and nothing of the position."""

from collections.abc import Callable

from domain.layout import Layout
from domain.lines import WHY, Reading, Unreadable
from domain.nations import vocabulary as words
from domain.nations.catalogue import ANY_TROOP, HERO, MAX_LINE, MAX_ROUNDS, Lot
from domain.nations.cursor import BULLETS, Cursor
from domain.nations.order import Order, Term
from domain.nations.state import State
from domain.nations.tokens import ARROW, Token, longest_name, tokenize


def _opening(line: str) -> list[Token]:
    """Its first words, less any bullet."""
    tokens = tokenize(line.strip()[:40])
    return tokens[1:] if tokens and tokens[0].text in (*BULLETS, "+", ARROW) else tokens


def _starts_order(line: str) -> bool:
    return any(longest_name(_opening(line), 0, names) for names in (words.COMMANDS, words.AS))


def _continues(above: str, line: str) -> bool:
    first = next((token.text for token in tokenize(line.strip()[:40])), "")
    return first in (ARROW, "+", ",", ";", "/", "et", "and") or first in words.PAY or first.isdigit()


LAYOUT = Layout("NAT-1", _starts_order, _continues)


def read(typed: str, state: State) -> Reading[Order]:
    if len(typed) > MAX_LINE:
        raise Unreadable("line_too_long", "NAT-1", most=MAX_LINE)
    line = Cursor(typed, state)
    acting_as = line.nation() if line.maybe(words.AS) else ""
    present = bool(acting_as and line.maybe(words.PRESENT))
    line.form = line.name(words.COMMANDS, "command")
    line.rule, read_arguments = GRAMMAR[line.form]
    order = read_arguments(line)
    line.finish()
    order.form, order.acting_as, order.present = line.form, acting_as, present
    return Reading(order, order.form, order.parts(), line.rule)


def _payment(line: Cursor) -> Lot:
    return line.goods() if line.maybe(words.PAY) else {}


def _list(line: Cursor, read_item: Callable[[Cursor], list[Term]]) -> Order:
    terms = read_item(line)
    while line.sign(",", ";"):
        if line.maybe(words.PAY):
            return Order(terms=terms, pay=line.goods())
        terms += read_item(line)
    return Order(terms=terms, pay=_payment(line))


def _leg(line: Cursor) -> list[Term]:
    origin = line.zone()
    if not line.sign(ARROW, "to", "vers"):
        raise line.expected("arrow")
    destination = line.zone()
    terms: list[Term] = []
    while not terms or line.sign("+", "et", "and"):
        if line.at_number:
            count, kind = line.number(), line.maybe(words.PIECES | words.TROOP) or ANY_TROOP
        elif line.maybe(_HERO_NAMES):
            count, kind = 1, HERO
        else:
            raise line.expected("troops")
        terms.append(Term(origin, destination, count, kind))
    return terms


_HERO_NAMES = {name: piece for name, piece in words.PIECES.items() if piece == HERO}


def _levy(line: Cursor) -> list[Term]:
    zone = line.zone()
    terms: list[Term] = []
    while not terms or line.sign("+", "et", "and"):
        terms.append(Term("", zone, line.number() if line.at_number else 1, _piece(line)))
    return terms


def _piece(line: Cursor) -> str:
    return line.name(words.PIECES, "piece")


def _fight(line: Cursor) -> Order:
    zone = line.zone()
    if line.maybe(words.ALL):
        return Order(zone=zone, switch="all")
    return Order(zone=zone, count=1 if line.done else line.number(most=MAX_ROUNDS))


def _offer(line: Cursor) -> Order:
    nation, goods = line.nation(), line.goods()
    line.name(words.FOR, "for")
    return Order(nation=nation, goods=goods, wanted=line.goods())


def _offer_id(line: Cursor) -> Order:
    line.sign("offer", "offre")
    receipt = line.number(most=10**9)
    return Order(offer=f"{receipt}-{line.number()}" if line.at_number else str(receipt))


def _why(line: Cursor) -> Order:
    if line.done:
        raise line.expected("subject")
    return Order(subject=line.text().rstrip(" ?."))


def _site(line: Cursor) -> Order:
    zone, good = line.zone(), line.good()
    if line.at_number:
        return Order(zone=zone, kind=good, count=line.number())
    return Order(zone=zone, kind=good, switch=line.maybe(words.CLOSE))


def _throws(line: Cursor, zone: str = "") -> Order:
    faces = _faces(line)
    if not line.sign("/"):
        raise line.expected("slash")
    return Order(zone=zone, faces=faces, enemy_faces=_faces(line))


def _faces(line: Cursor) -> tuple[int, ...]:
    if line.sign("-"):
        if line.at_number:
            raise line.expected("slash")
        return ()
    rule, line.rule = line.rule, "NAT-51"
    faces = [line.number(most=6)]
    while line.sign(",") or line.at_number:
        faces.append(line.number(most=6))
    line.rule = rule
    return tuple(faces)


def _adjust(line: Cursor) -> Order:
    change = line.name(words.CHANGES, "adjustment")
    line.form = f"adjust_{change}"
    order = _CHANGES[change](line)
    line.sign(",")
    if not line.maybe(words.BECAUSE) and not line.done:
        raise line.expected("because")
    if line.done:
        raise Unreadable("no_reason", line.rule)
    order.text = line.text()
    return order


def _goods_change(line: Cursor) -> Order:
    state = line.state
    name = line.name(state.zone_names | state.nation_names, "nation_or_zone")
    nation, zone = (name, "") if name in state.nations else ("", name)
    return Order(nation=nation, zone=zone, count=line.change(), kind=line.good())


def _coupon_change(line: Cursor) -> Order:
    nation, count, kind = line.nation(), line.change(), line.name(words.COUPON_KINDS, "coupon")
    return Order(nation=nation, count=count, kind=kind, day=line.name(words.VALIDITIES, "validity"))


def _zone_and_nation(line: Cursor) -> Order:
    """In either order: no zone reads like a nation."""
    state = line.state
    if (first := line.maybe(state.zone_names | state.nation_names) or line.zone()) in state.nations:
        return Order(nation=first, zone=line.zone())
    return Order(zone=first, nation=line.nation())


def _zone(line: Cursor) -> Order:
    return Order(zone=line.zone())


def _nothing(line: Cursor) -> Order:
    return Order()


_CHANGES: dict[str, Callable[[Cursor], Order]] = {
    "piece": lambda line: Order(
        nation=line.nation(), zone=line.zone(), count=line.change(), kind=_piece(line)
    ),
    "goods": _goods_change,
    "coupon": _coupon_change,
    "reserve": lambda line: Order(nation=line.nation(), count=line.change(), kind=_piece(line)),
    "feud": lambda line: Order(
        nation=line.nation(), enemy=line.nation(), switch=line.name(words.SWITCHES, "switch")
    ),
    "card": lambda line: Order(nation=line.nation(), player=line.player(words.BECAUSE)),
    "gem": lambda line: Order(
        count=line.number() if line.at_number else 0, player=line.player(words.BECAUSE)
    ),
    "battle": lambda line: Order(zone=line.zone(), switch=line.name(words.CLOSE, "close")),
}

GRAMMAR: dict[str, tuple[str, Callable[[Cursor], Order]]] = {
    "march": ("NAT-18", lambda line: _list(line, _leg)),
    "attack": ("NAT-22", _zone_and_nation),
    "fight": ("NAT-25", _fight),
    "stop": ("NAT-23", _zone),
    "target": ("NAT-28", lambda line: Order(kind=_piece(line))),
    "harvest": ("NAT-33", lambda line: Order(zone=line.zone(), goods={} if line.done else line.goods())),
    "accord": ("NAT-34", _zone_and_nation),
    "revoke": ("NAT-34", _zone_and_nation),
    "raise": ("NAT-44", lambda line: _list(line, _levy)),
    "demolish": ("NAT-12", _zone),
    "give": ("NAT-42", lambda line: Order(nation=line.nation(), goods=line.goods())),
    "offer": ("NAT-42", _offer),
    "accept": ("NAT-42", _offer_id),
    "cancel": ("NAT-42", _offer_id),
    "special": ("NAT-21", lambda line: Order(text=line.text())),
    "givecard": ("NAT-4", lambda line: Order(player=line.player())),
    "status": ("NAT-52", lambda line: Order(zone="" if line.done else line.zone())),
    WHY: ("NAT-52", _why),
    "start": ("NAT-49", _nothing),
    "pause": ("NAT-49", _nothing),
    "resume": ("NAT-49", _nothing),
    "end": ("NAT-49", _nothing),
    "day": ("NAT-17", lambda line: Order(day=line.name(words.DAY_NAMES, "day"))),
    "tick": ("NAT-32", _nothing),
    "site": ("NAT-35", _site),
    "dice": ("NAT-51", lambda line: _throws(line, line.zone())),
    "discipline": ("NAT-37", _throws),
    "encounter": (
        "NAT-36",
        lambda line: Order(
            nation=line.nation(), zone=line.zone(), enemy=line.nation(), enemy_zone=line.zone()
        ),
    ),
    "chargeat": ("NAT-39", _zone),
    "refine": ("NAT-43", lambda line: Order(nation=line.nation(), count=line.number(), kind=line.good())),
    "merchant": (
        "NAT-46",
        lambda line: Order(nation=line.nation(), count=line.number(), kind=_piece(line), pay=_payment(line)),
    ),
    "adjust": ("NAT-50", _adjust),
}
"""Each command's rule, and how its arguments are read."""
