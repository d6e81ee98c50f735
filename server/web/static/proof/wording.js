// What the Play page and the verifier both say.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import {Note} from "./types.js" */

export const FAILURES = [
  "other_key",
  "bad_signature",
  "sealed_twice",
  "seal_not_recorded",
  "share_not_given",
  "wrong_share",
  "wrong_throw",
  "two_histories",
  "receipt_not_included",
];
const NOTICES = ["left_off", "unwitnessed", "share_unrecorded", "abandoned", "displaced", "restored"];

/**
 * A file may hold a note that this release has no words for.
 * @param {Note} note
 */
export function noteInWords(note) {
  return FAILURES.includes(note.what) || NOTICES.includes(note.what)
    ? t(`proof.note_${note.what}`, note)
    : note.what;
}

/**
 * Nothing if it has no line.
 * @param {string} title
 * @param {unknown[]} lines those that are false are left out
 */
export function listSection(title, lines) {
  const items = lines.filter(Boolean).map((line) => h("li", {}, line));
  return items.length > 0 && h("section", { class: "proof-list" }, h("h3", {}, title), h("ul", {}, items));
}
