"""Resend keys: a request that comes again with the same key is stored once, and answered alike."""

from hashlib import sha256
from typing import NamedTuple

import msgspec

from domain.commands import TransmissionReceived
from domain.language import UserError
from replay.history import RecordedHistory
from replay.limits import checked_text
from replay.log import Log, OffLogKey
from server.access import Card
from server.wording import TEXT
from server.writing.requests import FileDispute, Request, Send

_KIND = "resend"


class KeyReused(UserError):
    def __init__(self) -> None:
        super().__init__(TEXT("writing.key_reused"))


class Done(NamedTuple):
    """What is stored under a key: the positions of the request's events, and the card that it made.

    Release 1.0.0 stored the positions alone, for transmissions.
    """

    first: int
    last: int
    fingerprint: bytes = b""
    card: Card | None = None


def fingerprint_of(request: object) -> bytes:
    return sha256(ascii(msgspec.to_builtins(request, order="sorted")).encode()).digest()


def slot_for(scope: str, key: str) -> OffLogKey:
    return _KIND, sha256(f"{scope}\n{key}".encode(errors="replace")).hexdigest()


def slot_of(request: Request, key: str) -> OffLogKey:
    """Each kind of request and each sender has its own keys, so that a 422 tells nothing of a rival's."""
    if isinstance(request, Send):
        return slot_for(request.sender, key)
    sender = request.sender if isinstance(request, FileDispute) else ""
    return slot_for(f"\0{request.__struct_config__.tag}\0{sender}", key)


def entry_for(request: object, first: int, last: int, card: Card | None = None) -> bytes:
    return msgspec.msgpack.encode(Done(first, last, fingerprint_of(request), card))


def recall(log: Log, slot: OffLogKey, request: object) -> Done | None:
    """What came of this request before, if anything. Raise `KeyReused` if the key went with another."""
    stored = log.off_log(*slot)
    if not stored:
        return None
    done = msgspec.msgpack.decode(stored, type=Done)
    if done.fingerprint and done.fingerprint != fingerprint_of(request):
        raise KeyReused
    return done


def require_same_orders(history: RecordedHistory, done: Done, request: Send) -> None:
    """For a key with no fingerprint, the log tells what was sent."""
    sent = history.entry(done.first).event
    assert isinstance(sent, TransmissionReceived)
    if (sent.text, sent.faces) != (checked_text(request.text), request.faces):
        raise KeyReused
