// What players' files prove with no archive: the key contradicting itself, and the dice of a log.

import { SeenLog } from "../seen_log.js";

/** @import {Evidence, Remark, Signer} from "../types.js" */
/** @import {Findings} from "./findings.js" */

/**
 * Counts the throws, and gives the files back with their logs' seals added to those that they kept.
 * @param {Evidence[]} files with only the seals and tree heads that the game's key signed
 * @param {Signer} signer
 * @param {Findings} findings
 */
export function checkLogs(files, signer, findings) {
  let [throws, waiting] = [0, 0];
  const withTheirSeals = files.map((file) => {
    const { name, events } = file;
    const log = new SeenLog(signer, (note) => findings.add(0, "dice", "in_a_log", { name, note }));
    for (const event of events) log.see(event);
    log.settle();
    throws += log.counts.verified;
    waiting += log.waiting.length;
    const seals = [...file.seals, ...Array.from(log.draws.values(), ({ seal }) => seal)];
    return { ...file, seals: [...new Map(seals.map((seal) => [seal.signature, seal])).values()] };
  });
  return { files: withTheirSeals, throws, waiting };
}

/**
 * @param {Pick<Evidence, "seals" | "heads">[]} files
 * @param {Findings} findings
 */
export function compareFiles(files, findings) {
  const seals = files.flatMap((file) => file.seals);
  const heads = files.flatMap((file) => file.heads);
  for (const { number } of contradictions(seals, ({ epoch, number }) => `${epoch} ${number}`)) {
    findings.add(0, "witness", "two_seals", { number });
  }
  for (const { size } of contradictions(heads, ({ epoch, size }) => `${epoch} ${size}`)) {
    findings.add(0, "witness", "two_roots", { size });
  }
}

/**
 * @param {Signer} signer
 * @param {number} waiting the logs' throws whose secret is not out
 * @returns {Remark[]}
 */
export function uncheckedWithoutRecord(signer, waiting) {
  return [
    { what: "no_archive" },
    ...(signer.game ? [] : [{ what: "no_name" }]),
    ...(waiting ? [{ what: "throws", count: waiting }] : []),
  ];
}

/**
 * One for each place at which the key signed two different things.
 * @template {{signature: string}} Signed
 * @param {Signed[]} items
 * @param {(item: Signed) => string} placeOf
 */
function contradictions(items, placeOf) {
  const last = new Map(items.map((item) => [placeOf(item), item]));
  const differing = items.filter((item) => last.get(placeOf(item))?.signature !== item.signature);
  return new Map(differing.map((item) => [placeOf(item), item])).values();
}
