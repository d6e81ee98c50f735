"""One history for all: signed roots of the Merkle tree whose leaves are the commands' last hashes."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from domain.commands import GameRestored
from domain.common import CheckpointSigned
from domain.viewer import Viewer
from replay.history import RecordedHistory
from replay.merkle import MerkleTree
from replay.signing import Signer

Hex: TypeAlias = Annotated[str, Meta(pattern="^(?:[0-9a-f]{2})*$", max_length=128)]
_CONSONANTS, _VOWELS = "bdfghjklmnprstvz", "aiou"
_WORDS = 5


class TreeHead(Struct, frozen=True, tag_field="kind", tag="tree_head"):
    """`size` counts commands."""

    epoch: Hex
    size: int
    root: Hex
    signature: Hex = ""

    def statement(self, game: str) -> bytes:
        return f"wargame tree 1\n{game}\n{self.epoch}\n{self.size}\n{self.root}".encode()


class Inclusion(Struct, frozen=True):
    index: int
    path: list[Hex]


class Proof(Struct, frozen=True):
    """Each path leads to `head`. A hash that is not in its tree has no entry in `included`."""

    head: TreeHead
    checkpoint: TreeHead
    from_checkpoint: list[Hex]
    from_earlier: list[Hex] | None
    included: dict[str, Inclusion]


def root_in_words(root: bytes) -> str:
    """Its first 80 bits as proquints, which read alike in every language."""
    numbers = (int.from_bytes(root[2 * index : 2 * index + 2]) for index in range(_WORDS))
    c, v = _CONSONANTS, _VOWELS
    return " ".join(c[n >> 12] + v[n >> 10 & 3] + c[n >> 6 & 15] + v[n >> 4 & 3] + c[n & 15] for n in numbers)


class HistoryTree:
    """It reads the whole log at its first use, and after that only what is new."""

    def __init__(self, history: RecordedHistory, signer: Signer) -> None:
        self._history, self._signer = history, signer
        self._tree = MerkleTree()
        self._ends: list[int] = []
        self._indexes: dict[bytes, int] = {}

    def checkpoint(self) -> TreeHead:
        """As of the latest close or restore: the same for every viewer."""
        marks = self._history.all_entries(kinds=[CheckpointSigned, GameRestored], backward=True)
        return self._head_at(next(marks).position)

    def proof(self, viewer: Viewer, earlier_size: int, leaves: Sequence[bytes]) -> Proof:
        """The tree stops at the viewer's latest event, so that it does not grow when rivals write."""
        history, tree = self._history, self._tree
        sees = history.game.disclosed_to(viewer).sees
        latest = next(entry for entry in history.entries(backward=True) if sees(entry.event.audience))
        head, checkpoint = self._head_at(latest.position), self.checkpoint()
        size = head.size
        indexes = {leaf: index for leaf in leaves if (index := self._indexes.get(leaf, size)) < size}
        return Proof(
            head,
            checkpoint,
            _in_hex(tree.consistency(checkpoint.size, size)),
            _in_hex(tree.consistency(earlier_size, size)) if 0 < earlier_size <= size else None,
            {leaf.hex(): Inclusion(at, _in_hex(tree.inclusion(at, size))) for leaf, at in indexes.items()},
        )

    def _head_at(self, position: int) -> TreeHead:
        self._grow()
        game, size = self._history.game, bisect_left(self._ends, position) + 1
        unsigned = TreeHead(game.witnessing.epoch, size, self._tree.root(size).hex())
        return replace(unsigned, signature=self._signer.sign(unsigned.statement(game.name)).hex())

    def _grow(self) -> None:
        history, previous = self._history, None
        for record in history.log.read(self._ends[-1] + 1 if self._ends else 1, history.game.position):
            if previous and record.topic in history.codec.command_topics:
                self._add(previous.position, previous.hash)
            previous = record
        if previous:
            self._add(previous.position, previous.hash)

    def _add(self, position: int, leaf: bytes) -> None:
        self._indexes[leaf] = len(self._ends)
        self._ends.append(position)
        self._tree.append(leaf)


def _in_hex(path: Sequence[bytes]) -> list[str]:
    return [node.hex() for node in path]
