// The websocket on which the server calls a witness, kept open while there is a chain to answer with.

import { sealOf } from "./statements.js";

/** @import {Seal, Session} from "./types.js" */

const TICK_MS = 1000;
/** A longer gap between two ticks means that the device slept. */
const ASLEEP_MS = 4000;
const QUIET_MS = 10_000;
const PATIENCE_MS = 5000;

export class WitnessLink {
  /** @type {WebSocket | null} */
  #socket = null;
  #anchor = "";
  #isGreeted = false;
  #stretches = 0;
  #tickedAt = Date.now();
  #heardAt = 0;
  /** When it began to wait for a word from the server; 0 if it awaits none. */
  #askedAt = 0;

  /**
   * @param {Session["api"]} api
   * @param {string} owner
   * @param {{onSeal: (seal: Seal) => string | null, onChange: () => void, onVacancy: () => void}} listeners
   * `onSeal` gives the share
   */
  constructor(api, owner, listeners) {
    this.api = api;
    this.owner = owner;
    this.listeners = listeners;
    setInterval(() => this.#tick(), TICK_MS);
    addEventListener("online", () => this.#tick());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** Numbers the present stretch of being connected and awake. It is 0 outside one. */
  get stretch() {
    return this.#isGreeted && Date.now() - this.#tickedAt < ASLEEP_MS ? this.#stretches : 0;
  }

  /** @param {string} anchor empty to hang up */
  serve(anchor) {
    if (anchor === this.#anchor) return;
    this.#anchor = anchor;
    this.#hangUp();
    this.#connect();
  }

  #connect() {
    if (!this.#anchor) return;
    const query = new URLSearchParams({ anchor: this.#anchor, owner: this.owner });
    const address = `${location.origin.replace("http", "ws")}${this.api.base}/witness?${query}`;
    this.#socket = new WebSocket(address, ["json", `token.${this.api.token}`]);
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onclose = () => this.#hangUp();
    this.#askedAt = Date.now();
  }

  /** @param {{id: string, seal?: Seal, is_vacant?: boolean}} asked */
  #hear({ id, seal, is_vacant }) {
    this.#heardAt = Date.now();
    this.#askedAt = 0;
    if (seal) {
      const share = this.listeners.onSeal(sealOf(seal));
      if (share) this.#say({ id, share });
    } else if (id) {
      this.#say({ id });
    } else if (is_vacant) {
      this.listeners.onVacancy();
    } else if (!this.#isGreeted) {
      this.#isGreeted = true;
      this.#stretches++;
      this.listeners.onChange();
    }
  }

  #tick() {
    const now = Date.now();
    if (now - this.#tickedAt >= ASLEEP_MS) this.#wake();
    this.#tickedAt = now;
    // Wi-Fi that fades closes nothing: only silence shows it.
    if (this.#askedAt && now - this.#askedAt > PATIENCE_MS) this.#hangUp();
    if (!this.#socket) this.#connect();
    else if (!this.#askedAt && now - this.#heardAt > QUIET_MS) this.#ping();
  }

  /** The server does not wait for a witness that let a call pass, until it speaks. */
  #wake() {
    this.#isGreeted = false;
    if (this.#socket) this.#ping();
    else this.#connect();
  }

  #ping() {
    this.#askedAt = Date.now();
    this.#say({});
  }

  /** @param {object} message */
  #say(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #hangUp() {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    const wasGreeted = this.#isGreeted;
    this.#socket = null;
    this.#isGreeted = false;
    this.#askedAt = 0;
    if (wasGreeted) this.listeners.onChange();
  }
}
