"""Finding a receipt's transmission, on the latest branch or where a rewrite left it."""

from typing import cast

from domain.commands import (
    BranchOpened,
    Command,
    TransmissionReceived,
)
from domain.event import Entry
from domain.language import NotFound, UserError
from replay.history import RecordedHistory
from replay.wording import TEXT


def transmission_entry(history: RecordedHistory, receipt: int) -> Entry:
    entry = last_version(history, receipt)
    if history.game.is_abandoned(entry.position):
        raise NotFound(TEXT("branch.receipt_dropped", receipt=receipt))
    return entry


def last_version(history: RecordedHistory, receipt: int) -> Entry:
    """On the latest branch, or if a rewrite dropped it, on the last that had it."""
    if 0 < receipt <= history.game.receipts:
        for entry in history.all_entries(kinds=[TransmissionReceived], backward=True):
            if is_receipt(entry.event, receipt):
                return entry
    raise no_such_receipt(receipt)


def command_after_dropped(history: RecordedHistory, receipt: int) -> Entry:
    """The first command that followed a dropped transmission and still stands: at worst, its ruling."""
    dropped = last_version(history, receipt)
    if not history.game.is_abandoned(dropped.position):
        raise UserError(TEXT("branch.receipt_stands", receipt=receipt))
    standing = {nonce_of(entry): entry for entry in history.entries(kinds=[Command])}
    has_left_its_branch = False
    for entry in history.all_entries(dropped.position + 1, kinds=[Command]):
        has_left_its_branch |= isinstance(entry.event, BranchOpened)
        is_a_copy = isinstance(entry.event, BranchOpened) or cast(Command, entry.event).replayed
        if not (has_left_its_branch and is_a_copy) and nonce_of(entry) in standing:
            return standing[nonce_of(entry)]
    raise no_such_receipt(receipt)


def nonce_of(command: Entry) -> bytes:
    return cast(Command, command.event).nonce


def no_such_receipt(receipt: int) -> NotFound:
    return NotFound(TEXT("branch.no_receipt", receipt=receipt))


def is_receipt(event: object, receipt: int) -> bool:
    return isinstance(event, TransmissionReceived) and event.number == receipt
