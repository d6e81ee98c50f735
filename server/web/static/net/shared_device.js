// A shared device has one visitor at a time. Every tab reads who it is here, and when they last touched it.

import { digestOf } from "../lib/digest.js";
import { forget, keep, recall } from "../lib/storage.js";

const IDLE_MS = 3 * 60_000;

/** @returns {boolean} */
export function isSharedDevice() {
  return Boolean(recall("shared"));
}

/**
 * Starts a visit, or prolongs it. The record outlives the tab, so it holds only a digest of the token.
 * @param {string} token
 */
export function noteVisitor(token) {
  keep("visitor", { digest: digestOf(token), touchedAt: Date.now() });
}

export function endVisit() {
  forget("visitor");
}

/**
 * Idleness is counted by the calendar, as timers sleep with the screen.
 * @param {string} token
 */
export function isVisitor(token) {
  /** @type {{digest: number, touchedAt: number} | null} */
  const visitor = recall("visitor");
  if (visitor && Date.now() - visitor.touchedAt > IDLE_MS) {
    endVisit();
    return false;
  }
  return visitor?.digest === digestOf(token);
}
