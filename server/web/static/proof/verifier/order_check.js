// What can be told of the commands' order, and of rewrites, without the rules. The audit finds the same
// faults by deciding each command again. Unchecked, a mark or a lost checkpoint would shield a forgery.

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
    /** @type {Set<string>} The keys of the throws that a ruling has set. */
    this.set = new Set();
  }

  /**
   * Takes in one command's events, before they are applied to the game.
   * @param {Recorded[]} events
   */
  observe(events) {
    const [command] = events;
    const last = events[events.length - 1];
    if (!this.isInTurn(command)) this.fault(command.position, "out_of_turn");
    this.followRewrite(command);
    if (events.some(({ type }) => type === "cycle.closed") && last.type !== "checkpoint.signed") {
      this.fault(last.position + 1, "no_checkpoint");
    }
    for (const thrown of events.filter(({ type }) => type === "dice.rolled")) {
      if (!this.isRightlyMarked(thrown, command)) this.fault(thrown.position, "wrong_mark");
      this.thrown.set(thrown.key, [...(this.thrown.get(thrown.key) ?? []), thrown]);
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
      if (change.type === "set_die") this.set.add(change.key);
    }
  }

  /**
   * @param {Recorded} thrown
   * @param {Recorded} command
   */
  isRightlyMarked(thrown, command) {
    const { draw } = this.game;
    if (!command.replayed) {
      const number = thrown.source === "server" && draw?.position === command.position ? draw.number : 0;
      return !thrown.mark && thrown.draw === number;
    }
    if (thrown.mark === "kept")
      return (this.thrown.get(thrown.key) ?? []).some((old) => repeats(thrown, old));
    return thrown.mark === "new" || (thrown.mark === "set" && this.set.has(thrown.key));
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
 * A kept throw may need fewer faces than first fell.
 * @param {Recorded} kept
 * @param {Recorded} old
 */
function repeats(kept, old) {
  const isAlike = ["source", "digest", "sides", "first", "draw"].every((field) => kept[field] === old[field]);
  return isAlike && old.values.slice(0, kept.values.length).join() === kept.values.join();
}
