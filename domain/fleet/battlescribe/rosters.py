"""The ships, squadrons and commanders of a roster."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from domain.fleet.battlescribe import values
from domain.fleet.battlescribe.files import FileError
from domain.fleet.battlescribe.reading import UNREAD, read_sheet, unplayed_rules
from domain.fleet.battlescribe.sheets import (
    Card,
    Problem,
    Sheet,
    card_of,
    class_name,
    name_of,
    number,
    points_cost,
    slug,
    total,
    unreadable,
)
from domain.fleet.battlescribe.values import Keys
from domain.fleet.preparing.names import is_marker_name
from domain.fleet.scenario import MAX_SHIPS, Commander, Import
from domain.fleet.wording import TEXT
from domain.text import fold


def _children(selection: Element) -> list[Element]:
    return selection.findall("selections/selection")


def _cards(selection: Element) -> list[Card]:
    """Lists use a commander's card with nothing on it to carry a note."""
    cards = (card_of(p) for p in selection.iterfind("profiles/profile") if p.get("hidden") != "true")
    return [card for card in cards if card.kind != "commander" or "".join(card.values.values()).strip()]


def _has(selection: Element, kind: str) -> bool:
    return any(card.kind == kind for card in _cards(selection))


def _holds_ship(selection: Element) -> bool:
    return any(_has(inner, "unit") for inner in selection.iter("selection"))


def _cost(selection: Element) -> float | None:
    cost = points_cost(selection)
    return 0 if cost is None else number(cost.get("value"))


def _options(selection: Element) -> Iterator[Element]:
    """All that is bought under a selection, apart from ships and commanders."""
    for child in _children(selection):
        if not _has(child, "commander") and not _holds_ship(child):
            yield child
            yield from _options(child)


def _leadership(selection: Element) -> Keys:
    leadership = values.chosen_leadership([fold(name_of(option)) for option in _options(selection)])
    return {"leadership": leadership} if leadership else {}


