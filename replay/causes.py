"""Walking from an event to its causes and its effects, as far as a viewer may know them."""

from collections.abc import Iterable, Iterator

from domain.commands import TransmissionReceived
from domain.common import LineAccepted, LineRefused
from domain.event import Entry
from projections.game_view import GameView

MAX_CHAIN = 40


def chain(view: GameView, entry: Entry) -> list[Entry]:
    """The event, then its cause, and so on. It stops at a hidden one: going past would show the link."""
    found = [entry]
    while 0 < found[-1].event.cause < found[-1].position and len(found) < MAX_CHAIN:
        cause = view.history.entry(found[-1].event.cause)
        if not view.sees(cause):
            break
        found.append(cause)
    return found


def further_causes(view: GameView, entry: Entry) -> list[Entry]:
    positions = [position for position in entry.event.also if 0 < position < entry.position]
    return list(view.visible(map(view.history.entry, dict.fromkeys(positions))))


def typed_line(causes: Iterable[Entry]) -> tuple[Entry, LineAccepted | LineRefused] | None:
    for entry in causes:
        if isinstance(entry.event, LineAccepted | LineRefused):
            return entry, entry.event
    return None


def transmission(causes: Iterable[Entry]) -> tuple[Entry, TransmissionReceived] | None:
    for entry in causes:
        if isinstance(entry.event, TransmissionReceived):
            return entry, entry.event
    return None


def effects(view: GameView, roots: Iterable[Entry], later: Iterable[Entry]) -> Iterator[tuple[int, Entry]]:
    """Those of `later` that follow from any of `roots`, each with the position of its root."""
    root_of = {root.position: root.position for root in roots}
    for entry in later:
        if (root := root_of.get(entry.event.cause)) and entry.position not in root_of and view.sees(entry):
            root_of[entry.position] = root
            yield root, entry
