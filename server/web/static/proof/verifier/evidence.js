// Reading what players keep: receipts, a log, a witness's file, or the evidence that a page saves.

import { UnusableFile } from "./findings.js";
import { BYTES, EVENTS, SEAL, shaped } from "./shapes.js";

/** @import {Evidence, GameEvent} from "../types.js" */

const MOST_MEGABYTES = 50;
const WITNESS_FILE_START = '{"kind":"witness"';
const SIGNER = { game: "", public_key: BYTES, fingerprint: BYTES };
const TREE_HEAD = { epoch: "", size: 0, root: BYTES, signature: BYTES };
const NOTE = { what: "", cycle: 0, draw: 0 };
const RECEIPT = {
  ...{ version: 1, game: "", number: 0, sender: "", text_hash: "", time: 0, cycle: 0, head: "" },
  ...{ salt: BYTES, public_key: BYTES, signature: "", epoch: "" },
};

/**
 * @param {string} name
 * @param {Uint8Array} content
 * @returns {Evidence}
 */
export function readEvidence(name, content) {
  if (content.length > MOST_MEGABYTES * 1e6) throw new UnusableFile({ what: "unknown", name });
  /** @type {Evidence} */
  const evidence = { name, signers: [], receipts: [], seals: [], heads: [], notes: [], events: [] };
  const text = new TextDecoder().decode(content);
  let values = jsonValues(text);
  // A power cut can leave half a line in a witness's file. Nothing was answered on the strength of it.
  if (values.length === 0 && text.startsWith(WITNESS_FILE_START)) {
    values = jsonValues(text.slice(0, text.lastIndexOf("\n") + 1));
  }
  if (values.length === 0) throw new UnusableFile({ what: "unknown", name });
  for (const [index, value] of values.entries()) {
    try {
      add(evidence, value);
    } catch {
      throw new UnusableFile({ what: index ? "altered" : "unknown", name, number: index + 1 });
    }
  }
  const announced = evidence.events.find(({ type }) => type === "game.announced");
  if (announced && evidence.signers.length === 0) {
    evidence.signers.push({ game: "", public_key: announced.public_key });
  }
  return { ...evidence, seals: distinct(evidence.seals), heads: distinct(evidence.heads) };
}

/**
 * @template Item
 * @param {Item[]} items
 */
function distinct(items) {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/**
 * One value, a list, or several one after the other, each starting a line. None if it is not JSON.
 * @param {string} text
 * @returns {any[]}
 */
function jsonValues(text) {
  // JSON has no line break within a string, and no closing bracket just before an opening one.
  const listed = `[${text.replace(/([}\]])\s*\n\s*(?=[{[])/g, "$1,")}]`;
  try {
    return JSON.parse(listed).flat();
  } catch {
    return [];
  }
}

/**
 * @param {Evidence} evidence
 * @param {any} value
 */
function add(evidence, value) {
  if (value.kind === "witness") evidence.signers.push(shaped(SIGNER, value));
  else if (value.kind === "seal") evidence.seals.push(shaped(SEAL, value));
  else if (value.kind === "tree_head") evidence.heads.push(shaped(TREE_HEAD, value));
  else if (value.kind === "note") evidence.notes.push(shaped(NOTE, value));
  else if ((value.receipt ?? value).text_hash) {
    const text = typeof value.text === "string" ? value.text : undefined;
    evidence.receipts.push({ receipt: shaped(RECEIPT, value.receipt ?? value), text });
  } else if (value.events || value.type) {
    for (const event of value.events ?? [value]) evidence.events.push(...readEvent(event));
  } else if (value.kind !== "chain") throw new TypeError("it is no item of evidence");
}

/**
 * None if no check reads it.
 * @param {any} event
 * @returns {GameEvent[]}
 */
function readEvent(event) {
  const { type, cycle } = shaped({ type: "", cycle: 0 }, event);
  if (!type.includes(".")) throw new TypeError("it is no event");
  return Object.hasOwn(EVENTS, type) && !event.replaced
    ? [{ ...shaped(EVENTS[type], event), type, cycle }]
    : [];
}
