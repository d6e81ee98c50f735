// As much of a game's state as its proofs depend on, folded from an archive's events.

import { digestAfter, drawDigest } from "../chance.js";
import { sealOf } from "../statements.js";

/** @import {Recorded, Seal, Seat} from "../types.js" */

/**
 * What a rewrite takes back. It is replaced, never changed, so that each position can keep its own.
 * @typedef {{cycle: number, commitment: string, digest: string, hasEnded: boolean, restores: number}} Moment
 */

/**
 * With what the record held just before it.
 * @typedef {{event: Recorded, leftEpoch: string, commands: number, receipts: number, draws: number}} Restore
 */

export class GameState {
  /** @param {Recorded} created */
  constructor(created) {
    this.signer = { game: String(created.name), public_key: String(created.public_key) };
    /** @type {Moment} */
    this.now = { cycle: 0, commitment: "", digest: created.salt_commitment, hasEnded: false, restores: 0 };
    /** @type {Map<number, Moment>} */
    this.moments = new Map();
    /** @type {string[]} The hash of each command's last record. */
    this.leaves = [];
    this.receipts = 0;
    this.draws = 0;
    /** @type {Map<string, Seat>} */
    this.seats = new Map();
    /** @type {Seal | null} The seal whose draw is not resolved yet. */
    this.sealed = null;
    /** @type {{number: number, cycle: number, digest: string, position: number} | null} */
    this.draw = null;
    /** @type {Restore[]} */
    this.restores = [];
  }

  /** @returns {string} */
  get epoch() {
    return this.restores.at(-1)?.event.epoch ?? "";
  }

  /** @param {Recorded} event */
  apply(event) {
    switch (event.type) {
      case "transmission.received":
      case "advance.requested":
        this.receipts = Math.max(this.receipts, event.number ?? 0);
        this.change({ digest: digestAfter(this.now.digest, event) });
        break;
      case "cycle.opened":
        this.change({ cycle: event.number, commitment: event.commitment, digest: event.commitment });
        break;
      case "game.ended":
        this.change({ hasEnded: true });
        break;
      case "branch.opened":
        this.goBackTo(event.fork);
        break;
      default:
        if (!event.replayed) this.applyWitnessing(event);
    }
    this.moments.set(event.position, this.now);
  }

  /** @param {Recorded} event */
  applyWitnessing(event) {
    if (event.type === "witness.joined") {
      this.seats.set(event.seat.owner, event.seat);
    } else if (event.type === "draw.sealed") {
      this.draws = event.number;
      this.sealed = sealOf(event);
    } else if (event.type === "draw.resolved" && this.sealed) {
      const digest = drawDigest(this.signer.game, this.sealed, event.shares);
      const draw = { number: this.draws, cycle: this.sealed.of_cycle, digest, position: event.position + 1 };
      this.draw = event.abandoned ? null : draw;
      this.sealed = null;
    } else if (event.type === "game.restored") {
      const { epoch, leaves, receipts, draws } = this;
      this.restores.push({ event, leftEpoch: epoch, commands: leaves.length, receipts, draws });
      this.receipts = event.receipts;
      this.seats.clear();
      this.sealed = null;
      this.change({ restores: this.restores.length });
      if (event.commitment) this.change({ commitment: event.commitment, digest: event.commitment });
    }
  }

  /**
   * A restore's commitment holds on every later branch.
   * @param {number} fork
   */
  goBackTo(fork) {
    this.now = this.moments.get(fork) ?? this.now;
    for (const { event } of this.restores.slice(this.now.restores)) {
      if (event.of_cycle === this.now.cycle && event.commitment)
        this.change({ commitment: event.commitment });
    }
    this.change({ restores: this.restores.length });
  }

  /** @param {Partial<Moment>} changes */
  change(changes) {
    this.now = { ...this.now, ...changes };
  }
}
