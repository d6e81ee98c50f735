// The Merkle tree of RFC 9162, section 2.1.

import { bytes, hash } from "./crypto.js";

const CONSONANTS = "bdfghjklmnprstvz";
const VOWELS = "aiou";
const WORDS = 5;

/** @param {string} leaf */
function leafHash(leaf) {
  return hash(bytes(`00${leaf}`));
}

/**
 * @param {string} left
 * @param {string} right
 */
function nodeHash(left, right) {
  return hash(bytes(`01${left}${right}`));
}

/** @param {number} size */
function isPowerOfTwo(size) {
  return (size & (size - 1)) === 0;
}

/** It answers for any size up to its own. */
export class MerkleTree {
  /** @param {string[]} leaves */
  constructor(leaves) {
    this.leaves = leaves;
    /** @type {Map<string, string>} */
    this.subtrees = new Map();
  }

  /** @param {number} size */
  root(size) {
    return size ? this.subtree(0, size) : hash();
  }

  /**
   * @param {number} start
   * @param {number} end
   * @returns {string}
   */
  subtree(start, end) {
    if (end - start === 1) return leafHash(this.leaves[start]);
    const name = `${start}-${end}`;
    const middle = start + 2 ** (31 - Math.clz32(end - start - 1));
    const root = this.subtrees.get(name) ?? nodeHash(this.subtree(start, middle), this.subtree(middle, end));
    this.subtrees.set(name, root);
    return root;
  }
}

/**
 * @param {string} leaf
 * @param {{index: number, path: string[]}} inclusion
 * @param {{size: number, root: string}} tree
 */
export function isIncluded(leaf, { index, path }, { size, root }) {
  return index >= 0 && index < size && climb(leafHash(leaf), index, size - 1, path)?.whole === root;
}

/**
 * @param {{size: number, root: string}} earlier
 * @param {{size: number, root: string}} later
 * @param {string[]} path
 */
export function isConsistent(earlier, later, path) {
  if (earlier.size === later.size) return path.length === 0 && earlier.root === later.root;
  if (earlier.size <= 0 || earlier.size > later.size || path.length === 0) return false;
  const [first, ...rest] = isPowerOfTwo(earlier.size) ? [earlier.root, ...path] : path;
  let [index, last] = [earlier.size - 1, later.size - 1];
  while (index % 2) [index, last] = [index >> 1, last >> 1];
  const roots = climb(first, index, last, rest);
  return roots?.partial === earlier.root && roots.whole === later.root;
}

/**
 * The root of the tree that ends with this node, and that of the whole tree, if the path fits.
 * @param {string} node
 * @param {number} index
 * @param {number} last
 * @param {string[]} path
 */
function climb(node, index, last, path) {
  let [partial, whole] = [node, node];
  for (const sibling of path) {
    if (last === 0) return null;
    if (index % 2 || index === last) {
      [partial, whole] = [nodeHash(sibling, partial), nodeHash(sibling, whole)];
      while (index && index % 2 === 0) [index, last] = [index >> 1, last >> 1];
    } else {
      whole = nodeHash(whole, sibling);
    }
    [index, last] = [index >> 1, last >> 1];
  }
  return last ? null : { partial, whole };
}

/**
 * Its first 80 bits as proquints.
 * @param {string} root
 */
export function rootInWords(root) {
  const word = (/** @type {number} */ bits) =>
    CONSONANTS[bits >> 12] +
    VOWELS[(bits >> 10) & 3] +
    CONSONANTS[(bits >> 6) & 15] +
    VOWELS[(bits >> 4) & 3] +
    CONSONANTS[bits & 15];
  const view = new DataView(bytes(root).buffer);
  return Array.from({ length: WORDS }, (_, index) => word(view.getUint16(2 * index))).join(" ");
}
