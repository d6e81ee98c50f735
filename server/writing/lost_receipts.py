"""Receipts that a restore lost. A player hands one over; the desk records it again, at its signed time."""

from hashlib import sha256

import msgspec
from msgspec import Struct

from domain.commands import GameRestored, TransmissionReceived
from domain.language import Declined, NotFound, UserError
from replay.history import RecordedHistory
from replay.limits import checked_text
from replay.log import OffLogKey
from replay.signing import Receipt
from server.wording import TEXT
from server.writing import resends
from server.writing.requests import Send

_KIND = "lost_receipt"
_TURNED_DOWN = b"no"


class LostReceipt(Struct):
    """With `was_sent_again`, the same text has come from its sender since."""

    id: str
    receipt: Receipt
    text: str
    was_sent_again: bool = False

    @property
    def request(self) -> Send:
        return Send(self.receipt.sender, self.text, handed_in=self.receipt.time)

    @property
    def resend_key(self) -> str:
        """It is recorded once, whoever asks and however often."""
        return f"lost receipt {self.id}"


def id_of(receipt: Receipt) -> str:
    return sha256(receipt.statement()).hexdigest()[:16]


def handed_over(history: RecordedHistory, receipt: Receipt, text: str) -> dict[OffLogKey, bytes]:
    """What to keep beside the log, once its signature, its text and its loss have been checked."""
    text = checked_text(text)
    if receipt.public_key != history.game.public_key.hex() or not receipt.is_genuine():
        raise UserError(TEXT("lost_receipts.not_genuine", number=receipt.number))
    if not receipt.is_for(text):
        raise UserError(TEXT("lost_receipts.other_text", number=receipt.number))
    if not _was_lost(history, receipt):
        raise Declined(TEXT("lost_receipts.not_lost", number=receipt.number))
    lost = LostReceipt(id_of(receipt), receipt, text)
    if history.log.off_log(_KIND, lost.id) == _TURNED_DOWN:
        raise Declined(TEXT("lost_receipts.turned_down", number=receipt.number))
    return {(_KIND, lost.id): msgspec.json.encode(lost)}


def turned_down(history: RecordedHistory, lost_id: str) -> dict[OffLogKey, bytes]:
    return {(_KIND, with_id(history, lost_id).id): _TURNED_DOWN}


def with_id(history: RecordedHistory, lost_id: str) -> LostReceipt:
    stored = history.log.off_log(_KIND, lost_id) if lost_id.isalnum() else None
    if stored is None or stored == _TURNED_DOWN:
        raise NotFound(TEXT("lost_receipts.unknown"))
    return msgspec.json.decode(stored, type=LostReceipt)


def waiting(history: RecordedHistory) -> list[LostReceipt]:
    """Those that the desk has not dealt with, by their signed times."""
    stored = (value for value in history.log.all_off_log(_KIND).values() if value != _TURNED_DOWN)
    handed = (msgspec.json.decode(value, type=LostReceipt) for value in stored)
    found = [
        lost for lost in handed if not history.log.off_log(*resends.slot_of(lost.request, lost.resend_key))
    ]
    if found:
        restored_at = next(history.all_entries(kinds=[GameRestored])).position
        since = {(sent.sender, sent.text) for sent in _transmissions(history, restored_at)}
        for lost in found:
            lost.was_sent_again = (lost.receipt.sender, lost.text) in since
    return sorted(found, key=lambda lost: (lost.receipt.time, lost.receipt.number))


def _was_lost(history: RecordedHistory, receipt: Receipt) -> bool:
    events = (entry.event for entry in history.all_entries(kinds=[GameRestored]))
    restores = [event for event in events if isinstance(event, GameRestored)]
    came_before_one = receipt.is_of_a_lost_epoch(restores) or any(map(receipt.precedes, restores))
    return came_before_one and not any(
        (sent.number, sent.time) == (receipt.number, receipt.time) for sent in _transmissions(history, 1)
    )


def _transmissions(history: RecordedHistory, first: int) -> list[TransmissionReceived]:
    events = (entry.event for entry in history.all_entries(first, kinds=[TransmissionReceived]))
    return [event for event in events if isinstance(event, TransmissionReceived) and not event.replayed]
