// Reading an archive and its records: "Record" and "Archive" in docs/formats.md.

import { Decoder } from "../../vendor/msgpack/index.js";
import { bytes, hash, hex, utf8 } from "../crypto.js";
import { UnusableFile } from "./findings.js";
import { EVENTS, shaped } from "./shapes.js";

/** @import {Recorded, StoredRecord} from "../types.js" */

export const NO_HEAD = "00".repeat(32);
const MAGIC = `af${hex(utf8("wargame-archive"))}`;
const RECORD_HEADER = "94c420";
const BODY_START = 35;
const decoder = new Decoder();

/** @param {Uint8Array} content */
export function isArchive(content) {
  return hex(content.subarray(0, MAGIC.length / 2)) === MAGIC;
}

/**
 * @param {string} name
 * @param {Uint8Array} content
 * @returns {StoredRecord[]}
 */
export function readArchive(name, content) {
  const [, header, ...items] = valuesBeforeDamage(content);
  if (Number.isInteger(header?.version) && header.version !== 1) {
    throw new UnusableFile({ what: "later_version", name, version: header.version });
  }
  const records = [];
  let last = 0;
  for (const item of items) {
    const [position, topic, state] = Array.isArray(item) && item.length === 3 ? item : [];
    const isRecord = Number.isInteger(position) && typeof topic === "string" && state instanceof Uint8Array;
    if (!isRecord || position <= last) throw new UnusableFile({ what: "cut_short", name, last });
    records.push({ position, topic, state });
    last = position;
  }
  if (header?.version !== 1 || header.last !== last)
    throw new UnusableFile({ what: "cut_short", name, last });
  return records;
}

/**
 * Damage ends the list with a null.
 * @param {Uint8Array} content
 * @returns {any[]}
 */
function valuesBeforeDamage(content) {
  const values = [];
  try {
    for (const value of new Decoder({ maxArrayLength: 3, maxMapLength: 16 }).decodeMulti(content)) {
      values.push(value);
    }
  } catch {
    values.push(null);
  }
  return values;
}

/**
 * The hash that a record says it has.
 * @param {StoredRecord} record
 */
export function statedHash({ state }) {
  return hex(state.subarray(RECORD_HEADER.length / 2, BODY_START));
}

/**
 * The hash that a record would have after `head`.
 * @param {string} head
 * @param {StoredRecord} record
 */
export function hashAfter(head, { topic, state }) {
  return hash(bytes(head), utf8(`${topic}\0`), state.subarray(BODY_START));
}

/**
 * @param {string} head
 * @param {StoredRecord} record
 */
export function isNextLink(head, record) {
  return hex(record.state.subarray(0, BODY_START)) === RECORD_HEADER + hashAfter(head, record);
}

/**
 * Null if it cannot be read. A ruleset's own events are left unread.
 * @param {StoredRecord} record
 * @returns {Recorded | null}
 */
export function eventOf(record) {
  const [type, version] = record.topic.split(/\.v(?=\d+$)/);
  const placement = { type, position: record.position, hash: statedHash(record) };
  if (!Object.hasOwn(EVENTS, type)) return { ...placement, cycle: 0 };
  try {
    const [, , cycle, fields] = decoder.decode(record.state);
    return version === "1"
      ? { ...shaped(EVENTS[type], fields), ...placement, cycle: shaped(0, cycle) }
      : null;
  } catch {
    return null;
  }
}
