"""Receipts and checkpoints: the statements that a game's key signs."""

import json
from collections.abc import Sequence
from hashlib import sha256

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from msgspec import Struct, ValidationError
from msgspec.structs import replace

from domain.chance import SALT_BYTES, salted_hash
from domain.commands import GameRestored, TransmissionReceived
from domain.language import Phrase, UserError
from domain.mismatches import mismatches
from replay.json_files import json_values
from replay.wording import TEXT

MAX_RECEIPT_FILE_BYTES = 10_000_000


class Signer:
    def __init__(self, private_key: bytes) -> None:
        key = Ed25519PrivateKey.from_private_bytes(private_key)
        self.sign = key.sign
        self.public_key = key.public_key().public_bytes_raw()


def is_signed(public_key: bytes, signature: bytes, statement: bytes) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(public_key).verify(signature, statement)
    except (InvalidSignature, ValueError):
        return False
    return True


def fingerprint(public_key: bytes) -> str:
    """Short enough to print on a card and compare by eye."""
    return sha256(public_key).digest()[:16].hex(" ", 2)


def checkpoint_statement(game: str, closed: int, head: bytes) -> bytes:
    return f"wargame checkpoint 1\n{game}\n{closed}\n{head.hex()}".encode()


class Receipt(Struct, frozen=True, kw_only=True):
    """A sender's proof, as JSON holds it. `head` is the hash of the last record of that command."""

    version: int = 1
    game: str
    number: int
    sender: str
    text_hash: str
    time: int
    cycle: int
    head: str
    salt: str
    public_key: str
    signature: str = ""
    epoch: str = ""
    """Not signed, so that the statement stays that of release 1.0.0."""

    def precedes(self, restore: GameRestored) -> bool:
        """Whether it was given before that restore: by its number, or else by its time."""
        return self.number <= restore.receipts or self.time <= restore.time

    def is_of_a_lost_epoch(self, restores: Sequence[GameRestored]) -> bool:
        """Whether it followed a restore that a later one lost. Its number and its time may not tell."""
        return bool(restores) and self.epoch not in ("", *(restore.epoch for restore in restores))

    def statement(self) -> bytes:
        signed = (self.game, self.number, self.sender, self.text_hash, self.time, self.cycle, self.head)
        return "\n".join([f"wargame receipt {self.version}", *map(str, signed)]).encode()

    def is_genuine(self) -> bool:
        """Whether the key that it names signed it."""
        try:
            return is_signed(bytes.fromhex(self.public_key), bytes.fromhex(self.signature), self.statement())
        except ValueError:
            return False

    def is_for(self, text: str) -> bool:
        """The salt is not signed, so its length is checked: a longer one could swallow the text's start."""
        try:
            salt = bytes.fromhex(self.salt)
        except ValueError:
            return False
        stored = text.encode(errors="replace").decode()
        return len(salt) == SALT_BYTES and salted_hash(salt, stored).hex() == self.text_hash


def unsigned_receipt(
    game: str, public_key: bytes, transmission: TransmissionReceived, cycle: int, head: bytes
) -> Receipt:
    return Receipt(
        game=game,
        number=transmission.number,
        sender=transmission.sender,
        text_hash=salted_hash(transmission.salt, transmission.text).hex(),
        time=transmission.time,
        cycle=cycle,
        head=head.hex(),
        salt=transmission.salt.hex(),
        public_key=public_key.hex(),
    )


def signed(receipt: Receipt, signer: Signer) -> Receipt:
    return replace(receipt, signature=signer.sign(receipt.statement()).hex())


def read_receipts(name: str, content: bytes) -> list[Receipt]:
    """Receipts or whole answers of `send`: one, a list, or several one after the other."""
    held = []
    try:
        held = [
            item.get("receipt", item) if isinstance(item, dict) else item for item in json_values(content)
        ]
        receipts = msgspec.convert(held, list[Receipt])
        for receipt in receipts:
            receipt.statement()  # Raises on a lone surrogate.
    except ValueError as error:
        raise _no_receipt(name, _cause(error, held)) from None
    if not receipts:
        raise _no_receipt(name, TEXT("receipts.empty"))
    return receipts


def _cause(error: ValueError, held: object) -> Phrase:
    if isinstance(error, json.JSONDecodeError):
        return TEXT("receipts.not_json", line=error.lineno)
    mismatch = next(mismatches(held, list[Receipt]), None) if isinstance(error, ValidationError) else None
    if mismatch and len(mismatch.path) > 1:
        key = mismatch.path[1]
        return TEXT("receipts.altered", key=key)
    return TEXT("receipts.something_else")


def _no_receipt(name: str, cause: Phrase) -> UserError:
    return UserError(TEXT("receipts.none_here", name=name, cause=cause))
