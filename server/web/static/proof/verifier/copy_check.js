// Checking that a rewrite copies each transmission that followed its fork, but for the changes that it declares.

/** @import {Recorded} from "../types.js" */

export class CopyCheck {
  /** @type {Map<number, Recorded>} By receipt, on the last branch that had it. */
  #latest = new Map();
  /** @type {Set<number>} The receipts of the present branch. */
  #standing = new Set();
  /** @type {Map<number, string>} By receipt, the texts that the rewrite being read has yet to copy. */
  #due = new Map();

  /**
   * Takes in each command. Returns whether it is as the rewrites have declared.
   * @param {Recorded} command
   */
  admits(command) {
    const isDue = command.replayed ? this.#takeCopy(command) : this.#due.size === 0;
    if (!command.replayed) this.#due.clear();
    if (command.type === "branch.opened") this.#open(command);
    if (command.type === "transmission.received") {
      this.#latest.set(command.number, command);
      this.#standing.add(command.number);
    }
    return isDue;
  }

  /** @param {Recorded} branch */
  #open({ fork, changes }) {
    const reinstated = changes.filter((/** @type {Recorded} */ { type }) => type === "reinstate");
    const returning = new Set(reinstated.map((/** @type {Recorded} */ { receipt }) => receipt));
    for (const [number, { position, text }] of this.#latest) {
      const followsTheFork = position > fork && this.#standing.delete(number);
      if (followsTheFork || returning.has(number)) this.#due.set(number, text);
    }
    for (const { type, receipt, text } of changes) {
      if (type === "drop") this.#due.delete(receipt);
      if (type === "replace") this.#due.set(receipt, text);
    }
  }

  /** @param {Recorded} copy */
  #takeCopy({ type, number, sender, salt, text }) {
    if (type !== "transmission.received") return true;
    const [original, dueText] = [this.#latest.get(number), this.#due.get(number)];
    this.#due.delete(number);
    return text === dueText && sender === original?.sender && salt === original?.salt;
  }
}
