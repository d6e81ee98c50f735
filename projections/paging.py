"""A viewer's events, a page at a time.

A cursor cannot mark a page: it also counts what rewrites left behind, and not what the end disclosed.
"""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from domain.event import Entry
from projections.game_view import GameView

MARK_PATTERN = r"^[0-9]{1,12}-[0-9]{1,12}-[0-9a-f]{10}$"


class Page(NamedTuple):
    """`next` marks where the following page starts, if there is one."""

    entries: list[Entry]
    next: str | None


def first_page(view: GameView, entries: Iterable[Entry], size: int) -> Page:
    seen = list(islice(view.visible(entries), size + 1))
    if len(seen) <= size:
        return Page(seen, None)
    following = seen.pop()
    return Page(seen, f"{view.seq_at_reset}-{following.cycle}-{following.id}")


def entries_from(view: GameView, mark: str) -> Iterable[Entry] | None:
    """Unfiltered. None if the viewer must load afresh, as after a rewrite."""
    seq_at_reset, cycle, event_id = mark.split("-")
    if int(seq_at_reset) != view.seq_at_reset or int(cycle) > view.history.game.cycle:
        return None
    for entry in view.visible(view.history.entries_of(int(cycle))):
        if entry.id == event_id:
            return view.history.entries(entry.position)
    return None
