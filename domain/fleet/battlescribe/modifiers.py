"""A catalogue's modifiers, judged against the options taken on one ship."""

import operator
from collections import Counter
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from domain.fleet.battlescribe.sheets import number

_COMPARISONS = {
    "equalTo": operator.eq,
    "notEqualTo": operator.ne,
    "atLeast": operator.ge,
    "atMost": operator.le,
    "greaterThan": operator.gt,
    "lessThan": operator.lt,
}


def modified(value: str, field: str, holders: Iterable[Element], taken: Counter[str]) -> str:
    """`value` after each modifier of `field` that applies. One that cannot be applied makes it unreadable."""
    for holder in holders:
        for modifier in _in_force(holder, taken):
            if modifier.get("field") == field and (times := _repeats(modifier, taken)):
                value = _apply(modifier, value, times)
    return value


def _in_force(holder: Element, taken: Counter[str]) -> list[Element]:
    modifiers = [modifier for modifier in holder.iterfind("modifiers/modifier") if _holds(modifier, taken)]
    for group in holder.iterfind("modifierGroups/modifierGroup"):
        if _holds(group, taken):
            modifiers += _in_force(group, taken)
    return modifiers


def _holds(element: Element, taken: Counter[str]) -> bool:
    results = [_condition(condition, taken) for condition in element.iterfind("conditions/condition")]
    results += [_holds(group, taken) for group in element.iterfind("conditionGroups/conditionGroup")]
    return any(results) if element.get("type") == "or" else all(results)


def _condition(condition: Element, taken: Counter[str]) -> bool:
    kind = condition.get("type", "")
    if kind not in _COMPARISONS:
        # A ship taken by name belongs to no particular fleet list, so it is an instance of none.
        return kind == "notInstanceOf"
    return bool(_COMPARISONS[kind](taken[condition.get("childId", "")], number(condition.get("value")) or 0))


def _repeats(modifier: Element, taken: Counter[str]) -> float:
    repeats = [
        taken[repeat.get("childId", "")]
        // (number(repeat.get("value")) or 1)
        * (number(repeat.get("repeats")) or 1)
        for repeat in modifier.iterfind("repeats/repeat")
    ]
    return sum(repeats) if repeats else 1


def _apply(modifier: Element, value: str, times: float) -> str:
    kind, operand = modifier.get("type"), modifier.get("value", "")[:400]
    if kind == "set":
        return operand
    before, change = number(value), number(operand)
    if kind in ("increment", "decrement") and before is not None and change is not None:
        return f"{before + change * times * (1 if kind == 'increment' else -1):g}"
    return (f"{value} {operand}" if kind == "append" else f"{value} ({kind} {operand})")[:400]
