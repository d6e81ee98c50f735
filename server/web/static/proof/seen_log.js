// Checking the seals, shares and dice of one player's log, with none of the hidden events.

import { commitmentTo, drawDigest, follows, ShareChecker } from "./chance.js";
import { sealOf, signedSeal } from "./statements.js";

/** @import {GameEvent, Note, Seal, Seat, Signer} from "./types.js" */

/** Stands for the commitment that the set-up lacks: one command throws its dice and reveals their secret. */
const SET_UP = "set-up";

export class SeenLog {
  /**
   * @param {Signer} signer without the game's name, seals and digests are taken as shown
   * @param {(fault: Note) => void} onFault
   */
  constructor(signer, onFault) {
    this.signer = signer;
    this.onFault = onFault;
    /** `typed` throws were made at a table or set by a ruling. */
    this.counts = { verified: 0, typed: 0, witnessed: 0, incomplete: 0, alone: 0 };
    /** @type {Map<string, Seat>} By owner. */
    this.seats = new Map();
    /** @type {Map<number, {seal: Seal, commitment: string, digest?: string, isResolved?: boolean}>} */
    this.draws = new Map();
    this.latestDraw = 0;
    /** The only one that a throw or a close may cite, or 0: the shares of any other are known. */
    this.drawInProgress = 0;
    /** @type {{epoch: string, receipts: number, time: number}[]} */
    this.restores = [];
    /** @type {{thrown: GameEvent, commitment: string | null}[]} A kept throw's commitment is not known. */
    this.waiting = [];
    /** @type {Map<number, string[]>} By cycle. A restore adds one, and the last is in force. */
    this.commitments = new Map([[0, [SET_UP]]]);
    /** @type {Map<string, string>} By commitment. */
    this.secrets = new Map();
    this.rulingCommitment = "";
    this.isInARewrite = false;
    this.shares = new ShareChecker();
  }

  get epoch() {
    return this.restores.at(-1)?.epoch ?? "";
  }

  /** @param {GameEvent} event */
  see(event) {
    switch (event.type) {
      case "game.announced":
        this.rulingCommitment = event.ruling_commitment;
        break;
      case "cycle.opened":
        return this.commit(event.number, event.commitment);
      case "cycle.closed":
        return this.seeClose(event);
      case "checkpoint.signed":
        this.drawInProgress = 0;
        break;
      case "game.ended":
        return this.reveal(event, event.ruling_secret, this.rulingCommitment);
      case "game.restored":
        return this.seeRestore(event);
      case "witness.joined":
        this.seats.set(event.seat.owner, event.seat);
        break;
      case "draw.sealed":
        return this.seeSeal(event);
      case "draw.resolved":
        return this.seeShares(event);
      case "dice.rolled":
        return this.seeThrow(event);
      case "history.rewritten":
      case "ruling.made":
        if (!event.replayed) this.isInARewrite = event.type === "history.rewritten";
    }
  }

  /** Recomputes the throws whose secret is out. Call it once level with the log. */
  settle() {
    // A draw's command is stored with its shares, and a rewrite with its ruling: no more of either can come.
    this.drawInProgress = 0;
    this.isInARewrite = false;
    this.waiting = this.waiting.filter(({ thrown, commitment }) => {
      const candidates = commitment === null ? this.commitmentsOfKept(thrown) : [commitment];
      const secrets = candidates.flatMap((candidate) => this.secrets.get(candidate) ?? []);
      if (secrets.some((secret) => follows(thrown, secret))) {
        this.counts.verified++;
        return false;
      }
      // After a restore, a kept throw may come from a secret that only an abandoned branch shows.
      if (secrets.length === 0 || (commitment === null && this.restores.length > 0)) return true;
      this.fault("wrong_throw", thrown, thrown.draw);
      return false;
    });
  }

  /** @param {GameEvent} thrown */
  commitmentsOfKept({ draw, key }) {
    const cycle = this.draws.get(draw)?.seal.of_cycle ?? Number.parseInt(key, 10);
    return this.commitments.get(cycle) ?? [];
  }

