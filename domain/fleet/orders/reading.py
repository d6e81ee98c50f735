"""Reading a command, in French, English or both."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from domain.fleet.model.geometry import Arc
from domain.fleet.orders import words
from domain.fleet.orders.dialect import MAX_LINE, Tokens, translate
from domain.fleet.orders.order import SCATTER_SIDES, Command, Item
from domain.layout import Layout
from domain.refusals import Unreadable
from domain.text import nearest

HIT = SCATTER_SIDES * 10
"""Stands for `hit` among the numbers of a `dice` line, where no typed number can be as large."""

_COLUMNS = {letter: letter for letter in "abcde"}

LAYOUT = Layout("FLT-B8", lambda line: Tokens(line[:80]).word_if_any(words.VERBS) is not None)


def parse(line: str, spellings: Mapping[str, str]) -> Command:
    """Raises a `Unreadable` refusal for a line that is not understood. `spellings` restores folded names."""
    tokens = Tokens(line, spellings)
    verb = tokens.word_if_any(words.VERBS)
    if verb is None:
        near = nearest(tokens.peek(), [*words.VERBS, *words.VERBS.values()])
        raise Unreadable("unknown_command", "FLT-B8", word=tokens.peek()[:40], suggestion=near)
    command = _READERS.get(verb, lambda tokens: Command())(tokens)
    if tokens:
        raise tokens.error("end")
    if verb == "order" and command.order == "brace":
        return Command(verb="brace", text=f"brace {command.unit}", unit=command.unit)
    return replace(command, verb=verb, text=" ".join(tokens.english))


def _unit(tokens: Tokens) -> Command:
    return Command(unit=tokens.name())


def _unit_if_any(tokens: Tokens) -> Command:
    return _unit(tokens) if tokens else Command()


def _unit_and_target(tokens: Tokens) -> Command:
    return Command(unit=tokens.name(), target=tokens.name())


def _names(tokens: Tokens, limit: int = 20) -> tuple[str, ...]:
    return tokens.need(tokens.several(tokens.name, limit) or None, "name")


def _deploy(tokens: Tokens) -> Command:
    return Command(unit=tokens.name(), points=(tokens.point(),), angle=tokens.heading())


def _order(tokens: Tokens) -> Command:
    unit, order = tokens.name(), tokens.word(words.ORDERS, "order")
    rams = order != "brace" and tokens.keyword("ram")
    return Command(unit=unit, order=order, target=tokens.name() if rams else "")


def _move(tokens: Tokens) -> Command:
    unit, legs = tokens.name(), tokens.several(tokens.leg_if_any)
    if not legs or (tokens and not tokens.at_keyword("board")):
        raise tokens.error("leg")
    if sum(leg.kind == "max" for leg in legs) > 1:
        raise Unreadable("max_twice", "FLT-B16")
    return Command(unit=unit, legs=legs, target=tokens.name() if tokens.keyword("board") else "")


def _fire(tokens: Tokens) -> Command:
    def weapon() -> Item | None:
        done = tokens.at_keyword("arc", "column")
        return None if done else tokens.item_if_any(words.WEAPON_GROUPS, any_name=True)

    unit, target = tokens.name(), tokens.name()
    items = tokens.need(tokens.several(weapon, 40) or None, "weapon")
    arc: Arc | None = None
    column = ""
    for _ in range(2):
        if not arc and tokens.keyword("arc"):
            arc = tokens.word(words.ARCS, "arc")
        if not column and tokens.keyword("column"):
            column = tokens.word(_COLUMNS, "column").upper()
    return Command(unit=unit, target=target, items=items, arc=arc, column=column)


def _nova(tokens: Tokens) -> Command:
    unit, aim = tokens.name(), tokens.point_if_any()
    return Command(unit=unit, points=(aim,)) if aim else Command(unit=unit, target=tokens.name())


def _craft(tokens: Tokens, known: Mapping[str, str] = words.CRAFT) -> tuple[Item, ...]:
    items = tokens.several(lambda: tokens.item_if_any(words.CRAFT))
    if not items or (tokens and not tokens.at_keyword("wave")):
        raise tokens.error("ordnance", nearest(tokens.peek().partition("=")[0], [*known, *known.values()]))
    if any(item.amount is None for item in items):
        raise tokens.error("amount")
    return items


def _ordnance(tokens: Tokens) -> Command:
    if torpedoes := tokens.item_if_any(words.TORPEDOES):
        return Command(items=(torpedoes,), angle=tokens.heading())
    return Command(items=_craft(tokens, words.CRAFT | words.TORPEDOES), wave=tokens.keyword("wave"))


def _launch(tokens: Tokens) -> Command:
    unit = tokens.name()
    return replace(_ordnance(tokens), unit=unit)


def _fly(tokens: Tokens) -> Command:
    marker, points = tokens.name(), tokens.several(tokens.point_if_any)
    # `b1` or `t1` may be a turn or a marker's name: the kind of marker that flies settles it.
    return Command(unit=marker, points=points, target=tokens.name() if tokens else "")


def _screen(tokens: Tokens) -> Command:
    return Command(unit=tokens.name(), target="" if tokens.keyword("off") else tokens.name())


def _turrets(tokens: Tokens) -> Command:
    return Command(unit=tokens.name(), names=_names(tokens) if tokens.keyword("with") else ())


def _repair(tokens: Tokens) -> Command:
    ship = tokens.name()
    tokens.split_on_commas()
    return Command(unit=ship, numbers=tokens.need(tokens.several(tokens.count_if_any, 100) or None, "number"))


def _use(tokens: Tokens) -> Command:
    ship, trait = tokens.name(), tokens.word(words.USABLE, "trait")
    return Command(unit=ship, names=(trait,), target=tokens.name() if tokens else "")


def _choose(tokens: Tokens) -> Command:
    if point := tokens.point_if_any():
        return Command(points=(point,), angle=tokens.heading())
    return Command(names=_names(tokens))


def _dice(tokens: Tokens) -> Command:
    tokens.split_on_commas()
    values = tokens.several(lambda: HIT if tokens.keyword("hit") else tokens.count_if_any(), MAX_LINE)
    if tokens or not values:
        raise tokens.error("number")
    return Command(numbers=values)


def _auto(tokens: Tokens) -> Command:
    unit, prompt = tokens.name(), tokens.word(words.STANDING_PROMPTS, "prompt")
    return Command(unit=unit, names=(prompt, tokens.word(words.STANDING_ANSWERS, "standing_answer")))


def _adjust(tokens: Tokens) -> Command:
    command = Command(unit=tokens.name())
    if point := tokens.point_if_any():
        command = replace(command, points=(point,), angle=tokens.heading())
    while tokens or len(tokens.english) == 2:
        key, _, value = tokens.peek().partition("=")
        if translate(key, words.ADJUSTMENTS) == "order":
            order = tokens.need(translate(value, words.ORDERS), "order")
            tokens.take(f"order={order}")
            command = replace(command, order=order)
        else:
            item = tokens.need(tokens.item_if_any(words.ADJUSTMENTS), "adjustment")
            tokens.need(item.amount, "amount")
            command = replace(command, items=(*command.items, item))
    return command


def _place(tokens: Tokens) -> Command:
    if tokens.keyword("blast"):
        return Command(points=tokens.need(tokens.several(tokens.point_if_any) or None, "point"))
    ship, point = tokens.name(), tokens.point()
    return replace(_ordnance(tokens), unit=ship, points=(point,))


_READERS: dict[str, Callable[[Tokens], Command]] = {
    "deploy": _deploy,
    "order": _order,
    "brace": _unit_if_any,
    "move": _move,
    "disengage": _unit,
    "leave": _unit,
    "fire": _fire,
    "nova": _nova,
    "launch": _launch,
    "fly": _fly,
    "split": lambda tokens: Command(unit=tokens.name(), items=_craft(tokens)),
    "release": lambda tokens: Command(unit=tokens.name(), angle=tokens.heading()),
    "screen": _screen,
    "recall": _unit,
    "turrets": _turrets,
    "teleport": _unit_and_target,
    "repair": _repair,
    "clear": lambda tokens: Command(names=_names(tokens)),
    "use": _use,
    "choose": _choose,
    "dice": _dice,
    "auto": _auto,
    "show": _unit_if_any,
    "range": _unit_and_target,
    "why": _unit,
    "adjust": _adjust,
    "place": _place,
}
