// What a game's key signs: "Signatures" in docs/formats.md.

import { bytes, hash, isSigned, utf8 } from "./crypto.js";

/** @import {HeldReceipt, Receipt, Seal, Signer, TreeHead} from "./types.js" */

/**
 * @param {string} game
 * @param {Seal} seal
 */
export function sealStatement(game, { epoch, number, of_cycle, inputs, roster }) {
  const seats = roster.map(({ anchor, first, owner }) => `${anchor} ${first} ${owner}`);
  return ["wargame seal 1", game, epoch, number, of_cycle, inputs, ...seats].join("\n");
}

/** @param {Omit<Receipt, "salt" | "public_key" | "signature">} receipt */
export function receiptStatement({ version = 1, game, number, sender, text_hash, time, cycle, head }) {
  return [`wargame receipt ${version}`, game, number, sender, text_hash, time, cycle, head].join("\n");
}

/**
 * @param {Signer} signer
 * @param {Seal} seal
 */
export function signedSeal({ game, public_key }, seal) {
  return isSigned(public_key, seal.signature, sealStatement(game, seal));
}

/**
 * @param {Signer} signer
 * @param {TreeHead} head
 */
export function signedHead({ game, public_key }, { epoch, size, root, signature }) {
  return isSigned(public_key, signature, ["wargame tree 1", game, epoch, size, root].join("\n"));
}

/**
 * @param {Signer} signer
 * @param {{closed: number, head: string, signature: string}} checkpoint
 */
export function signedCheckpoint({ game, public_key }, { closed, head, signature }) {
  return isSigned(public_key, signature, ["wargame checkpoint 1", game, closed, head].join("\n"));
}

/**
 * Whether the key that it names signed it.
 * @param {Receipt} receipt
 */
export function isGenuine(receipt) {
  return isSigned(receipt.public_key, receipt.signature, receiptStatement(receipt));
}

/**
 * @param {string} salt
 * @param {string} text
 */
export function saltedHash(salt, text) {
  return hash(bytes(salt), utf8(text));
}

/**
 * True too if no text was kept with it.
 * @param {HeldReceipt} held
 */
export function isForItsText({ receipt, text }) {
  if (text === undefined) return true;
  // The salt is not signed: a longer one could swallow the text's first lines.
  const stored = text.replace(/\p{Surrogate}/gu, "?");
  return /^[0-9a-f]{32}$/.test(receipt.salt) && saltedHash(receipt.salt, stored) === receipt.text_hash;
}

/**
 * Whether a receipt was given before a restore: by its number, or else by its time.
 * @param {Receipt} receipt
 * @param {{receipts: number, time: number}} restore
 */
export function precedes(receipt, restore) {
  return receipt.number <= restore.receipts || receipt.time <= restore.time;
}

/**
 * Whether it followed a restore that a later one lost. Its number and its time may not tell.
 * @param {Receipt} receipt
 * @param {{epoch: string}[]} restores
 */
export function isOfALostEpoch({ epoch }, restores) {
  return Boolean(epoch) && restores.length > 0 && restores.every((restore) => restore.epoch !== epoch);
}

/**
 * The signed fields alone, out of an event or a message.
 * @param {Record<string, any>} fields
 * @returns {Seal}
 */
export function sealOf({ number, epoch, of_cycle, inputs, roster, signature }) {
  return { number, epoch, of_cycle, inputs, roster, signature };
}
