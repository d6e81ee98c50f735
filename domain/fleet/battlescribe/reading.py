"""From a ship's sheet to the keys of a scenario's profile."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

import msgspec

from domain.fleet.battlescribe import values
from domain.fleet.battlescribe.sheets import Card, Problem, Sheet, unreadable
from domain.fleet.battlescribe.values import Keys
from domain.fleet.model.profiles import CraftKind, usual_craft
from domain.fleet.scenario import Import, WeaponCorrection
from domain.fleet.wording import TEXT
from domain.text import fold

T = TypeVar("T")

UNREAD = "?"
"""Stands for a value that could not be read. No scenario accepts it."""
MAX_VALUE_LENGTH = 300

_UNIT = (
    ("Type", "type", values.ship_type),
    ("Hits", "hits", values.hits),
    ("Speed", "speed", values.speed),
    ("Turns", "turn", values.turn),
    ("Shields", "shields", values.shields),
    ("Turrets", "turrets", values.turrets),
    ("Armour", "armour", values.armour),
)
_OPTION_TRAITS = {
    "power ram": "power_ram",
    "daemon ship": "daemon",
    **{f"mark of {god}": f"mark_of_{god}" for god in ("khorne", "nurgle", "slaanesh", "tzeentch")},
}
_OPTION_CRAFT: dict[str, CraftKind] = {"torpedo bombers": "torpedo-bombers", "assault boats": "boats"}
_OPTION_TUBES = {"boarding torpedo": "boarding", "guided torpedo": "guided"}
_NOUNS = {"battery": "guns", "lance": "lances"}


class Read(NamedTuple):
    profile: Keys
    problems: list[Problem]


def read_sheet(sheet: Sheet, corrections: Import | None = None) -> Read:
    return _Reader(sheet, corrections or Import(sheet.name)).read()


def unplayed_rules(sheet: Sheet) -> list[str]:
    """The names of its rules in free text that have no effect on the profile."""
    names = (card.name for card in sheet.cards if card.kind in ("special rule", "upgrade"))
    played = (*_OPTION_TRAITS, *_OPTION_CRAFT, *_OPTION_TUBES, "thunderhawk gunship")
    return list(dict.fromkeys(name for name in names if not any(words in fold(name) for words in played)))


def _given(table: Import | WeaponCorrection, *others: str) -> Keys:
    keys = msgspec.json.decode(msgspec.json.encode(table))
    return {key: value for key, value in keys.items() if value is not None and key not in others}


class _Reader:
    def __init__(self, sheet: Sheet, corrections: Import) -> None:
        self.sheet = sheet
        self.given = _given(corrections, "name", "take", "weapons")
        self.weapon_corrections = {fold(name): fix for name, fix in corrections.weapons.items()}
        self.problems = list(sheet.problems)
        self.craft: dict[str, float] = {}
        self.options = [fold(option) for option in sheet.taken]

    def read(self) -> Read:
        sheet = self.sheet
        profile: Keys = {"name": sheet.name}
        units = [card for card in sheet.cards if card.kind == "unit"]
        if len(units) != 1:
            what = TEXT("battlescribe.one_profile", count=len(units))
            self.problems.append(Problem(sheet.name, "Unit", what))
        traits = [_OPTION_TRAITS[option] for option in self.options if option in _OPTION_TRAITS]
        for field, key, reader in _UNIT:
            text = units[0].values.get(fold(field), "") if units else ""
            under_sail = "sails" in profile or "sails" in self.given
            if key == "speed" and under_sail:
                continue
            if key == "turn" and under_sail and fold(text) == "special":
                text = "180"
            keys = self._field(field, text, reader, key, self.given)
            if isinstance(found := keys.pop("traits", None), list):
                traits += found
            profile |= keys
        profile |= self._cost("points", sheet.points) | self._cost("option_points", sheet.option_points)
        weapons = self._weapons()
        for kind in self._bought(_OPTION_CRAFT) if self.craft else ():
            self.craft.setdefault(kind, int(usual_craft(kind, None).speed))
        lists = {
            "traits": list(dict.fromkeys(traits)),
            "craft": [{"kind": kind, "speed": speed} for kind, speed in self.craft.items()],
            "weapons": weapons,
        }
        return Read(
            profile | {key: items for key, items in lists.items() if items} | self.given, self.problems
        )

    def _bought(self, effects: Mapping[str, T]) -> list[T]:
        """Some options change no figure in the file, and are known only by words of their names."""
        return [effect for words, effect in effects.items() if any(words in name for name in self.options)]

    def _field(
        self, field: str, text: str, reader: Callable[[str], Keys | None], key: str, given: Keys
    ) -> Keys:
        keys = reader(fold(text)) if len(text) <= MAX_VALUE_LENGTH else None
        if keys is None and key not in given:
            self.problems.append(unreadable(self.sheet.name, field, text))
        return {key: UNREAD} if keys is None else keys

    def _cost(self, key: str, cost: float | None) -> Keys:
        if cost is not None and cost == int(cost):
            return {key: int(cost)} if cost else {}
        if "points" in self.given:
            return {}
        self.problems.append(unreadable(self.sheet.name, "pts", "" if cost is None else f"{cost:g}"))
        return {key: UNREAD}

    def _weapons(self) -> list[Keys]:
        cards = [card for card in self.sheet.cards if card.kind == "armament"]
        for name in sorted(self.weapon_corrections.keys() - {fold(card.name) for card in cards}):
            names = ", ".join(card.name for card in cards)
            what = TEXT("battlescribe.no_such_weapon", names=names)
            self.problems.append(Problem(self.sheet.name, name, what))
        weapons, stems = [], []
        for card in cards:
            correction = self.weapon_corrections.get(fold(card.name), WeaponCorrection())
            if correction.omit:
                continue
            weapon = self._weapon(card, _given(correction, "omit"))
            kind = str(weapon["kind"])
            stem = f"{weapon['mount']}-{_NOUNS.get(kind, kind)}".replace(UNREAD, "weapon").replace("_", "-")
            stems.append(stem)
            weapons.append({"id": stem if stems.count(stem) == 1 else f"{stem}-{stems.count(stem)}"} | weapon)
        return weapons

    def _weapon(self, card: Card, given: Keys) -> Keys:
        def read(field: str, text: str, reader: Callable[[str], Keys | None], key: str) -> Keys:
            return self._field(f"{card.name}, {field}", text, reader, key, given)

        reach, strength, arc = (card.values.get(k, "") for k in ("range/speed", "firepower/str", "fire arc"))
        weapon = read("kind", card.name, values.weapon_kind, "kind")
        weapon |= read("mount", card.name, values.mount, "mount")
        kind = given.get("kind", weapon["kind"])
        if kind == "torpedoes" and (bought := self._bought(_OPTION_TUBES)):
            named = weapon.get("traits")
            weapon["traits"] = list(dict.fromkeys([*(named if isinstance(named, list) else ()), *bought]))
        if kind == "bays":
            found = values.craft(fold(reach), fold(strength)) if len(reach) <= MAX_VALUE_LENGTH else None
            if found is None and "craft" not in self.given:
                self.problems.append(unreadable(self.sheet.name, f"{card.name}, Range/Speed", reach))
            self.craft |= found or {UNREAD: 0}
        elif kind != "claws":
            weapon |= read("Fire Arc", arc, values.arcs, "arcs")
            weapon |= read("Range/Speed", reach, values.reach, "range")
        return weapon | read("Firepower/Str", strength, values.strength, "strength") | given
