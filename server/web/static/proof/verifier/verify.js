// The stand-alone verifier's judgement on a set of files: an archive, what players kept, or both.

import { fingerprintOf } from "../crypto.js";
import { MerkleTree, rootInWords } from "../merkle.js";
import { isForItsText, isGenuine, signedHead, signedSeal } from "../statements.js";
import { compareWithRecord, standingOf } from "./against_record.js";
import { isArchive, readArchive } from "./archive.js";
import { readEvidence } from "./evidence.js";
import { Findings, UnusableFile } from "./findings.js";
import { checkRecord } from "./record_check.js";
import { checkLogs, compareFiles, uncheckedWithoutRecord } from "./without_record.js";

/** @import {Evidence, HeldReceipt, Remark, Signer} from "../types.js" */
/** @import {RecordCheck} from "./record_check.js" */

/** @typedef {{name: string, content: Uint8Array}} GivenFile */
/** @typedef {ReturnType<typeof verify>} Verdict */

/**
 * Throws an `UnusableFile`.
 * @param {GivenFile[]} given
 */
export function verify(given) {
  const [archive, second] = given.filter(({ content }) => isArchive(content));
  if (second) throw new UnusableFile({ what: "second_archive", name: second.name });
  const files = given
    .filter((file) => file !== archive)
    .map(({ name, content }) => readEvidence(name, content));
  const held = files.flatMap(({ receipts }) => receipts);
  const findings = new Findings();
  const record = archive ? checkRecord(readArchive(archive.name, archive.content), findings) : null;
  const signer = record?.game.signer ?? signerOf(files);
  if (!signer && !archive) throw new UnusableFile({ what: "no_key", name: given[0].name });

  const standings = held.map((one) => {
    const { number, sender } = one.receipt;
    return { number, sender, ...standing(one, signer, record, findings) };
  });
  const signed = signer ? files.flatMap((file) => signedPartOf(file, signer, findings)) : [];
  const logs = checkLogs(signed, signer, findings);
  if (!archive) compareFiles(logs.files, findings);
  /** @type {Remark[]} */
  const unchecked = [
    ...(record?.unchecked() ?? []),
    ...(archive ? [] : uncheckedWithoutRecord(signer, logs.waiting)),
    ...(record?.isWhole ? compareWithRecord(logs.files, record, findings) : []),
  ];
  return {
    findings: findings.inOrder(),
    fingerprint: signer ? fingerprintOf(signer.public_key) : null,
    record: record && summaryOf(record),
    kept: {
      receipts: held.length,
      seals: signed.flatMap(({ seals }) => seals).length,
      heads: signed.flatMap(({ heads }) => heads).length,
      throws: logs.throws,
    },
    standings,
    claims: files.flatMap(({ name, notes }) => notes.map((note) => ({ name, note }))),
    unchecked,
  };
}

/**
 * A bare log gives the key, but not the name that statements bear.
 * @param {Evidence[]} files
 * @returns {Signer}
 */
function signerOf(files) {
  const known = files.flatMap(({ signers, receipts }) => [
    ...signers,
    ...receipts.map(({ receipt }) => receipt),
  ]);
  return known.find(({ game }) => game) ?? known[0];
}

/**
 * @param {HeldReceipt} held
 * @param {Signer | undefined} signer
 * @param {RecordCheck | null} record
 * @param {Findings} findings
 * @returns {Remark}
 */
function standing(held, signer, record, findings) {
  const { receipt } = held;
  const isOfAnotherKey = signer && receipt.public_key !== signer.public_key;
  const fault = isGenuine(receipt) ? isOfAnotherKey && "receipt_other_key" : "receipt_forged";
  if (fault) {
    const rival = fault === "receipt_other_key" ? record?.fates.byNumber.get(receipt.number) : undefined;
    findings.add(rival?.position ?? 0, "receipt", fault, { number: receipt.number });
    return { what: "not_genuine" };
  }
  const hasItsText = isForItsText(held);
  if (!hasItsText) findings.add(0, "receipt", "text_altered", { number: receipt.number });
  if (record) return standingOf(receipt, record, findings);
  return { what: hasItsText ? "genuine" : "not_genuine" };
}

/**
 * The file without what the game's key did not sign, or nothing if it is of another key.
 * @param {Evidence} file
 * @param {Signer} signer
 * @param {Findings} findings
 * @returns {Evidence[]}
 */
function signedPartOf(file, signer, findings) {
  const expected = fingerprintOf(signer.public_key);
  const isOfThisKey = file.signers.every(
    ({ public_key, fingerprint }) =>
      public_key === signer.public_key && (fingerprint || expected) === expected,
  );
  if (!isOfThisKey) {
    findings.add(0, "witness", "other_key", { name: file.name });
    return [];
  }
  const seals = file.seals.filter((seal) => signedSeal(signer, seal));
  const heads = file.heads.filter((head) => signedHead(signer, head));
  if (seals.length < file.seals.length || heads.length < file.heads.length) {
    findings.add(0, "witness", "not_signed", { name: file.name });
  }
  return [{ ...file, seals, heads }];
}

/** @param {RecordCheck} record */
function summaryOf({ game, events, dice, draws, order, checkpointSize }) {
  return {
    game: game.signer.game,
    events,
    commands: game.leaves.length,
    throws: dice.throws,
    words: rootInWords(new MerkleTree(game.leaves).root(checkpointSize)),
    draws: draws.counts,
    weakDraws: draws.weak,
    rewrites: order.rewrites,
    restores: game.restores.map(({ event, receipts }) => ({
      position: event.position,
      cycle: event.of_cycle,
      kept: receipts,
    })),
  };
}
