"""The tree of RFC 9162, against its worked example and the Certificate Transparency project's vectors."""

from hashlib import sha256

import pytest

from replay.history_tree import root_in_words
from replay.merkle import MerkleTree, is_consistent, is_included

# Published by Certificate Transparency (transparency-dev/merkle) for the tree of RFC 6962 and RFC 9162.
LEAVES = ["", "00", "10", "2021", "3031", "40414243", "5051525354555657", "606162636465666768696a6b6c6d6e6f"]
ROOTS = [
    "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
    "6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d",
    "fac54203e7cc696cf0dfcb42c92a1d9dbaf70ad9e621f4bd8d98662f00e3c125",
    "aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77",
    "d37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7",
    "4e3bbb1f7b478dcfe71fb631631519a3bca12c9aefca1612bfce4c13a86264d4",
    "76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef",
    "ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c",
    "5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328",
]
FIRST_OF_EIGHT = [
    "96a296d224f285c67bee93c30f8a309157f0daa35dc5b87e410b78630a09cfc7",
    "5f083f0a1a33ca076a95279832580db3e0ef4584bdff1f54c8a360f50de3031e",
    "6b47aaf29ee3c2af9af889bc1fb9254dabd31177f16232dd6aab035ca39bf6e4",
]


def test_published_roots_and_path():
    tree = MerkleTree(map(bytes.fromhex, LEAVES))
    assert [tree.root(size).hex() for size in range(9)] == ROOTS
    assert [node.hex() for node in tree.inclusion(0, 8)] == FIRST_OF_EIGHT
    assert [node.hex() for node in tree.consistency(1, 8)] == FIRST_OF_EIGHT


def test_the_seven_leaves_of_section_2_1_5():
    """With the RFC's own letters for the nodes."""
    leaves = [f"d{number}".encode() for number in range(7)]
    a, b, c, d, e, f, j = (sha256(b"\0" + leaf).digest() for leaf in leaves)

    def node(left, right):
        return sha256(b"\1" + left + right).digest()

    g, h, i = node(a, b), node(c, d), node(e, f)
    k, l = node(g, h), node(i, j)  # noqa: E741
    tree = MerkleTree(leaves)
    assert [tree.inclusion(index, 7) for index in (0, 3, 4, 6)] == [[b, h, l], [c, g, l], [f, j, k], [i, k]]
    assert [tree.consistency(size, 7) for size in (3, 4, 6)] == [[c, d, g, l], [l], [i, j, k]]


@pytest.mark.parametrize("size", range(1, 21))
def test_every_proof_verifies_and_no_spoiled_one_does(size):
    leaves = [bytes([number]) for number in range(20)]
    tree, other = MerkleTree(leaves), MerkleTree([b"other", *leaves[1:]])
    root = tree.root(size)
    for index in range(size):
        path, earlier = tree.inclusion(index, size), index + 1
        assert is_included(leaves[index], index, size, path, root)
        assert not is_included(b"other", index, size, path, root)
        assert not is_included(leaves[index], index + 1, size, path, root)
        assert not is_included(leaves[index], index, size, [*path, root], root)
        path = tree.consistency(earlier, size)
        assert is_consistent(earlier, tree.root(earlier), size, root, path)
        assert not is_consistent(earlier, other.root(earlier), size, root, path)
        assert not is_consistent(earlier, tree.root(earlier), size, other.root(size), path)
        assert not is_consistent(earlier, tree.root(earlier), size, root, [*path, root])
        assert not path or not is_consistent(earlier, tree.root(earlier), size, root, path[:-1])


def test_a_root_reads_as_proquints():
    """The proposal for proquints spells 127.0.0.1 and 63.84.220.193 so."""
    words = root_in_words(bytes([127, 0, 0, 1, 63, 84, 220, 193, 0, 0]))
    assert words == "lusab babad gutih tugad babab"
