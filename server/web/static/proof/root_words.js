// The history's root as a few words, for a room to compare with its phones.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { latestOnly } from "../net/api.js";

/** @import {Session} from "./types.js" */

const NEW_ROOT = ["checkpoint.signed", "game.restored"];

/** @param {Session} session */
export function rootWords(session) {
  const element = h("p", { class: "root-words" });
  const load = latestOnly(
    () => session.api.get("/root"),
    (/** @type {{words: string}} */ { words }) =>
      fill(element, h("small", {}, t("proof.words_on_the_projector")), h("code", {}, words)),
  );
  // Only the projector shows it, so that a crowd of phones asks for nothing.
  const loadIfShown = () => element.getClientRects().length > 0 && load();
  new IntersectionObserver(loadIfShown).observe(element);
  session.onChange(({ events, reset }) => {
    if (reset || events.some(({ type }) => NEW_ROOT.includes(type))) loadIfShown();
  });
  return element;
}
