"""Sealing a command before its dice are thrown, and keeping it aside until the shares are in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from domain.chance import Chance
from domain.commands import AdvanceRequested, Command, DrawResolved, DrawSealed, Seat
from domain.common import CycleClosed, DiceRolled
from domain.draws import seal_statement
from domain.event import PUBLIC, Entry
from replay import snapshots
from replay.history import RecordedHistory
from replay.log import OffLogKey, StoreError
from replay.records import Record, body_of, event_ids, seal
from replay.signing import Signer
from replay.transaction import entries_of_command

SLOT: OffLogKey = ("sealed", "")


class FailedAfterSeal(StoreError):
    """The command is kept, so to send it again without its resend key would double it."""


class SealedCommand(NamedTuple):
    """Kept beside the log, so that any process can finish the draw. A resend key waits with it."""

    record: Record
    resend_slot: OffLogKey | None = None
    fingerprint: bytes = b""


def needs_a_draw(history: RecordedHistory, command: Command, chance: Chance) -> bool:
    """Whether it closes a cycle or throws a public die. A seal is public, so it must betray no hidden one.

    Only what precedes the first die counts: if faces had a say, some would be thrown twice.
    """
    if isinstance(command, AdvanceRequested):
        return True
    game = snapshots.copy_of(history.ruleset, history.game)
    for entry in entries_of_command(history.ruleset, game, command, game.position + 1, chance, None):
        event = entry.event
        if isinstance(event, CycleClosed) or (isinstance(event, DiceRolled) and event.source == "server"):
            return event.audience == PUBLIC
        history.evolve(game, entry)
    return False


def record_of(history: RecordedHistory, command: Command) -> Record:
    """The command as it would be stored next. Its hash covers it and all that came before."""
    entry = Entry(history.game.position + 1, next(event_ids(command.nonce)), history.game.cycle, command)
    return seal(history.head, entry.position, history.codec.topics[type(command)], body_of(entry))


def signed_seal(
    history: RecordedHistory, record: Record, roster: Sequence[Seat], signer: Signer, time: int, nonce: bytes
) -> DrawSealed:
    game = history.game
    unsigned = DrawSealed(
        time=time,
        nonce=nonce,
        number=game.witnessing.draws + 1,
        epoch=game.witnessing.epoch,
        of_cycle=game.cycle,
        inputs=record.hash,
        roster=tuple(roster),
        signature=b"",
        audience=PUBLIC,
    )
    return replace(unsigned, signature=signer.sign(seal_statement(game.name, unsigned)))


def resolution(sealed: DrawSealed, shares: Mapping[str, bytes], time: int, nonce: bytes) -> DrawResolved:
    owners = [seat.owner for seat in sealed.roster]
    return DrawResolved(
        time=time,
        nonce=nonce,
        number=sealed.number,
        shares=tuple(shares.get(owner, b"") for owner in owners),
        missing=tuple(owner for owner in owners if owner not in shares),
        audience=PUBLIC,
    )


def kept_command(history: RecordedHistory, sealed: DrawSealed) -> SealedCommand | None:
    stored = history.log.off_log(*SLOT)
    kept = msgspec.msgpack.decode(stored, type=SealedCommand) if stored else None
    return kept if kept and kept.record.hash == sealed.inputs else None
