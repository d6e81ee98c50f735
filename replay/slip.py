"""The slip that the parties take away from a ruling."""

from collections.abc import Sequence
from itertools import islice

from domain.commands import (
    BranchChange,
    BranchOpened,
    DisputeFiled,
    RulingMade,
    SetDie,
    TransmissionReceived,
)
from domain.common import GoodsMoved, HistoryRewritten, LineAccepted
from domain.event import Entry
from domain.language import NotFound
from domain.viewer import Viewer
from projections.document import Block, Document, Item, Items, Paragraph
from projections.game_view import GameView
from projections.narration import VERDICTS, change_in_words, is_minor
from projections.times import local_time
from replay.history import RecordedHistory
from replay.signing import fingerprint
from replay.wording import TEXT


def ruling_slip(history: RecordedHistory, view: GameView, number: int, for_parties: bool = False) -> Document:
    """It holds no private note, whoever prints it.

    Staff may ask for it `for_parties`: it then names them, and holds what all of them may know.
    """
    game, lang = history.game, view.lang
    entry, ruling = _ruling(history, number)
    means = _means(history, number)
    filings = [
        filed
        for filed in history.entries(last=entry.position, kinds=[DisputeFiled])
        if getattr(filed.event, "number", 0) == ruling.dispute
    ]
    is_whole = for_parties or view.viewer.sees_all
    parties = _parties(history, [found for found in (*filings, *means) if is_whole or view.sees(found)])
    if for_parties:
        view = GameView(history, Viewer(tuple(parties), in_common=True), lang)
    when = local_time(ruling.time, game.time_zone, lang)
    record = next(history.log.read(entry.position, entry.position))
    dated = TEXT(
        "slip.when", title=game.title, cycle=view.presenter.cycle_word, number=entry.cycle, time=when
    )
    proof = TEXT("slip.proof", id=entry.id, hash=record.hash.hex(), fingerprint=fingerprint(game.public_key))
    names = [owner.name or owner.code for owner in game.owners if owner.code in parties]
    blocks: list[Block] = [
        Paragraph(dated.say(lang)),
        *([Paragraph(TEXT.say("slip.parties", lang, names=names))] if names else []),
        *(Paragraph(view.narrate(filed.event)) for filed in view.visible(filings)),
        Paragraph(TEXT.say("slip.reason", lang, reason=ruling.reason)),
        Paragraph(TEXT.say(f"slip.remedy.{ruling.verdict}", lang)),
        *_remedy(view, means, for_parties),
        Paragraph(proof.say(lang)),
    ]
    return Document(TEXT.say("slip.title", lang, number=number, verdict=VERDICTS[ruling.verdict]), blocks)


def _ruling(history: RecordedHistory, number: int) -> tuple[Entry, RulingMade]:
    for entry in history.entries(kinds=[RulingMade], backward=True):
        if isinstance(entry.event, RulingMade) and entry.event.number == number:
            return entry, entry.event
    raise NotFound(TEXT("slip.no_ruling", number=number))


def _means(history: RecordedHistory, number: int) -> list[Entry]:
    """The events that carried the ruling out when it was made, whatever later rewrites did to them."""
    rulings = history.all_entries(kinds=[RulingMade])
    made = next(entry for entry in rulings if getattr(entry.event, "number", 0) == number)
    ruling = made.event
    assert isinstance(ruling, RulingMade)
    if ruling.verdict == "rewrite":
        opening = history.all_entries(
            last=made.position, kinds=[BranchOpened, HistoryRewritten], backward=True
        )
        return list(islice(opening, 2))
    if ruling.receipt is None:
        return []
    sent = next(history.all_entries(last=made.position, kinds=[TransmissionReceived], backward=True))
    return list(history.all_entries(sent.position + 1, made.position - 1))


def _parties(history: RecordedHistory, entries: Sequence[Entry]) -> list[str]:
    """Whoever filed the dispute, had a transmission changed, or is touched by the compensation."""
    concerned: set[object] = set()
    for event in (entry.event for entry in entries):
        concerned.update(event.audience, [getattr(event, "owner", "")])
        if isinstance(event, BranchOpened):
            changed = {getattr(change, key, 0) for change in event.changes for key in ("receipt", "other")}
            sent = (entry.event for entry in history.all_entries(kinds=[TransmissionReceived]))
            concerned.update(
                one.sender for one in sent if isinstance(one, TransmissionReceived) and one.number in changed
            )
    return [owner.code for owner in history.game.owners if owner.code in concerned]


def _remedy(view: GameView, means: Sequence[Entry], for_parties: bool) -> list[Block]:
    lines, is_cut = [], False
    for entry in means:
        event = entry.event
        if isinstance(event, BranchOpened):
            if for_parties or view.sees(entry):
                lines += [_change(view, change) for change in event.changes]
        elif isinstance(event, LineAccepted) or not _is_part_of_remedy(view, entry):
            continue
        elif view.sees(entry):
            lines.append(view.narrate(event))
        else:
            is_cut = True
    if is_cut and for_parties:
        lines.append(TEXT.say("slip.rest_withheld", view.lang))
    return [Items([Item(line) for line in lines])] if lines else []


def _is_part_of_remedy(view: GameView, entry: Entry) -> bool:
    """A feed counts goods as bookkeeping, but they are the usual compensation."""
    return isinstance(entry.event, GoodsMoved) or not is_minor(view.presenter, entry.event)


def _change(view: GameView, change: BranchChange) -> str:
    """A throw's key may name a hidden piece."""
    if isinstance(change, SetDie) and not view.viewer.sees_all:
        return TEXT.say("slip.throw_set", view.lang)
    return change_in_words(change, view.lang)
