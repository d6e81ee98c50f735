"""What a route takes away from a write. It is made within the turn, since the next one changes the state."""

from typing import NamedTuple

import msgspec

from domain.common import FacesUnused
from domain.language import Lang
from projections.presenter import Json
from replay.answers import answer
from replay.history import RecordedHistory
from server.access import Card
from server.writing.referee import Written
from server.writing.requests import Advance, FileDispute, Request, Send


class Reply(NamedTuple):
    """The positions of the events, the card that was made, and the answer if it shows the state."""

    positions: range
    card: Card | None
    json: bytes


def reply_to(request: Request, written: Written, history: RecordedHistory, lang: Lang) -> Reply:
    entries, game = written.entries, written.game
    shown: Json = {}
    match request:
        case Send():
            shown = answer(history, written.sent, lang)
        case FileDispute():
            shown = {"number": game.disputes_filed}
        case Advance():
            unused = (entry.event.values for entry in entries if isinstance(entry.event, FacesUnused))
            shown = {
                "cycle": game.closed,
                "open_cycle": None if game.ended else game.cycle,
                "events": len(entries),
                "unused_dice": next(unused, ()),
            }
    end = game.position + 1
    return Reply(range(end - len(entries), end), written.card, msgspec.json.encode(shown))
