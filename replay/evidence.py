"""What a player's device keeps, as JSON: a witness's file, and the evidence that a page saves."""

import json
from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta, Struct

from domain.commands import DrawSealed, Seat
from domain.language import Phrase, UserError
from replay.history_tree import Hex, TreeHead
from replay.json_files import json_values
from replay.signing import Receipt, fingerprint, read_receipts
from replay.wording import TEXT

WITNESS_FILE_START = b'{"kind":"witness"'

Printable: TypeAlias = Annotated[str, Meta(pattern=r"^[^\x00-\x1f\ud800-\udfff]*$", max_length=400)]

Failure: TypeAlias = Literal[
    "other_key",
    "bad_signature",
    "sealed_twice",
    "seal_not_recorded",
    "share_not_given",
    "wrong_share",
    "wrong_throw",
    "two_histories",
    "receipt_not_included",
]
Notice: TypeAlias = Literal[
    "left_off", "unwitnessed", "share_unrecorded", "abandoned", "displaced", "restored"
]


class _Item(Struct, frozen=True, tag_field="kind"):
    pass


class Identity(_Item, frozen=True, tag="witness", omit_defaults=True):
    """A page adds the `fingerprint` of its card."""

    game: Printable
    owner: Printable
    public_key: Hex
    fingerprint: Hex = ""

    def is_of(self, public_key: bytes) -> bool:
        on_the_card = ("", fingerprint(public_key).replace(" ", ""))
        return self.public_key == public_key.hex() and self.fingerprint in on_the_card


class Chain(_Item, frozen=True, tag="chain"):
    """Whoever reads `seed` knows the chain's shares. `first` is 0 until the server has answered."""

    seed: Hex
    epoch: Hex = ""
    first: int = 0


class ShownSeat(Struct, frozen=True):
    owner: Printable
    anchor: Hex
    first: int

    @classmethod
    def of(cls, seat: Seat) -> "ShownSeat":
        return cls(seat.owner, seat.anchor.hex(), seat.first)

    def stored(self) -> Seat:
        return Seat(self.owner, bytes.fromhex(self.anchor), self.first)


class Seal(_Item, frozen=True, tag="seal"):
    """The signed fields of a `draw.sealed`, under the same names."""

    number: int
    epoch: Hex
    of_cycle: int
    inputs: Hex
    roster: tuple[ShownSeat, ...]
    signature: Hex

    @classmethod
    def of(cls, sealed: DrawSealed) -> "Seal":
        roster = tuple(map(ShownSeat.of, sealed.roster))
        return cls(
            sealed.number, sealed.epoch, sealed.of_cycle, sealed.inputs.hex(), roster, sealed.signature.hex()
        )

    def stored(self) -> DrawSealed:
        return DrawSealed(
            time=0,
            nonce=b"",
            number=self.number,
            epoch=self.epoch,
            of_cycle=self.of_cycle,
            inputs=bytes.fromhex(self.inputs),
            roster=tuple(seat.stored() for seat in self.roster),
            signature=bytes.fromhex(self.signature),
        )


class Note(_Item, frozen=True, tag="note"):
    """What the device told its player. Nobody signed it, so it proves nothing by itself."""

    what: Failure | Notice
    cycle: int = 0
    draw: int = 0


class SeenEvents(_Item, frozen=True, tag="events"):
    """A player's log, for a verifier to check its dice. The audit has the record itself."""

    events: list[dict[str, Any]]


Item: TypeAlias = Identity | Chain | Seal | TreeHead | Note | SeenEvents


class Evidence(NamedTuple):
    """One file."""

    name: str
    receipts: list[Receipt]
    items: list[Item]
    misquoted: Sequence[Receipt] = ()
    """Its receipts that come with another text than their own."""


def note_in_words(note: Note) -> Phrase:
    return TEXT(f"witness.{note.what}", cycle=note.cycle, draw=note.draw)


def whole_lines(content: bytes) -> bytes:
    """A power cut can leave half a line in a witness's file. Nothing was answered on the strength of it."""
    return content[: content.rfind(b"\n") + 1]


def _values_in(content: bytes) -> list[Any]:
    try:
        return json_values(content)
    except ValueError:
        if not content.startswith(WITNESS_FILE_START):
            raise
        return json_values(whole_lines(content))


def read_evidence(name: str, content: bytes) -> Evidence:
    """Items have a `kind`. Whatever has none is a receipt, or a whole answer of `send`."""
    try:
        values = _values_in(content)
    except ValueError:
        values = []
    items = [value for value in values if isinstance(value, dict) and "kind" in value]
    others = [value for value in values if not (isinstance(value, dict) and "kind" in value)]
    receipts = []
    if others or not items:
        receipts = read_receipts(name, json.dumps(others).encode() if items else content)
    misquoted = [
        receipt
        for receipt, held in zip(receipts, others, strict=True)
        if isinstance(held.get("text"), str) and not receipt.is_for(held["text"])
    ]
    return Evidence(name, receipts, [_item(name, *numbered) for numbered in enumerate(items, 1)], misquoted)


def _item(name: str, number: int, value: object) -> Item:
    try:
        item: Item = msgspec.convert(value, Item)
    except ValueError:
        raise UserError(TEXT("evidence.altered_item", name=name, number=number)) from None
    return item
