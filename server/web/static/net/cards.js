// The token of whoever is at this device, and all that must go with them when they leave.

import { forget, keep, recall } from "../lib/storage.js";

const IDLE_MS = 3 * 60_000;

export function isSharedDevice() {
  return recall("shared", false);
}

export class Card {
  /** `scope` is a game's name, or "" for the host's card. A token in the address is taken out of it. */
  constructor(scope) {
    this.prefix = `card/${encodeURIComponent(scope)}/`;
    const scanned = new URLSearchParams(location.hash.slice(1)).get("token");
    this.token = this.recall("token");
    if (scanned) {
      history.replaceState(null, "", location.pathname + location.search);
      this.take(scanned);
    }
    addEventListener("hashchange", () => location.hash.includes("token=") && location.reload());
  }

  /** A shared device keeps nothing beyond its tab. */
  get shelf() {
    return isSharedDevice() ? "sessionStorage" : "localStorage";
  }

  take(token) {
    if (isSharedDevice() && token !== this.token) this.forget();
    this.token = token;
    this.keep("token", token);
  }

  recall(key, otherwise) {
    return recall(this.prefix + key, otherwise, this.shelf);
  }

  keep(key, value) {
    return keep(this.prefix + key, value, this.shelf);
  }

  forget() {
    for (const shelf of ["localStorage", "sessionStorage"]) forget(this.prefix, shelf);
    forget("sending/", "sessionStorage");
  }

  leave() {
    this.forget();
    // The screen is cleared first, in case the Wi-Fi is down.
    document.body.replaceChildren();
    location.reload();
  }

  setShared(shared) {
    const [from, to] = [window[this.shelf], shared ? sessionStorage : localStorage];
    keep("shared", shared);
    for (const key of from === to ? [] : Object.keys(from).filter((name) => name.includes(this.prefix))) {
      to.setItem(key, from.getItem(key));
      from.removeItem(key);
    }
  }

  /** Counts by the calendar, as timers sleep with the screen. */
  leaveWhenIdle() {
    const touch = () => isSharedDevice() && this.keep("touched", Date.now());
    const check = () => isSharedDevice() && Date.now() - this.recall("touched", Date.now()) > IDLE_MS && this.leave();
    for (const kind of ["pointerdown", "keydown", "input"]) addEventListener(kind, () => check() || touch());
    setInterval(check, 1000);
    check();
    if (document.body.hasChildNodes()) touch();
  }
}
