// Holding what players kept against an archive: receipts, seals and tree heads.

import { MerkleTree } from "../merkle.js";
import { isOfALostEpoch, precedes, receiptStatement } from "../statements.js";
import { compareFiles } from "./without_record.js";

/** @import {Evidence, Receipt, Remark} from "../types.js" */
/** @import {Findings} from "./findings.js" */
/** @import {Restore} from "./game_state.js" */
/** @import {RecordCheck} from "./record_check.js" */

/**
 * What has become of the orders of a receipt that the game's key signed.
 * @param {Receipt} receipt
 * @param {RecordCheck} record
 * @param {Findings} findings
 * @returns {Remark}
 */
export function standingOf(receipt, record, findings) {
  const { number, sender } = receipt;
  const fate = record.fates.byNumber.get(number);
  if (fate && receiptStatement(fate.due) === receiptStatement(receipt)) {
    return { what: fate.status, rewrite: fate.rewrite };
  }
  const lostIt = (/** @type {Restore} */ { event, receipts }) =>
    number > receipts && precedes(receipt, { receipts: event.receipts, time: event.time });
  const restores = record.game.restores.map(({ event }) => ({ epoch: event.epoch }));
  if (record.game.restores.some(lostIt) || isOfALostEpoch(receipt, restores))
    return { what: "lost_in_restore" };
  if (fate) {
    const isSameText = fate.due.text_hash === receipt.text_hash && fate.due.sender === sender;
    findings.add(fate.position, "receipt", isSameText ? "receipt_other_past" : "receipt_other_text", {
      number,
    });
  } else if (record.isWhole) {
    findings.add(0, "receipt", "receipt_missing", { number, sender });
  } else {
    return { what: "unchecked" };
  }
  return { what: "contradicted" };
}

/**
 * Returns what the record can neither confirm nor belie.
 * @param {Evidence[]} files with only the seals and tree heads that the game's key signed
 * @param {RecordCheck} record
 * @param {Findings} findings
 * @returns {Remark[]}
 */
export function compareWithRecord(files, { game, draws }, findings) {
  const tree = new MerkleTree(game.leaves);
  /**
   * A restore can also lose an earlier restore, and so a whole epoch.
   * @param {string} epoch
   * @param {(ending: Restore) => boolean} isPast
   */
  const isLost = (epoch, isPast) => {
    const ending = game.restores.find(({ leftEpoch }) => leftEpoch === epoch);
    return ending ? isPast(ending) : game.restores.length > 0 && epoch !== game.epoch;
  };
  const lostParts = files.map(({ name, seals, heads }) => ({
    name,
    seals: seals.filter(({ epoch, number, signature }) => {
      if (draws.signatures.has(signature)) return false;
      const isExcused = isLost(epoch, (ending) => number > ending.draws);
      if (!isExcused) findings.add(0, "witness", "seal_missing", { name, number });
      return isExcused;
    }),
    heads: heads.filter(({ epoch, size, root }) => {
      if (size > 0 && size <= game.leaves.length && tree.root(size) === root) return false;
      const isExcused = isLost(epoch, (ending) => size > ending.commands);
      if (!isExcused) findings.add(0, "witness", "other_history", { name, size });
      return isExcused;
    }),
  }));
  // A restore excuses their absence, and not their contradicting each other.
  compareFiles(lostParts, findings);
  const recorded = ["", ...game.restores.map(({ event }) => event.epoch)];
  return lostParts.flatMap(({ name, seals, heads }) => {
    const epochs = [...seals, ...heads].map(({ epoch }) => epoch);
    const unknown = new Set(epochs.filter((epoch) => !recorded.includes(epoch)));
    return [
      { what: "lost_in_restore", name, count: epochs.length },
      { what: "lost_restores", name, count: unknown.size },
    ].filter(({ count }) => count > 0);
  });
}
