// Holding what players kept against an archive: receipts, seals and tree heads.

import { MerkleTree } from "../merkle.js";
import { precedes, receiptStatement } from "../statements.js";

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
  if (record.game.restores.some(lostIt)) return { what: "lost_in_restore" };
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
  return files.flatMap(({ name, seals, heads }) => {
    let lost = 0;
    for (const { epoch, number, signature } of seals) {
      if (draws.signatures.has(signature)) continue;
      if (isLost(epoch, (ending) => number > ending.draws)) lost++;
      else findings.add(0, "witness", "seal_missing", { name, number });
    }
    for (const { epoch, size, root } of heads) {
      if (size > 0 && size <= game.leaves.length && tree.root(size) === root) continue;
      if (isLost(epoch, (ending) => size > ending.commands)) lost++;
      else findings.add(0, "witness", "other_history", { name, size });
    }
    return lost ? { what: "lost_in_restore", name, count: lost } : [];
  });
}
