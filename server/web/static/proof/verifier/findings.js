// What a verification finds, and what stops one.

/** @import {Finding, Remark} from "../types.js" */

const MOST_OF_A_KIND = 100;

export class Findings {
  constructor() {
    /** @type {Finding[]} */
    this.found = [];
    /** @type {Record<string, number>} */
    this.counts = {};
  }

  /**
   * @param {number} position
   * @param {string} kind
   * @param {string} what
   * @param {Record<string, unknown>} [values]
   */
  add(position, kind, what, values) {
    this.counts[kind] = (this.counts[kind] ?? 0) + 1;
    if (this.counts[kind] <= MOST_OF_A_KIND) this.found.push({ ...values, position, kind, what });
  }

  /** Those that concern no one event come last. */
  inOrder() {
    const rank = (/** @type {Finding} */ { position }) => position || Number.MAX_SAFE_INTEGER;
    return this.found.toSorted((one, other) => rank(one) - rank(other));
  }
}

/** A file that cannot be checked at all. */
export class UnusableFile extends Error {
  /** @param {Remark} remark */
  constructor(remark) {
    super(remark.what);
    this.remark = remark;
  }
}
