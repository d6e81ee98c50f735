// Checking that the server shows one history, and that it holds the device's receipts.

import { isConsistent, isIncluded, rootInWords } from "./merkle.js";
import { isForItsText, isGenuine, isOfALostEpoch, precedes, signedHead } from "./statements.js";

/** @import {KeptFindings} from "./findings_kept.js" */
/** @import {SeenLog} from "./seen_log.js" */
/** @import {HeldReceipt, Proof, Session, Signer, TreeHead} from "./types.js" */

const RECEIPTS_A_REQUEST = 50;

export class HistoryCheck {
  /** @type {Map<string, "included" | "lost" | "failed">} By signature: the receipts checked in this epoch. */
  fates = new Map();
  /** The latest checkpoint's root, as the projector shows it. */
  words = "";
  /** @type {Set<string>} The latest proof's tree heads, whose signatures need no second look. */
  #genuine = new Set();

  /**
   * @param {Session} session
   * @param {Signer} signer
   * @param {KeptFindings} findings
   */
  constructor(session, signer, findings) {
    this.session = session;
    this.signer = signer;
    this.findings = findings;
  }

  /** @param {HeldReceipt[]} receipts */
  unchecked(receipts) {
    return receipts.filter(({ receipt }) => !this.fates.has(receipt.signature)).slice(0, RECEIPTS_A_REQUEST);
  }

  /**
   * Asks for a tree head, and holds it against the last. Null if the game's key did not sign it.
   * @param {HeldReceipt[]} receipts
   * @returns {Promise<Proof | null>}
   */
  async ask(receipts) {
    const { findings } = this;
    const [earlier, epochsLeft] = [findings.head.read(), findings.epochsLeft.read()];
    const heads = receipts.map(({ receipt }) => receipt.head).filter((head) => /^[0-9a-f]{64}$/.test(head));
    /** @type {Proof} */
    const proof = await this.session.api.get("/proof", { size: earlier?.size ?? 0, heads: heads.join() });
    const { head, checkpoint } = proof;
    if (!this.#areSigned([head, checkpoint])) {
      this.tell("bad_signature");
      return null;
    }
    // Another tab may have kept a later one meanwhile.
    if (findings.head.read()?.signature === earlier?.signature) findings.head.write(head);
    if (!isConsistent(checkpoint, head, proof.from_checkpoint)) this.tell("two_histories", checkpoint, head);
    if (earlier && earlier.epoch !== head.epoch) this.#leaveEpoch(earlier, head, epochsLeft);
    else if (earlier && !isConsistent(earlier, head, proof.from_earlier ?? [])) {
      this.tell("two_histories", earlier, head);
    }
    this.words = rootInWords(checkpoint.root);
    return proof;
  }

  /**
   * @param {HeldReceipt[]} receipts those that the proof was asked for
   * @param {Proof} proof
   * @param {SeenLog} log of the same epoch
   */
  judge(receipts, { head, included }, log) {
    // Else a new epoch would pass off any history, with no restore on record.
    if (log.epoch !== head.epoch) this.tell("two_histories", head);
    for (const held of receipts) {
      const { receipt } = held;
      const inclusion = included[receipt.head];
      const isSigned = receipt.public_key === this.signer.public_key && isGenuine(receipt);
      const isRight = isSigned && isForItsText(held);
      if (isRight && inclusion && isIncluded(receipt.head, inclusion, head)) {
        this.fates.set(receipt.signature, "included");
      } else if (
        isRight &&
        (isOfALostEpoch(receipt, log.restores) || log.restores.some((restore) => precedes(receipt, restore)))
      ) {
        this.fates.set(receipt.signature, "lost");
      } else {
        this.fates.set(receipt.signature, "failed");
        const what = isSigned ? "receipt_not_included" : "bad_signature";
        this.findings.tell({ what, cycle: receipt.cycle, draw: 0 });
      }
    }
  }

  /**
   * @param {string} what
   * @param {TreeHead[]} heads
   */
  tell(what, ...heads) {
    const exhibits = heads.map((head) => ({ ...head, kind: /** @type {const} */ ("tree_head") }));
    this.findings.tell({ what, cycle: this.session.game.cycle + 1, draw: 0 }, ...exhibits);
  }

  /**
   * Each restore names a new epoch, and never the empty one.
   * @param {TreeHead} earlier
   * @param {TreeHead} head
   * @param {string[]} epochsLeft as they were before the head was asked for: another tab may be further on
   */
  #leaveEpoch(earlier, head, epochsLeft) {
    const shelf = this.findings.epochsLeft;
    shelf.write([...new Set([...shelf.read(), earlier.epoch])]);
    if (!head.epoch || epochsLeft.includes(head.epoch)) this.tell("two_histories", earlier, head);
    else this.tell("restored", earlier);
  }

  /** @param {TreeHead[]} heads */
  #areSigned(heads) {
    const areSigned = heads.every(
      (head) => this.#genuine.has(JSON.stringify(head)) || signedHead(this.signer, head),
    );
    this.#genuine = new Set(areSigned ? heads.map((head) => JSON.stringify(head)) : []);
    return areSigned;
  }
}
