// What can be told of the commands' order, and of rewrites, without the rules. The audit finds the same
// faults by deciding each command again. Unchecked, a mark or a lost checkpoint would shield a forgery.

import { CopyCheck } from "./copy_check.js";

/** @import {Recorded} from "../types.js" */
/** @import {Findings} from "./findings.js" */
/** @import {GameState} from "./game_state.js" */

export class OrderCheck {
  /**
   * @param {GameState} game
   * @param {Findings} findings
   */
  constructor(game, findings) {
    this.game = game;
    this.findings = findings;
    /** @type {{position: number, since: number, changes: Recorded[], reason: string}[]} */
    this.rewrites = [];
    this.isInARewrite = false;
    /** @type {Map<string, Recorded[]>} By key, on any branch. */
    this.thrown = new Map();
    /** @type {Recorded[]} The changes by which rulings have set throws. */
    this.set = [];
    this.copies = new CopyCheck();
  }

  /**
   * Takes in one command's events, before they are applied to the game.
   * @param {Recorded[]} events
   */
  observe(events) {
    const [command] = events;
    const last = events[events.length - 1];
    if (!this.isInTurn(command)) this.fault(command.position, "out_of_turn");
    if (!this.copies.admits(command)) this.fault(command.position, "undeclared");
    this.followRewrite(command);
    if (events.some(({ type }) => type === "cycle.closed") && last.type !== "checkpoint.signed") {
      this.fault(last.position + 1, "no_checkpoint");
    }
    const throws = events.filter(({ type }) => type === "dice.rolled");
    for (const thrown of throws) {
      if (!this.isRightlyMarked(thrown, command, throws)) this.fault(thrown.position, "wrong_mark");
    }
    for (const thrown of throws)
      this.thrown.set(thrown.key, [...(this.thrown.get(thrown.key) ?? []), thrown]);
    for (const close of events.filter(({ type }) => type === "cycle.closed")) {
      if (close.draw !== this.drawOf(command)) this.fault(close.position, "wrong_draw");
    }
  }

  /** @param {number} last the record's last position */
  finish(last) {
    if (this.isInARewrite) this.fault(last + 1, "rewrite_cut");
  }

  /** @param {Recorded} command */
  isInTurn({ type, replayed, verdict, number, fork, position }) {
    if (replayed) return this.isInARewrite;
    if (this.isInARewrite !== (verdict === "rewrite")) return false;
    if (type === "transmission.received") return number === this.game.receipts + 1;
    if (type === "branch.opened") return this.game.moments.has(fork);
    return (type === "game.created") === (position === 1);
  }

  /** @param {Recorded} command */
  followRewrite({ type, replayed, position, cycle, changes, reason }) {
    if (replayed) return;
    if (this.isInARewrite) this.rewrites[this.rewrites.length - 1].reason = reason ?? "";
    this.isInARewrite = type === "branch.opened";
    if (!this.isInARewrite) return;
    this.rewrites.push({ position, since: cycle, changes, reason: "" });
    for (const change of changes) {
      if (change.type === "set_die") this.set.push(change);
    }
  }

  /**
   * The number of the draw that was sealed for it, or 0.
   * @param {Recorded} command
   */
  drawOf({ position }) {
    const { draw } = this.game;
    return draw?.position === position ? draw.number : 0;
  }

  /**
   * @param {Recorded} thrown
   * @param {Recorded} command
   * @param {Recorded[]} throws all of that command's
   */
  isRightlyMarked(thrown, command, throws) {
    const { key, mark, source } = thrown;
    if (!command.replayed) return !mark && thrown.draw === (source === "server" ? this.drawOf(command) : 0);
    const earlier = this.thrown.get(key) ?? [];
    if (mark === "kept") return earlier.some((old) => repeats(thrown, old));
    if (mark === "set") return this.set.some((change) => change.key === key && beginsLike(thrown, change));
    const old = earlier.at(-1);
    const hadFallen = old && old.sides === thrown.sides && thrown.first < old.first + old.values.length;
    // Other table faces in a new text take the place of the whole throw.
    const isReported = (/** @type {Recorded} */ part) =>
      part.key === key && part.source === "table" && part.mark === "new";
    return mark === "new" && (!hadFallen || throws.some(isReported));
  }

  /**
   * Only the first is told: later ones would follow from it.
   * @param {number} position
   * @param {string} what
   */
  fault(position, what) {
    if (!this.findings.counts.decision) this.findings.add(position, "decision", what);
  }
}

/**
 * @param {Recorded} kept
 * @param {Recorded} old
 */
function repeats(kept, old) {
  const isAlike = ["source", "digest", "sides", "first", "draw"].every((field) => kept[field] === old[field]);
  return isAlike && beginsLike(kept, old);
}

/**
 * On a later branch, a throw may need fewer faces than it first had.
 * @param {Recorded} thrown
 * @param {Recorded} origin
 */
function beginsLike(thrown, origin) {
  return origin.values.slice(0, thrown.values.length).join() === thrown.values.join();
}
