"""Disputes and rulings, read back from the log."""

import msgspec

from domain.commands import BranchOpened, DisputeFiled, RulingMade, TransmissionReceived
from domain.language import Lang
from domain.viewer import THE_ORGANIZER
from projections.game_view import GameView
from projections.presenter import Json
from replay.history import RecordedHistory
from replay.slip import ruling_slip
from replay.whatif import compare, outcome_document


def disputes_json(view: GameView) -> list[Json]:
    """Those that the viewer may know, oldest first, each with its `ruling` or None."""
    disputes: dict[int, Json] = {}
    for entry in view.visible(view.history.entries(kinds=[DisputeFiled, RulingMade])):
        event = entry.event
        if isinstance(event, DisputeFiled):
            disputes[event.number] = {
                "number": event.number,
                "owner": event.owner,
                "text": event.text,
                "event": event.event or None,
                "cycle": entry.cycle,
                "time": event.time,
                "ruling": None,
            }
        elif isinstance(event, RulingMade) and event.dispute in disputes:
            disputes[event.dispute]["ruling"] = {
                "number": event.number,
                "verdict": event.verdict,
                "reason": event.reason,
            }
    return list(disputes.values())


def ruling_json(history: RecordedHistory, first: int, last: int, lang: Lang) -> Json:
    """The JSON of `wargame rule`, for the ruling whose transaction lies between these positions."""
    after, entries = history.until(last), list(history.all_entries(first, last))
    opening, ruling = entries[0].event, entries[-1].event
    assert isinstance(ruling, RulingMade)
    view = GameView(after, THE_ORGANIZER, lang)
    document = ruling_slip(after, view, ruling.number)
    slip = msgspec.to_builtins(document)
    outcome: Json = {}
    if isinstance(opening, BranchOpened):
        before = history.until(first - 1)
        outcome = compare(before, GameView(before, THE_ORGANIZER, lang), after.game, entries, opening.fork)
        document.blocks.extend(outcome_document(view, outcome).blocks)
    elif isinstance(opening, TransmissionReceived):
        outcome["orders"] = opening.text
    return {
        "ruling": {name: getattr(ruling, name) for name in ("number", "verdict", "reason", "dispute")},
        **outcome,
        "board": view.board(),
        "document": msgspec.to_builtins(document),
        "number": ruling.number,
        "slip": slip,
    }