  /** @param {number} cycle */
  commitmentOf(cycle) {
    return this.commitments.get(cycle)?.at(-1) ?? "";
  }

  /**
   * @param {number} cycle
   * @param {string} commitment
   */
  commit(cycle, commitment) {
    this.commitments.set(cycle, [...(this.commitments.get(cycle) ?? []), commitment]);
  }

  /**
   * @param {GameEvent} event
   * @param {string} secret
   * @param {string} due the commitment that it must match
   */
  reveal(event, secret, due) {
    const commitment = due === SET_UP ? SET_UP : commitmentTo(secret);
    this.secrets.set(commitment, secret);
    // A rewrite may close a cycle before its copy of the restore that renewed that cycle's secret.
    if (commitment !== due && !this.isInARewrite) this.fault("wrong_throw", event);
  }

  /** @param {GameEvent} close */
  seeClose(close) {
    if (close.draw && close.draw !== this.drawInProgress) this.fault("wrong_throw", close, close.draw);
    this.reveal(close, close.secret, this.commitmentOf(close.number));
  }

  /** @param {GameEvent} restore */
  seeRestore(restore) {
    this.restores.push({ epoch: restore.epoch, receipts: restore.receipts, time: restore.time });
    this.seats.clear();
    this.drawInProgress = 0;
    if (!restore.commitment) return;
    this.reveal(restore, restore.retired_secret, this.commitmentOf(restore.of_cycle));
    this.commit(restore.of_cycle, restore.commitment);
  }

  /** @param {GameEvent} event */
  seeSeal(event) {
    const seal = sealOf(event);
    if (this.signer.game && !signedSeal(this.signer, seal))
      return this.fault("bad_signature", event, seal.number);
    const earlier = this.draws.get(seal.number)?.seal;
    if (earlier?.signature === seal.signature) return; // Shown again, it opens no draw: its shares are known.
    if (earlier) this.fault("sealed_twice", event, seal.number);
    this.draws.set(seal.number, { seal, commitment: this.commitmentOf(seal.of_cycle) });
    this.latestDraw = seal.number;
    this.drawInProgress = 0;
  }

  /** @param {GameEvent} event */
  seeShares(event) {
    const draw = this.draws.get(event.number);
    if (!draw || draw.isResolved) return this.fault("wrong_share", event, event.number);
    /** @type {string[]} */
    const shares = event.shares;
    const { roster, number } = draw.seal;
    const areRight =
      shares.length === roster.length &&
      shares.every((share, index) => !share || this.shares.isShare(roster[index], number, share));
    if (!areRight) this.fault("wrong_share", event, number);
    draw.isResolved = true;
    draw.digest = drawDigest(this.signer.game, draw.seal, shares);
    this.drawInProgress = event.abandoned ? 0 : number;
    this.counts[event.abandoned || shares.includes("") ? "incomplete" : "witnessed"]++;
  }

  /** @param {GameEvent} thrown */
  seeThrow(thrown) {
    if (thrown.mark && !this.isInARewrite) return this.fault("wrong_throw", thrown);
    if (thrown.source !== "server" || thrown.mark === "set") {
      this.counts.typed++;
      return;
    }
    if (thrown.mark) {
      this.waiting.push({ thrown, commitment: thrown.digest ? null : this.rulingCommitment });
    } else if (thrown.draw) {
      const draw = this.draws.get(this.drawInProgress);
      const hasItsDigest = !this.signer.game || thrown.digest === draw?.digest;
      const isItsDraw = draw && thrown.draw === this.drawInProgress && hasItsDigest;
      if (isItsDraw) this.waiting.push({ thrown, commitment: draw.commitment });
      else this.fault("wrong_throw", thrown, thrown.draw);
    } else {
      this.counts.alone++;
      this.waiting.push({ thrown, commitment: this.commitmentOf(thrown.cycle) });
    }
  }

  /**
   * @param {string} what
   * @param {GameEvent} event
   */
  fault(what, { cycle }, draw = 0) {
    this.onFault({ what, cycle, draw });
  }
}
