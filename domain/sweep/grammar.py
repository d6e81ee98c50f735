"""Reading a line, in either language, into an `Order`."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from domain.event import ORGANIZER, Details
from domain.layout import Layout
from domain.lines import Reading, Refusal, Unreadable
from domain.sweep.arguments import EVENT_ID, NUMBER, Arguments
from domain.sweep.geometry import POINT, Place, written
from domain.sweep.names import name_key
from domain.sweep.orders import CORRECTABLE, FORMS, QUERIES, RULINGS, Order
from domain.sweep.scanner import Scanner
from domain.sweep.state import State
from domain.text import nearest

MAX_LINE = 2000
MAX_DICE = 200
MAX_SIDES = 1000

_WORDS = {name_key(word): name for name, form in FORMS.items() for word in form.word} | {
    "avant garde": "vanguard",
    "end turn": "endturn",
    "fin tour": "endturn",
    "fin de tour": "endturn",
    "fin du tour": "endturn",
    "tie break": "tiebreak",
    "pertes": "kill",
    "demoralise": "broken",
    "rallie": "rally",
}
_AS = re.compile(r"(?:as|pour)\b")
_BECAUSE = re.compile(r"(?<![^ ,;(])(?:because|motif)\b")
_THROW = re.compile(r"(\d{0,9}) *d *(\d{1,9})\b", re.ASCII)
_YES_OR_NO = re.compile(r"(yes|oui)\b|non?\b")
_SUBJECT = re.compile(r"[0-9a-f]{10}\b|swp[ -]?(\d{1,2})\b")
_DASH = re.compile(r"[-+/&]|(?:and|et)\b")
_LAST_PLACE = re.compile(rf"{POINT.pattern}|(?<=[ (\[])(?:[a-z] ?\d+|off|hors)(?=[ .)\]]*$)", re.ASCII)
_END = re.compile(r"$")
_EQUALS = re.compile("=")


def read(state: State, sender: str, text: str) -> Reading[Order]:
    if len(text) > MAX_LINE:
        raise Unreadable("line_too_long", "SWP-1", most=MAX_LINE)
    scanner = Scanner(text)
    player = "" if sender == ORGANIZER else sender
    if scanner.take(_AS):
        if sender != ORGANIZER:
            raise Refusal("own_name_only", "SWP-33")
        player = Arguments(state, scanner, "correct").player()
    form = _command(scanner)
    if form in RULINGS and sender != ORGANIZER:
        raise Refusal("organizer_only", "SWP-33", form=form)
    if form == "revive":
        raise Unreadable("incomplete", "SWP-33", form=form)
    if not player and form not in QUERIES + RULINGS:
        raise Refusal("player_needed", "SWP-33", form=form, player=next(iter(state.players)))
    order = replace(_order(Arguments(state, scanner, form)), player=player)
    parts = _parts(order) | ({"player": player} if player and sender == ORGANIZER else {})
    return Reading(order, form, parts, FORMS[form].rule)


def _starts_order(line: str) -> bool:
    scanner = Scanner(line[:40])
    return bool(scanner.take(_AS) or scanner.take_name(_WORDS))


LAYOUT = Layout("SWP-1", _starts_order)


def written_place(place: Place) -> str:
    return written(place.point) if place.point else place.territory or "off"


def _command(scanner: Scanner) -> str:
    if form := scanner.take_name(_WORDS):
        return form
    typed = scanner.next_word()
    near = nearest(typed, (word for form in FORMS.values() for word in form.word))
    raise Unreadable("unknown_command", "SWP-1", typed=typed, near=near)


def _order(args: Arguments) -> Order:
    order = _READERS[args.form](args)
    args.finish()
    return order


def _bare(args: Arguments) -> Order:
    return Order(form=args.form)


def _terrain(args: Arguments) -> Order:
    return Order(form=args.form, name=args.new_name(POINT), points=(args.point(),))


def _road(args: Arguments) -> Order:
    name, points = args.new_name(POINT), [args.point(), args.point()]
    while not args.scanner.at_end():
        points.append(args.point())
    return Order(form=args.form, name=name, points=tuple(points))


def _remove(args: Arguments) -> Order:
    if name := args.scanner.take_until(_END):
        return Order(form=args.form, name=name)
    raise args.misread()


def _tiebreak(args: Arguments) -> Order:
    faces = args.numbers()
    if faces:
        _check_faces(faces, 2, 6, "SWP-7")
    return Order(form=args.form, faces=faces)


def _zone(args: Arguments) -> Order:
    first = args.territory()
    args.scanner.take(_DASH)
    return Order(form=args.form, territories=(first, args.territory()))


def _fortify(args: Arguments) -> Order:
    return Order(form=args.form, name=args.new_name(_LAST_PLACE), at=args.place())


def _formation(args: Arguments) -> Order:
    return Order(form=args.form, formation=args.formation().id)


def _planned(args: Arguments) -> Order:
    return replace(_formation(args), text=args.scanner.take_rest())


def _placing(args: Arguments) -> Order:
    formation = args.formation()
    at: Place | None = None
    placings: dict[str, Place] = {}
    if unit := args.unit_after(formation):
        args.scanner.take(_EQUALS)
        placings[unit] = args.place()
    while not args.scanner.at_end():
        if unit := args.unit_before_equals(formation):
            if unit in placings:
                raise Unreadable("placed_twice", "SWP-15", unit=unit)
            placings[unit] = args.place()
        elif at is None:
            at = args.place()
        else:
            raise args.misread()
    return Order(form=args.form, formation=formation.id, at=at, placings=tuple(placings.items()))


def _embark(args: Arguments) -> Order:
    return Order(form=args.form, units=(args.unit(), args.unit()))


def _disembark(args: Arguments) -> Order:
    return Order(form=args.form, units=(args.unit(),))


def _kill(args: Arguments) -> Order:
    units: list[str] = []
    whole: list[str] = []
    while not (units or whole) or not args.scanner.at_end():
        formation = args.formation()
        if unit := args.unit_after(formation):
            units.append(unit)
        else:
            whole.append(formation.id)
    return Order(form=args.form, units=tuple(units), whole_formations=tuple(whole))


def _damage(args: Arguments) -> Order:
    return Order(form=args.form, units=(args.unit(),), amount=int(args.need(NUMBER)[0]))


def _revive(args: Arguments) -> Order:
    return Order(form=args.form, units=(args.unit(),), at=args.place())


def _holds(args: Arguments) -> Order:
    return replace(_formation(args), holds=bool(args.need(_YES_OR_NO)[1]))


def _throw(args: Arguments) -> Order:
    throw = args.need(_THROW)
    count, sides = int(throw[1] or 1), int(throw[2])
    if not (1 <= count <= MAX_DICE and 2 <= sides <= MAX_SIDES):
        raise Refusal("bad_dice", "SWP-32", most=MAX_DICE, sides=MAX_SIDES)
    faces: tuple[int, ...] = ()
    if args.form == "dice":
        faces = args.numbers()
        _check_faces(faces, count, sides, "SWP-32")
    return Order(form=args.form, amount=count, sides=sides, faces=faces, text=args.scanner.take_rest())


def _check_faces(faces: tuple[int, ...], count: int, sides: int, rule: str) -> None:
    if len(faces) != count:
        raise Refusal("face_count", rule, wanted=count, given=len(faces))
    for face in faces:
        if not 1 <= face <= sides:
            raise Refusal("bad_face", rule, face=face, sides=sides)


def _about_report(args: Arguments) -> Order:
    return Order(form=args.form, report=args.need(EVENT_ID)[0], text=args.scanner.take_rest())


def _status(args: Arguments) -> Order:
    return Order(form=args.form, territories=() if args.scanner.at_end() else (args.territory(),))


def _why(args: Arguments) -> Order:
    subject = args.need(_SUBJECT)
    return Order(form=args.form, name=f"SWP-{int(subject[1])}" if subject[1] else subject[0])


def _correct(args: Arguments) -> Order:
    scanner = args.scanner
    reason = scanner.cut_at(_BECAUSE)
    if not reason:
        raise Refusal("reason_needed", "SWP-33")
    report = scanner.take(EVENT_ID)
    if scanner.at_end():
        raise args.misread()
    form = _command(scanner)
    if form not in CORRECTABLE:
        raise Refusal("not_correctable", "SWP-33", form=form)
    correction = _order(Arguments(args.state, scanner, form))
    return Order(form=args.form, report=report[0] if report else "", text=reason, correction=correction)


_READERS: dict[str, Callable[[Arguments], Order]] = {
    **dict.fromkeys(("done", "endturn", "concede"), _bare),
    **dict.fromkeys(("reserve", "broken", "rally", "reveal"), _formation),
    **dict.fromkeys(("spacecraft", "drop"), _planned),
    **dict.fromkeys(("vanguard", "deploy", "move"), _placing),
    **dict.fromkeys(("roll", "dice"), _throw),
    **dict.fromkeys(("dispute", "withdraw", "uphold"), _about_report),
    "terrain": _terrain,
    "road": _road,
    "remove": _remove,
    "tiebreak": _tiebreak,
    "zone": _zone,
    "fortify": _fortify,
    "embark": _embark,
    "disembark": _disembark,
    "kill": _kill,
    "damage": _damage,
    "revive": _revive,
    "holds": _holds,
    "status": _status,
    "why": _why,
    "correct": _correct,
}


def _parts(order: Order) -> Details:
    """How the log records an order: only the parts that it has."""
    if order.correction:
        cited: Details = {"report": order.report} if order.report else {}
        return _parts(order.correction) | cited | {"corrects": order.correction.form, "reason": order.text}
    parts: Details = {
        "subject" if order.form == "why" else "name": order.name,
        "formation": order.formation,
        "formations": order.whole_formations,
        "units": order.units,
        "at": written_place(order.at) if order.at else "",
        "placings": tuple(f"{unit}={written_place(place)}" for unit, place in order.placings),
        "points": tuple(map(written, order.points)),
        "territories": order.territories,
        "dice": f"{order.amount}d{order.sides}" if order.sides else "",
        "faces": order.faces,
        "report": order.report,
        "text": order.text,
    }
    parts = {name: part for name, part in parts.items() if part}
    if order.form == "damage":
        parts["damage"] = order.amount
    if order.form == "holds":
        parts["holds"] = order.holds
    return parts
