"""Taking a ship by name from catalogues and game systems, with only the options chosen for it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from domain.fleet.battlescribe.modifiers import modified
from domain.fleet.battlescribe.sheets import (
    Card,
    Problem,
    Sheet,
    card_of,
    class_name,
    name_of,
    number,
    points_cost,
    total,
)
from domain.fleet.battlescribe.values import chosen_leadership
from domain.fleet.wording import TEXT
from domain.language import Phrase
from domain.schema import unknown
from domain.text import fold, nearest

MAX_OPTIONS = 500
"""For one ship: links may form loops, or multiply."""
_MAX_DEPTH = 20
_CHILDREN = (
    "selectionEntries/selectionEntry",
    "selectionEntryGroups/selectionEntryGroup",
    "entryLinks/entryLink",
)


class Node(NamedTuple):
    """An entry or group, after the link that leads to it if there is one. Both may have children."""

    parts: tuple[Element, ...]

    @property
    def name(self) -> str:
        return name_of(self.parts[-1])

    @property
    def is_group(self) -> bool:
        return self.parts[-1].tag == "selectionEntryGroup"

    def find(self, path: str) -> Iterator[Element]:
        for part in reversed(self.parts):
            yield from part.iterfind(path)

    def limit(self, kind: str) -> float | None:
        for constraint in self.find("constraints/constraint"):
            if (constraint.get("type"), constraint.get("scope", "parent")) == (kind, "parent"):
                return number(constraint.get("value"))
        return None

    def cost(self, taken: Counter[str]) -> float | None:
        costs = [cost for part in self.parts if (cost := points_cost(part)) is not None]
        if not costs:
            return 0
        value = next((text for cost in costs if number(text := cost.get("value", "")) != 0), "0")
        return number(modified(value, costs[0].get("typeId", "points"), self.parts, taken))


class Library:
    def __init__(self, roots: Iterable[Element]) -> None:
        self._by_id: dict[str, Element] = {}
        entries: list[Element] = []
        for root in roots:
            for element in root.iter():
                if element.tag in ("selectionEntry", "selectionEntryGroup", "profile", "infoGroup"):
                    self._by_id.setdefault(element.get("id", ""), element)
            entries += root.iter("selectionEntry")
        self.ships: dict[str, Element] = {}
        for entry in entries:
            if any(card_of(parts[-1]).kind == "unit" for parts in self.profiles(Node((entry,)))):
                self.ships.setdefault(name_of(entry), entry)

    def target(self, link: Element) -> Element | None:
        return self._by_id.get(link.get("targetId", "?"))

    def profiles(self, node: Node) -> Iterator[tuple[Element, ...]]:
        """Each profile of an entry, after the link that leads to it if there is one."""
        yield from ((profile,) for profile in node.find("profiles/profile"))
        yield from ((profile,) for profile in node.find("infoGroups/infoGroup/profiles/profile"))
        for link in node.find("infoLinks/infoLink"):
            if (target := self.target(link)) is not None:
                yield from ((link, profile) for profile in target.iter("profile"))

    def find(self, key: str, name: str) -> str:
        """The ship with this name, or the only one of this class."""
        for spelling in (fold, class_name):
            found = [ship for ship in self.ships if spelling(ship) == fold(name)]
            if len(found) == 1:
                return found[0]
        holding = [ship for ship in self.ships if fold(name) in fold(ship)]
        near = nearest(name, map(class_name, self.ships))
        likely = holding or [ship for ship in self.ships if class_name(ship) == near] or self.ships
        raise unknown(key, TEXT("battlescribe.catalogue_ship"), name, likely)

    def sheet(self, name: str, take: Sequence[str] = ()) -> Sheet:
        return _Outfitter(self, name, take).sheet()


class _Outfitter:
    def __init__(self, library: Library, name: str, take: Sequence[str]) -> None:
        self.library, self.name = library, name
        self.wanted = list(take)
        self.chosen: list[Node] = []
        self.offered: list[str] = []
        self.problems: list[Problem] = []
        self.seen = 0

    def sheet(self) -> Sheet:
        ship = Node((self.library.ships[self.name],))
        self._take(ship, 0)
        offered = list(dict.fromkeys(self.offered))
        for name in self.wanted:
            listed = ", ".join(offered)
            self._report(name, TEXT("battlescribe.no_such_option", listed=listed))
        taken = Counter(part.get("id", "") for node in self.chosen for part in node.parts)
        options = [node for node in self.chosen[1:] if not node.is_group]
        cards = [
            _modified_card(parts, taken)
            for node in self.chosen
            for parts in self.library.profiles(node)
            if modified(parts[0].get("hidden", "false"), "hidden", parts, taken) != "true"
        ]
        for card in cards:
            if card.kind == "commander":
                self._report(card.name, TEXT("battlescribe.commander_in_ship"))
        extras = total([node.cost(taken) for node in options])
        names = [node.name for node in options]
        return Sheet(self.name, ship.cost(taken), extras, cards, names, offered, self.problems)

    def _report(self, field: str, what: Phrase) -> None:
        if (problem := Problem(self.name, field, what)) not in self.problems:
            self.problems.append(problem)

    def _missing(self, link: Element) -> None:
        self._report(name_of(link), TEXT("battlescribe.in_another_file"))

    def _children(self, node: Node, depth: int) -> list[Node]:
        elements = [child for path in _CHILDREN for child in node.find(path)]
        self.seen += len(elements)
        if depth > _MAX_DEPTH or self.seen > MAX_OPTIONS:
            self._report("options", TEXT("battlescribe.too_many_options"))
            return []
        children = []
        for child in elements:
            if child.tag != "entryLink":
                children.append(Node((child,)))
            elif (target := self.library.target(child)) is not None:
                children.append(Node((child, target)))
            elif Node((child,)).limit("min"):
                self._missing(child)
        return children

    def _take(self, node: Node, depth: int) -> None:
        for link in node.find("infoLinks/infoLink"):
            if link.get("type") != "rule" and self.library.target(link) is None:
                self._missing(link)
        children = self._children(node, depth)
        # Leadership belongs to a ship, not to its profile.
        entries = [c for c in children if not c.is_group and not chosen_leadership([fold(c.name)])]
        self.offered += [entry.name for entry in entries]
        picked = [entry for entry in entries if self._is_wanted(node, entry) or entry.limit("min")]
        # Some files write a choice as a required entry that holds nothing but the alternatives.
        is_choice = node.is_group or (depth > 0 and not any(self.library.profiles(node)))
        if is_choice and entries and not picked and node.limit("min"):
            picked = [_usual(node, entries)]
        most = node.limit("max")
        if (
            is_choice
            and most is not None
            and 0 <= most < len(picked)
            and (node.is_group or node.limit("min"))
        ):
            names = ", ".join(entry.name for entry in picked)
            self._report(node.name, TEXT("battlescribe.too_many_taken", most=most, names=names))
        if picked or not node.is_group:
            self.chosen.append(node)
        for child in picked + [child for child in children if child.is_group]:
            self._take(child, depth + 1)

    def _is_wanted(self, parent: Node, entry: Node) -> bool:
        """Each name in `take` serves once; `Group/Option` tells apart options of one name."""
        for name in self.wanted:
            if fold(name) in (fold(entry.name), fold(f"{parent.name}/{entry.name}")):
                self.wanted.remove(name)
                return True
        return False


def _usual(choice: Node, entries: list[Node]) -> Node:
    """The file's default, or else the one called Standard, or else the first that costs nothing."""
    default = choice.parts[-1].get("defaultSelectionEntryId", "?")
    return min(
        entries,
        key=lambda entry: (
            all(part.get("id") != default for part in entry.parts),
            "standard" not in fold(entry.name),
            entry.cost(Counter()) != 0,
        ),
    )


def _modified_card(parts: tuple[Element, ...], taken: Counter[str]) -> Card:
    card = card_of(parts[-1])
    for characteristic in parts[-1].iterfind("characteristics/characteristic"):
        name = fold(characteristic.get("name", ""))
        field = characteristic.get("typeId") or characteristic.get("characteristicTypeId", "?")
        card.values[name] = modified(card.values[name], field, parts, taken)
    return card
