"""The pieces, goods, days and figures of the game."""

from collections.abc import Mapping
from typing import TypeAlias

from domain.event import Detail

Lot: TypeAlias = dict[str, int]
"""How many of each good, or of each kind of troop."""

CLASSIC = ("soldier", "mercenary", "catapult", "ship")
"""In the order in which they are taken when no kind is named."""
HERO = "hero"
TROOPS = (*CLASSIC, HERO)
ANY_TROOP = "troop"
WORKS = ("tower", "citadel")
SOLD_IN_TOWN = ("mercenary", "catapult", "ship")

DAYS = ("friday", "saturday", "sunday")
UNDATED = "any"

ESCORT = 3
CITADEL_GARRISON = 3
TROOPS_PER_TOLL = 3
MOST_DICE = 3
COMBAT_BONUS = {"hero": 1, "tower": 1, "citadel": 2}
HERO_DISCIPLINE = 2
CALM_IN_SAME_ZONE = 5
CALM_NEXT_DOOR = 3

PRODUCTS = {
    "slaves": ("servant", "colossus", "convicts"),
    "wood": ("planks", "beams"),
    "metal": ("copper", "bronze", "steel"),
    "stone": ("granite", "marble"),
    "food": ("chicken", "meat", "fish"),
}
RAW_GOODS = tuple(PRODUCTS)

# Besides goods, a cost may name what the payer chooses: any raw good, any refined one, or "this or that".
ANY_RAW = "raw"
ANY_REFINED = "refined"
OR = " or "
COSTS: dict[str, Lot] = {
    "soldier": {"slaves": 2, "metal": 2, ANY_RAW: 1},
    "mercenary": {"slaves": 4},
    "catapult": {"wood": 3, "metal": 1},
    "ship": {"wood": 2, "slaves": 2},
    "hero": {"bronze": 2, "steel": 1, "colossus": 1, ANY_REFINED: 3},
    "tower": {"granite": 2, "planks": 1, "convicts": 1, ANY_REFINED: 1},
    "citadel": {
        "granite": 1, "marble": 2, "beams": 1, "steel": 1, "convicts": 2, "meat or fish": 1, ANY_REFINED: 2,
    },
}  # fmt: skip

MAX_ZONES = 300
MAX_NATIONS = 50
MAX_SITES = 20
MAX_OFFERS = 20
MAX_NUMBER = 1_000_000
MAX_ROUNDS = 1_000
MAX_LINE = 4_000
MAX_NAME = 80


def is_choice(cost_key: str) -> bool:
    return cost_key in (ANY_RAW, ANY_REFINED) or OR in cost_key


def classic_count(troops: Mapping[str, int]) -> int:
    return sum(troops.values()) - troops.get(HERO, 0)


def is_lone_hero(troops: Mapping[str, int]) -> bool:
    return HERO in troops and len(troops) == 1


def add(lot: Lot, kind: str, amount: int) -> None:
    """Change a lot in place. A lot never holds a zero."""
    if total := lot.get(kind, 0) + amount:
        lot[kind] = total
    else:
        lot.pop(kind, None)


def flatten(lot: Mapping[str, int]) -> tuple[str | int, ...]:
    """A lot as a line's details can hold it: count, kind, count, kind..."""
    return tuple(part for kind, count in lot.items() for part in (count, kind))


def unflatten(detail: Detail) -> Lot:
    flat = detail if isinstance(detail, tuple | list) else ()
    return {str(kind): int(number) for number, kind in zip(flat[::2], flat[1::2], strict=True)}
