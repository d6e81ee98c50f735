// One tab of a device holds the chain. Plain HTTP has no Web Locks, so the tabs share a lease.

import { freshKey } from "../net/resend_keys.js";

/** @import {Card} from "./types.js" */

const RENEW_MS = 1000;
const LAPSE_MS = 5000;

export class Lease {
  #tab = freshKey();
  isHeld = false;
  /** Whether it was taken from a tab that had not let go of it. */
  wasSeized = false;

  /**
   * @param {Card} card
   * @param {string} key
   * @param {() => void} onChange
   */
  constructor(card, key, onChange) {
    this.card = card;
    this.key = key;
    this.#claim();
    const renew = () => {
      const wasHeld = this.isHeld;
      this.#claim();
      if (wasHeld !== this.isHeld) onChange();
    };
    const timer = setInterval(renew, RENEW_MS);
    document.addEventListener("visibilitychange", renew);
    addEventListener("pagehide", () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", renew);
      if (this.isHeld) card.keep(key, null);
    });
  }

  /** The tab in view comes first: a browser may freeze the others. */
  #claim() {
    const holder = this.card.recall(this.key, null);
    const isAnothers = holder !== null && holder.tab !== this.#tab;
    const hasLapsed = isAnothers && Math.abs(Date.now() - holder.at) > LAPSE_MS;
    this.isHeld = !isAnothers || hasLapsed || (holder.isHidden && !document.hidden);
    if (!this.isHeld) return;
    this.wasSeized ||= isAnothers;
    this.card.keep(this.key, { tab: this.#tab, at: Date.now(), isHidden: document.hidden });
  }
}
