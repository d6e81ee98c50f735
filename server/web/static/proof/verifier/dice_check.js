// Recomputing an archive's throws and salts, each as soon as the record reveals its secret.

import { commitmentTo, facesOf, follows, SALT_BYTES, saltFor } from "../chance.js";

/** @import {Recorded} from "../types.js" */
/** @import {Findings} from "./findings.js" */
/** @import {GameState} from "./game_state.js" */

const RULING = "ruling";
const MOST_FACES_SHOWN = 40;

export class DiceCheck {
  /**
   * @param {Recorded} created
   * @param {GameState} game
   * @param {Findings} findings
   */
  constructor(created, game, findings) {
    this.created = created;
    this.game = game;
    this.findings = findings;
    this.throws = 0;
    this.typed = 0;
    /** @type {Map<number | typeof RULING, Recorded[]>} By the cycle whose secret they wait for. */
    this.waiting = new Map();
    /** @type {Map<number, string>} */
    this.commitments = new Map();
    /** @type {Recorded[]} */
    this.salted = [];
    /** @type {Recorded | null} The event that revealed the ruling secret and the salt secret. */
    this.ending = null;
    /** @type {GameState["draw"]} That of the command being read. */
    this.draw = null;
    /** @type {Map<number, string>} The secrets that this command has revealed. */
    this.revealed = new Map();
  }

  get pending() {
    return [...this.waiting.values()].reduce((sum, throws) => sum + throws.length, 0);
  }

  get pendingByRuling() {
    return this.waiting.get(RULING)?.length ?? 0;
  }

  /**
   * Takes in an event, before it is applied to the game.
   * @param {Recorded} event
   */
  observe(event) {
    switch (event.type) {
      case "dice.rolled":
        return this.observeThrow(event);
      case "cycle.opened":
        if (!this.commitments.has(event.number)) this.commitments.set(event.number, event.commitment);
        if (this.commitments.get(event.number) !== event.commitment) this.fault(event, "other_commitment");
        break;
      case "cycle.closed":
        return this.revealCycle(event, event.secret);
      case "game.restored":
        return this.renew(event);
      case "game.ended":
        return this.revealLast(event);
      case "transmission.received":
      case "advance.requested":
        this.draw = this.game.draw?.position === event.position ? this.game.draw : null;
        this.revealed.clear();
        // With a salt of another length, a receipt's hash would fit another text.
        if (event.salt.length !== 2 * SALT_BYTES) this.fault(event, "wrong_salt");
        else if (!event.replayed) this.salted.push(event);
    }
  }

  /** Call it at the end. Returns how many could not be checked. */
  checkSalts() {
    if (!this.ending) return this.salted.length;
    for (const command of this.salted) {
      if (command.salt !== saltFor(this.ending.salt_secret, command)) this.fault(command, "wrong_salt");
    }
    return 0;
  }

  /** @param {Recorded} thrown */
  observeThrow(thrown) {
    this.throws++;
    if (thrown.source !== "server" && thrown.mark !== "kept") this.typed++;
    // A kept throw was checked where it first fell.
    if (thrown.source !== "server" || thrown.mark === "kept") return;
    const { cycle, digest } = this.draw ?? this.game.now;
    const isNew = thrown.mark === "new";
    if (thrown.digest !== (isNew ? "" : digest))
      return this.fault(thrown, "wrong_digest", { key: thrown.key });
    const secret = isNew ? this.ending?.ruling_secret : this.draw && this.revealed.get(cycle);
    if (secret) return this.check(thrown, secret);
    const waiting = this.waiting.get(isNew ? RULING : cycle) ?? [];
    waiting.push(thrown);
    this.waiting.set(isNew ? RULING : cycle, waiting);
  }

  /** @param {Recorded} restore */
  renew(restore) {
    const { cycle, hasEnded } = this.game.now;
    if (restore.replayed || hasEnded) return;
    this.revealCycle(restore, restore.retired_secret);
    const earlier = [...this.commitments].filter(([number]) => number < cycle);
    this.commitments = new Map(earlier).set(cycle, restore.commitment);
  }

  /**
   * The set-up has no commitment: it is thrown and revealed by the one command.
   * @param {Recorded} event
   * @param {string} secret
   */
  revealCycle(event, secret) {
    const { cycle, commitment } = this.game.now;
    if (cycle && commitmentTo(secret) !== commitment) return this.fault(event, "wrong_secret");
    this.revealed.set(cycle, secret);
    this.checkWaiting(cycle, secret);
  }

  /** @param {Recorded} ended */
  revealLast(ended) {
    const areCommitted =
      commitmentTo(ended.ruling_secret) === this.created.ruling_commitment &&
      commitmentTo(ended.salt_secret) === this.created.salt_commitment;
    if (!areCommitted) return this.fault(ended, "wrong_secret");
    this.ending = ended;
    this.checkWaiting(RULING, ended.ruling_secret);
  }

  /**
   * @param {number | typeof RULING} cycle
   * @param {string} secret
   */
  checkWaiting(cycle, secret) {
    for (const thrown of this.waiting.get(cycle) ?? []) this.check(thrown, secret);
    this.waiting.delete(cycle);
  }

  /**
   * @param {Recorded} thrown
   * @param {string} secret
   */
  check(thrown, secret) {
    if (follows(thrown, secret)) return;
    const shown = (/** @type {number[]} */ faces) => faces.slice(0, MOST_FACES_SHOWN).join(" ");
    const [recorded, derived] = [shown(thrown.values), shown(facesOf(thrown, secret))];
    this.fault(thrown, "wrong_faces", { key: thrown.key, recorded, derived });
  }

  /**
   * @param {Recorded} event
   * @param {string} what
   * @param {Record<string, unknown>} [values]
   */
  fault({ position }, what, values) {
    this.findings.add(position, "dice", what, values);
  }
}
