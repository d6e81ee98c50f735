// The `Idempotency-Key` of each action: a new one, unless the action repeats the last one sent to that address.

import { digestOf } from "../lib/digest.js";
import { keep, recall } from "../lib/storage.js";

const DOUBLE_TAP_MS = 600;
const UNANSWERED_MS = 15 * 60_000;

/** @typedef {{key: string, digest: number, sentAt: number, answered: boolean}} Sending */

/** @type {Map<string, Sending>} */
const latest = new Map();

export function freshKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}

/**
 * The same action keeps its key through a double tap, and until it is answered, even after a reload.
 * @param {string} address
 * @param {unknown} body
 * @returns {{key: string, answered: () => void}}
 */
export function sendingTo(address, body) {
  // A shared tablet must keep no private note, so only the body's digest is kept.
  const [digest, now, shelfKey] = [digestOf(JSON.stringify(body ?? null)), Date.now(), `sending/${address}`];
  /** @type {Sending | null} */
  const last = latest.get(address) ?? recall(shelfKey, null, "sessionStorage");
  const repeats =
    last?.digest === digest && now - last.sentAt < (last.answered ? DOUBLE_TAP_MS : UNANSWERED_MS);
  const sending = { key: repeats ? last.key : freshKey(), digest, sentAt: now, answered: false };
  latest.set(address, sending);
  keep(shelfKey, sending, "sessionStorage");
  return {
    key: sending.key,
    answered() {
      sending.answered = true;
      if (latest.get(address) === sending) keep(shelfKey, null, "sessionStorage");
    },
  };
}
