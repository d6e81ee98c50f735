"""Disputes and rulings, read back from the log."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict, replace

from domain.commands import BranchOpened, DisputeFiled, RulingMade, TransmissionReceived, Verdict
from domain.language import Lang
from domain.viewer import THE_ORGANIZER
from projections.differences import Difference
from projections.document import Document
from projections.game_view import GameView
from projections.shown import ShownBoard
from replay.history import RecordedHistory
from replay.slip import ruling_slip
from replay.whatif import NewThrow, TroubledLine, compare, outcome_document


class Decision(Struct):
    number: int
    verdict: Verdict
    reason: str


class ShownRuling(Decision):
    dispute: int | None


class ShownDispute(Struct):
    number: int
    owner: str
    text: str
    event: str | None
    cycle: int
    time: int
    ruling: Decision | None


class Ruled(Struct, kw_only=True):
    """The JSON of `wargame rule`. A compensation has `orders`; a rewrite has what a what-if compares."""

    ruling: ShownRuling
    orders: str | UnsetType = UNSET
    since: int | UnsetType = UNSET
    board: ShownBoard
    differences: list[Difference] | UnsetType = UNSET
    broken: list[TroubledLine] | UnsetType = UNSET
    mended: list[TroubledLine] | UnsetType = UNSET
    throws: list[NewThrow] | UnsetType = UNSET
    throws_kept: int | UnsetType = UNSET
    document: Document
    number: int
    slip: Document


def disputes_known(view: GameView) -> list[ShownDispute]:
    """Oldest first."""
    disputes = {}
    for entry in view.visible(view.history.entries(kinds=[DisputeFiled, RulingMade])):
        event = entry.event
        if isinstance(event, DisputeFiled):
            disputes[event.number] = ShownDispute(
                event.number, event.owner, event.text, event.event or None, entry.cycle, event.time, None
            )
        elif isinstance(event, RulingMade) and event.dispute in disputes:
            disputes[event.dispute].ruling = Decision(event.number, event.verdict, event.reason)
    return list(disputes.values())


def ruled_between(history: RecordedHistory, first: int, last: int, lang: Lang) -> Ruled:
    """For the ruling whose transaction lies between these positions."""
    after, entries = history.until(last), list(history.all_entries(first, last))
    opening, ruling = entries[0].event, entries[-1].event
    assert isinstance(ruling, RulingMade)
    view = GameView(after, THE_ORGANIZER, lang)
    slip = ruling_slip(after, view, ruling.number)
    shown = ShownRuling(ruling.number, ruling.verdict, ruling.reason, ruling.dispute)
    ruled = Ruled(ruling=shown, board=view.board(), document=slip, number=ruling.number, slip=slip)
    if isinstance(opening, BranchOpened):
        before = history.until(first - 1)
        outcome = compare(before, GameView(before, THE_ORGANIZER, lang), after.game, entries, opening.fork)
        ruled.document = Document(slip.title, slip.blocks + outcome_document(view, outcome).blocks)
        return replace(ruled, **asdict(outcome))
    if isinstance(opening, TransmissionReceived):
        ruled.orders = opening.text
    return ruled
