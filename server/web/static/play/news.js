// The game's events: all of them for their tab, and the latest for the sheet, so that both sides see a result.

import { h } from "../lib/dom.js";
import { liveFeed } from "../parts/live-board.js";

/** @import {Session} from "./types.js" */

const MOST_LINES = 8;

/**
 * @param {Session} session
 * @param {(event: string) => void} onEvent
 */
export function eventViews(session, onEvent) {
  const { feed } = liveFeed(session, onEvent);
  /** @type {HTMLElement} */
  const latest = h("ol", { class: "news" });
  const copyLatest = () => {
    const lines = [...feed.list.querySelectorAll(".feed-line")].slice(0, MOST_LINES);
    latest.replaceChildren(...lines.map((line) => line.cloneNode(true)));
    // A copy has no listeners: the Events tab explains each line.
    for (const why of latest.querySelectorAll(".why")) why.remove();
  };
  new MutationObserver(copyLatest).observe(feed.list, { childList: true });
  return { all: feed.element, latest };
}
