"""The slip that the parties take away from a ruling."""

from itertools import islice

from domain.commands import BranchOpened, DisputeFiled, RulingMade, TransmissionReceived
from domain.common import HistoryRewritten
from domain.event import Entry
from domain.language import NotFound
from projections.document import Block, Document, Paragraph, Verbatim
from projections.game_view import GameView
from projections.narration import VERDICTS
from projections.times import local_time
from replay.history import RecordedHistory
from replay.signing import fingerprint
from replay.wording import TEXT


def ruling_slip(history: RecordedHistory, view: GameView, number: int) -> Document:
    """It holds no private note, whoever prints it."""
    game, lang = history.game, view.lang
    rulings = history.entries(kinds=[RulingMade], backward=True)
    entry = next((found for found in rulings if getattr(found.event, "number", 0) == number), None)
    if entry is None or not isinstance(ruling := entry.event, RulingMade):
        raise NotFound(TEXT("slip.no_ruling", number=number))
    when = local_time(ruling.time, game.time_zone, lang)
    record = next(history.log.read(entry.position, entry.position))
    dated = TEXT(
        "slip.when", title=game.title, cycle=view.presenter.cycle_word, number=entry.cycle, time=when
    )
    proof = TEXT("slip.proof", id=entry.id, hash=record.hash.hex(), fingerprint=fingerprint(game.public_key))
    blocks: list[Block] = [
        Paragraph(dated.say(lang)),
        *_background(view, entry, ruling),
        Paragraph(TEXT.say("slip.reason", lang, reason=ruling.reason)),
        Paragraph(proof.say(lang)),
    ]
    return Document(TEXT.say("slip.title", lang, number=number, verdict=VERDICTS[ruling.verdict]), blocks)


def _background(view: GameView, entry: Entry, ruling: RulingMade) -> list[Block]:
    """The dispute, and what was done about it, as far as the viewer may know them."""
    history = view.history
    blocks: list[Block] = []
    if ruling.dispute is not None:
        filed = view.visible(history.entries(last=entry.position, kinds=[DisputeFiled], backward=True))
        blocks += [
            Paragraph(view.narrate(found.event))
            for found in filed
            if getattr(found.event, "number", 0) == ruling.dispute
        ]
    if ruling.verdict == "rewrite" and not ruling.replayed:
        opening = history.entries(last=entry.position, kinds=[BranchOpened, HistoryRewritten], backward=True)
        blocks += [Paragraph(view.narrate(found.event)) for found in view.visible(islice(opening, 2))]
    if ruling.receipt is not None:
        sent = next(history.entries(last=entry.position, kinds=[TransmissionReceived], backward=True), None)
        if (
            sent
            and view.sees(sent)
            and isinstance(sent.event, TransmissionReceived)
            and sent.event.number == ruling.receipt
        ):
            blocks.append(Verbatim(sent.event.text))
    return blocks
