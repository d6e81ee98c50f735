"""Chance that witnesses share in. `docs/formats.md` specifies every derivation here."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct

from domain.commands import DrawSealed, Seat
from domain.event import Value

CHAIN_LINKS = 1024
"""The number of draws that one chain serves."""


class Draw(Value, frozen=True):
    """What the command at `position` throws with: `digest`, and the secret of `cycle`."""

    number: int
    cycle: int
    digest: bytes
    position: int


class Restore(Value, frozen=True):
    epoch: str
    cycle: int
    commitment: bytes


class Witnessing(Struct, kw_only=True):
    """The part of a game's state that no rewrite takes back."""

    seats: dict[str, Seat] = {}
    draws: int = 0
    sealed: DrawSealed | None = None
    """The seal whose draw is not resolved yet."""
    draw: Draw | None = None
    restores: list[Restore] = []

    @property
    def epoch(self) -> str:
        """Names the stretch of history since the last restore; empty before the first."""
        return self.restores[-1].epoch if self.restores else ""

    def draw_of(self, command_position: int) -> Draw | None:
        return self.draw if self.draw and self.draw.position == command_position else None

    def seats_for_next_draw(self) -> list[Seat]:
        return [seat for _, seat in sorted(self.seats.items()) if serves(seat, self.draws + 1)]


def chain_from(seed: bytes) -> list[bytes]:
    """The anchor, then the share for each draw in turn. Each is the hash of the next."""
    links = [seed]
    for _ in range(CHAIN_LINKS):
        links.append(sha256(links[-1]).digest())
    return links[::-1]


def serves(seat: Seat, draw: int) -> bool:
    return seat.first <= draw < seat.first + CHAIN_LINKS


def is_share(seat: Seat, draw: int, share: bytes) -> bool:
    if len(share) != 32 or not serves(seat, draw):
        return False
    for _ in range(draw - seat.first + 1):
        share = sha256(share).digest()
    return share == seat.anchor


def seal_statement(game: str, seal: DrawSealed) -> bytes:
    heading = ("wargame seal 1", game, seal.epoch, seal.number, seal.of_cycle, seal.inputs.hex())
    seats = (f"{seat.anchor.hex()} {seat.first} {seat.owner}" for seat in seal.roster)
    return "\n".join(map(str, (*heading, *seats))).encode()


def draw_digest(statement: bytes, shares: Sequence[bytes]) -> bytes:
    """A missing share is an empty line."""
    return sha256(b"\n".join([statement, *(share.hex().encode() for share in shares)])).digest()