class Roster:
    """Scenario tables for one player. `imports` and `commanders` correct what has the same name."""

    def __init__(
        self,
        file: str,
        root: Element,
        owner: str,
        ids_in_use: Collection[str] = (),
        imports: Collection[Import] = (),
        commanders: Sequence[Commander] = (),
    ) -> None:
        self._file, self._root, self._owner = file, root, owner
        self._ids = {fold(name) for name in ids_in_use}
        self._corrections = {fold(entry.name): entry for entry in imports}
        self._given_commanders = {fold(c.name): c for c in commanders if c.name}
        self.profiles: dict[str, Keys] = {}
        self.unplayed: dict[str, list[str]] = {}
        """By profile."""
        self.ships: list[Keys] = []
        self.squadrons: list[Keys] = []
        self.commanders: list[Keys] = []
        self.problems: list[Problem] = []
        self.read: list[str] = []
        self.names: set[str] = set()
        """Folded: all that a correction may name."""
        for force in root.iter("force"):
            for selection in _children(force):
                self._add(selection)
        if not self.ships:
            raise FileError(file, TEXT("battlescribe.no_ship"))

    def _new_id(self, name: str) -> str:
        stem = slug(name) or "ship"
        stem = f"ship-{stem}" if is_marker_name(stem) else stem
        free, count = stem, 1
        while free in self._ids:
            count += 1
            free = f"{stem}-{count}"
        self._ids.add(free)
        return free

    def _copies(self, selection: Element) -> int:
        count = number(selection.get("number", "1"))
        if count is None or count < 0 or count != int(count):
            self.problems.append(unreadable(name_of(selection), "number", selection.get("number", "")))
            return 1
        if count + len(self.ships) > MAX_SHIPS:
            raise FileError(self._file, TEXT("battlescribe.too_many_ships", most=MAX_SHIPS))
        return int(count)

    def _add(self, selection: Element) -> None:
        if _has(selection, "unit"):
            for part in selection.iter("selection"):
                if _has(part, "unit"):
                    self._add_ships(part)
        elif _holds_ship(selection):
            copies = self._copies(selection)
            for _ in range(copies):
                self._add_squadron(selection, copies)
        elif _has(selection, "commander"):
            self._add_commander(selection, UNREAD)
        elif total([_cost(part) for part in selection.iter("selection")]) != 0:
            what = TEXT("battlescribe.stray_cost")
            self.problems.append(Problem(name_of(selection), "Unit", what))

    def _add_squadron(self, selection: Element, copies: int) -> None:
        first, name = len(self.ships), name_of(selection, "customName") or name_of(selection)
        unit = self._new_id(name)
        for child in selection.iter("selection"):
            if _has(child, "unit"):
                self._add_ships(child, copies, lambda: f"{unit}.{len(self.ships) - first + 1}")
        members = [str(ship["id"]) for ship in self.ships[first:]]
        if not members:
            return
        squadron: Keys = {"id": unit, "ships": members}
        self.squadrons.append(squadron | _leadership(selection))
        cost = total([_cost(part) for part in (selection, *_options(selection))])
        if cost is None:
            self.problems.append(unreadable(name, "pts", ""))
        elif cost:
            self.ships[first]["upgrades"] = [{"name": name, "points": round(cost / copies)}]
        for child in _children(selection):
            if _has(child, "commander") and not _holds_ship(child):
                self._add_commander(child, members[0] if len(members) == 1 else UNREAD)

    def _add_ships(
        self, selection: Element, shared_by: int = 1, member_id: Callable[[], str] | None = None
    ) -> None:
        """A ship goes by its own name if it has one, or else by its place in a squadron, or by its class."""
        copies = self._copies(selection)
        if not copies:
            return
        name, own_name = name_of(selection), name_of(selection, "customName")
        profile = self._profile(selection, copies, own_name)
        for _ in range(max(copies // shared_by, 1)):
            ship_id = (
                member_id() if member_id and not own_name else self._new_id(own_name or class_name(name))
            )
            ship: Keys = {"id": ship_id, "owner": self._owner}
            ship |= {"profile": profile} | ({"name": own_name} if own_name else {})
            self.ships.append(ship | _leadership(selection))
        for part in selection.iter("selection"):
            if _has(part, "commander"):
                self._add_commander(part, str(self.ships[-1]["id"]))

    def _profile(self, selection: Element, copies: int, own_name: str) -> str:
        name, options = name_of(selection), list(_options(selection))
        cards = _cards(selection)
        for option in options:
            cards += _cards(option) * max(self._copies(option) // copies, 1)
        points, extras = _cost(selection), total([_cost(option) for option in options])
        sheet = Sheet(name, points and points / copies, extras and extras / copies, cards)
        sheet.taken = [name_of(part) for part in selection.iterfind(".//selection")]
        self.names |= {fold(name), fold(own_name)}
        corrections = self._corrections.get(fold(own_name)) or self._corrections.get(fold(name))
        profile, problems = read_sheet(sheet, self._for_its_weapons(corrections, cards))
        self.problems += [problem for problem in problems if problem not in self.problems]
        if not problems:
            self.read.append(own_name or name)
        for key, other in self.profiles.items():
            if other == profile:
                return key
        key = self._new_id(f"{class_name(name)} class")
        self.profiles[key], self.unplayed[key] = profile, unplayed_rules(sheet)
        return key

    def _for_its_weapons(self, corrections: Import | None, cards: list[Card]) -> Import | None:
        """Ships of a class may be armed differently: a correction of another's weapon is not for this one."""
        if not (corrections and corrections.weapons):
            return corrections
        own = {fold(card.name) for card in cards}
        others = {
            fold(card.name)
            for selection in self._root.iter("selection")
            if fold(name_of(selection)) == fold(corrections.name)
            for part in selection.iter("selection")
            for card in _cards(part)
        }
        weapons = {name: fix for name, fix in corrections.weapons.items() if fold(name) not in others - own}
        return replace(corrections, weapons=weapons)

    def _add_commander(self, selection: Element, ship: str) -> None:
        name = name_of(selection)
        card = next(card for card in _cards(selection) if card.kind == "commander")
        given = self._given_commanders.get(fold(name), Commander())
        commander: Keys = {"name": name, "ship": given.ship or ship}
        if commander["ship"] == UNREAD:
            what = TEXT("battlescribe.commanders_ship")
            self.problems.append(Problem(name, "ship", what))
        if given.rank == "chaos_lord" or "chaos lord" in fold(name):
            commander["rank"] = "chaos_lord"
        text = card.values.get("leadership", "")
        if given.leadership or given.bonus:
            bonus = {"bonus": given.bonus, "bonus_cap": given.bonus_cap}
            commander |= {"leadership": given.leadership} if given.leadership else bonus
        else:
            commander |= values.commander_leadership(fold(text)) or self._unread(name, "Leadership", text)
        text = card.values.get("re-rolls", "")
        rerolls = total([number(text), *map(self._rerolls_bought, _options(selection))])
        # A commander who comes with a ship is paid for in its cost.
        points = 0 if _has(selection, "unit") else total([_cost(p) for p in selection.iter("selection")])
        for key, field, value in (("rerolls", "Re-rolls", rerolls), ("points", "pts", points)):
            value = getattr(given, key) or value
            commander |= {key: round(value)} if value is not None else self._unread(name, field, text, key)
        self.commanders.append(commander)

    def _rerolls_bought(self, option: Element) -> float:
        found = re.fullmatch(r"(?:([0-9]) |(one|two|three) )?(?:extra )?re-?rolls?", fold(name_of(option)))
        if not found:
            return 0
        each = int(found[1]) if found[1] else {"two": 2, "three": 3}.get(found[2], 1)
        return each * self._copies(option)

    def _unread(self, name: str, field: str, text: str, key: str = "leadership") -> Keys:
        self.problems.append(unreadable(name, field, "" if key == "points" else text))
        return {key: UNREAD}
