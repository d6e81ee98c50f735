"""Naming one event for good. After a rewrite, an id alone may name several.

Where ids went by rank, a rewrite gave them to other events; and an event with `identified_by` keeps its id
as its figures change. So an event that a rewrite left behind is linked as `ID~N`, where N rewrites had been
made before it was recorded. Rewrites are public, so N tells nothing.
"""

from msgspec.structs import replace

from domain.commands import BranchOpened, DisputeFiled
from domain.common import DiceRolled
from domain.event import Entry
from domain.language import NotFound
from projections.game_view import GameView
from replay.history import RecordedHistory
from replay.wording import TEXT


def link_to(view: GameView, entry: Entry) -> str:
    if not view.history.game.is_abandoned(entry.position):
        return entry.id
    rewrites = view.history.all_entries(last=entry.position, kinds=[BranchOpened])
    return f"{entry.id}~{sum(1 for _ in rewrites)}"


def visible_event(history: RecordedHistory, view: GameView, link: str) -> Entry:
    """The error does not tell a hidden event from one that does not exist."""
    event_id, is_of_a_branch, _ = link.partition("~")
    for entry in view.visible(history.named(event_id)):
        if not is_of_a_branch or link_to(view, entry) == link.strip().lower():
            return entry
    raise NotFound(TEXT("explain.event.unknown", id=link[:40]))


def filing_of(view: GameView, number: int) -> tuple[Entry, DisputeFiled]:
    """As first recorded, and not a rewrite's copy."""
    for entry in view.visible(view.history.all_entries(kinds=[DisputeFiled])):
        if isinstance(filed := entry.event, DisputeFiled) and filed.number == number:
            return entry, filed
    raise NotFound(TEXT("explain.dispute.unknown", number=number))


def disputed_event(history: RecordedHistory, view: GameView, number: int) -> Entry:
    """What the dispute's id named when it was filed; the event of today, if that reads the same."""
    filing, filed = filing_of(view, number)
    namesakes = list(view.visible(history.named(filed.event))) if filed.event else []
    earlier = [entry for entry in namesakes if entry.position < filing.position]
    if not earlier:
        raise NotFound(TEXT("explain.dispute.no_event", number=number))
    then = max(earlier, key=lambda entry: entry.position)
    return namesakes[0] if unmarked_sentence(view, namesakes[0]) == unmarked_sentence(view, then) else then


def unmarked_sentence(view: GameView, entry: Entry) -> str:
    event = entry.event
    return view.narrate(replace(event, mark="") if isinstance(event, DiceRolled) else event)
