"""The Merkle tree of RFC 9162, section 2.1: roots, and proofs of inclusion and consistency."""

from collections.abc import Iterable, Sequence
from hashlib import sha256


def leaf_hash(leaf: bytes) -> bytes:
    return sha256(b"\0" + leaf).digest()


def _node_hash(left: bytes, right: bytes) -> bytes:
    return sha256(b"\1" + left + right).digest()


def _split(size: int) -> int:
    """The largest power of two below `size`."""
    return 1 << (size - 1).bit_length() - 1


class MerkleTree:
    """It only grows, and answers for any size that it has had."""

    def __init__(self, leaves: Iterable[bytes] = ()) -> None:
        # The roots of the full subtrees of 1, 2, 4... leaves.
        self._levels: list[list[bytes]] = [[]]
        for leaf in leaves:
            self.append(leaf)

    def __len__(self) -> int:
        return len(self._levels[0])

    def append(self, leaf: bytes) -> None:
        node = leaf_hash(leaf)
        for level in self._levels:
            level.append(node)
            if len(level) % 2:
                return
            node = _node_hash(*level[-2:])
        self._levels.append([node])

    def root(self, size: int) -> bytes:
        return self._hash(0, size) if size else sha256().digest()

    def inclusion(self, index: int, size: int) -> list[bytes]:
        start, end, path = 0, size, []
        while end - start > 1:
            middle = start + _split(end - start)
            path.append(self._hash(middle, end) if index < middle else self._hash(start, middle))
            start, end = (start, middle) if index < middle else (middle, end)
        return path[::-1]

    def consistency(self, earlier: int, size: int) -> list[bytes]:
        start, end, path = 0, size, []
        while end != earlier:
            middle = start + _split(end - start)
            path.append(self._hash(middle, end) if earlier <= middle else self._hash(start, middle))
            start, end = (start, middle) if earlier <= middle else (middle, end)
        # A verifier already holds the root of an earlier tree that is one full subtree.
        return [*path, self._hash(start, end)][::-1] if start else path[::-1]

    def _hash(self, start: int, end: int) -> bytes:
        size = end - start
        if size.bit_count() == 1:
            return self._levels[size.bit_length() - 1][start // size]
        middle = start + _split(size)
        return _node_hash(self._hash(start, middle), self._hash(middle, end))


def is_included(leaf: bytes, index: int, size: int, path: Sequence[bytes], root: bytes) -> bool:
    found = _climb(leaf_hash(leaf), index, size - 1, path) if 0 <= index < size else None
    return found is not None and found[1] == root


def is_consistent(earlier: int, earlier_root: bytes, size: int, root: bytes, path: Sequence[bytes]) -> bool:
    if earlier == size:
        return not path and earlier_root == root
    if not (0 < earlier < size and path):
        return False
    first, *rest = [earlier_root, *path] if earlier.bit_count() == 1 else path
    index, last = earlier - 1, size - 1
    while index % 2:
        index, last = index // 2, last // 2
    return _climb(first, index, last, rest) == (earlier_root, root)


def _climb(node: bytes, index: int, last: int, path: Sequence[bytes]) -> tuple[bytes, bytes] | None:
    """The root of the tree that ends with this node, and that of the whole tree, if the path fits."""
    partial = node
    for sibling in path:
        if last == 0:
            return None
        if index % 2 or index == last:
            partial, node = _node_hash(sibling, partial), _node_hash(sibling, node)
            while index and not index % 2:
                index, last = index // 2, last // 2
        else:
            node = _node_hash(node, sibling)
        index, last = index // 2, last // 2
    return None if last else (partial, node)
