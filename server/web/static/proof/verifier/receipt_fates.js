// What an archive says of each transmission: the receipt that was due, and what rewrites did to it.

import { saltedHash } from "../statements.js";

/** @import {Receipt, Recorded} from "../types.js" */

/**
 * @typedef {object} Fate
 * @property {number} position of the transmission as first recorded
 * @property {Omit<Receipt, "salt" | "public_key" | "signature">} due
 * @property {"stands" | "replaced" | "dropped"} status
 * @property {number} rewrite the position of the one that gave it this status
 */

export class ReceiptFates {
  /** @param {string} game */
  constructor(game) {
    this.game = game;
    /** @type {Map<number, Fate>} */
    this.byNumber = new Map();
    this.rewrite = 0;
  }

  /**
   * @param {Recorded} command
   * @param {string} head the hash of its last record
   */
  observe(command, head) {
    if (command.type === "transmission.received") {
      const { number, sender, time, cycle, position } = command;
      const text_hash = saltedHash(command.salt, command.text);
      if (command.replayed) {
        this.befall(number, this.byNumber.get(number)?.due.text_hash === text_hash ? "stands" : "replaced");
      } else {
        const due = { game: this.game, number, sender, text_hash, time, cycle, head };
        this.byNumber.set(number, { position, due, status: "stands", rewrite: 0 });
      }
    } else if (command.type === "branch.opened") {
      this.rewrite = command.position;
      for (const { type, receipt } of command.changes) {
        if (type === "drop") this.befall(receipt, "dropped");
      }
    }
  }

  /**
   * @param {number} number
   * @param {Fate["status"]} status
   */
  befall(number, status) {
    const fate = this.byNumber.get(number);
    if (fate && fate.status !== status) Object.assign(fate, { status, rewrite: this.rewrite });
  }
}
