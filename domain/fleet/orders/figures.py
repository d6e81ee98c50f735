"""Lengths, angles and points as players type them, in hundredths. Each reader is given one folded word."""

import re

from domain.fleet.model.geometry import FULL_TURN, Point
from domain.fleet.orders.order import Leg

_NUMBER = r"([0-9]{1,4}(?:[.,][0-9]{1,6})?|[.,][0-9]{1,6})"
_DEGREES = r"(?:°|o|deg)?"
_LENGTH = re.compile(rf"{_NUMBER}(?:cm)?")
_HEADING = re.compile(rf"(-?){_NUMBER}{_DEGREES}")
_TURN = re.compile(rf"(g?)([pbst]) *{_NUMBER}{_DEGREES}")
_POINT = re.compile(rf"\(?(-?){_NUMBER}:(-?){_NUMBER}\)?")


def _hundredths(number: str, sign: str = "") -> int:
    whole, _, decimals = number.replace(",", ".").partition(".")
    return (int(whole + decimals.ljust(3, "0")[:3]) + 5) // 10 * (-1 if sign else 1)


def length_in(word: str) -> int | None:
    found = _LENGTH.fullmatch(word)
    return _hundredths(found[1]) if found else None


def heading_in(word: str) -> int | None:
    if not (found := _HEADING.fullmatch(word)):
        return None
    angle = _hundredths(found[2], found[1])
    return angle % FULL_TURN if abs(angle) <= FULL_TURN else None


def point_in(word: str) -> Point | None:
    found = _POINT.fullmatch(word)
    return Point(_hundredths(found[2], found[1]), _hundredths(found[4], found[3])) if found else None


def turn_in(word: str) -> Leg | None:
    """To port (`p`, or `b` in French) or to starboard (`s`, `t`), after `g` if it is by gravity."""
    if not (found := _TURN.fullmatch(word)):
        return None
    angle = _hundredths(found[3])
    return Leg("gravity" if found[1] else "turn", -angle if found[2] in "pb" else angle)
