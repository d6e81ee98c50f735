"""A ship as a file describes it, before any of its values is read."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from msgspec import Struct

from domain.fleet.wording import TEXT
from domain.language import Phrase
from domain.text import fold


class Problem(NamedTuple):
    ship: str
    field: str
    what: Phrase

    @property
    def phrase(self) -> Phrase:
        return TEXT("battlescribe.problem", **self._asdict())


def unreadable(ship: str, field: str, value: str) -> Problem:
    shown = " ".join(value.split())[:80]
    what = TEXT("battlescribe.unreadable", shown=shown)
    return Problem(ship, field, what if shown else TEXT("battlescribe.no_value"))


class Card(NamedTuple):
    """One `profile` element: `kind` is its folded type, and `values` go by folded name."""

    kind: str
    name: str
    values: dict[str, str]


class Sheet(Struct):
    """`points` are None where a cost cannot be read."""

    name: str
    points: float | None
    option_points: float | None = 0
    cards: list[Card] = []
    taken: list[str] = []
    offered: list[str] = []
    problems: list[Problem] = []


def name_of(element: Element, attribute: str = "name") -> str:
    printable = "".join(c if c.isprintable() else " " for c in element.get(attribute, "")[:200])
    return " ".join(printable.split())[:80]


def card_of(profile: Element) -> Card:
    """Files from before BattleScribe 2.02 write `profileTypeName`, and values as attributes."""
    values = {
        fold(value.get("name", "")): value.text or value.get("value", "")
        for value in profile.iterfind("characteristics/characteristic")
    }
    return Card(fold(profile.get("typeName") or profile.get("profileTypeName", "")), name_of(profile), values)


def number(text: str | None) -> float | None:
    text = (text or "").strip().replace(",", ".")
    return float(text) if re.fullmatch(r"-?[0-9]{1,6}(\.[0-9]{1,20})?", text) else None


def points_cost(element: Element) -> Element | None:
    return next(
        (c for c in element.iterfind("costs/cost") if fold(c.get("name", "")) in ("pts", "points")), None
    )


def total(costs: list[float | None]) -> float | None:
    return None if None in costs else sum(cost or 0 for cost in costs)


def class_name(name: str) -> str:
    """`lunar` for "Lunar Class Cruiser"."""
    return fold(name).partition(" class ")[0]


def slug(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", fold(name)))[:60].strip("-")
