// Keeps the server's plan in step with the draft, the taps and the game.

import { ApiError } from "../net/api.js";
import { freshKey } from "../net/resend_keys.js";

/** @import {Draft} from "./draft.js" */
/** @import {Selection} from "./selection.js" */
/** @import {GameEvent, Plan, Scene, Session} from "./types.js" */

/** Gathers keystrokes, and the commits of a busy minute, into one request. */
const GATHER_MS = 200;
const RETRY_MS = 4000;

export class Planner {
  /** @type {Plan | null} Null if the server could not be asked. */
  plan = null;
  /** @type {ApiError | null} */
  failure = null;
  /** @type {Scene | null} The game as it stands, without the draft. */
  liveScene = null;
  /** @type {{label: string, text: string}[]} */
  keys = [];
  /** @type {GameEvent[]} Those that the map has not played yet. */
  #events = [];
  #version = 0;
  #loadedVersion = -1;
  #answered = { text: "", taps: "", version: -1 };
  /** @type {Promise<void> | null} */
  #running = null;
  #timer = 0;

  /**
   * @param {Session} session
   * @param {string} owner
   * @param {{draft: Draft, selection: Selection, onPlan: (events: GameEvent[]) => void}} parts
   */
  constructor(session, owner, { draft, selection, onPlan }) {
    this.api = session.api;
    this.owner = owner;
    this.draft = draft;
    this.selection = selection;
    this.onPlan = onPlan;
    session.onChange(({ events, reset }) => {
      this.#events = reset ? [] : this.#events.concat(events);
      if (reset || events.length) this.gameChanged();
    });
    draft.onChange(() => this.#askSoon());
    setInterval(() => this.failure && this.askAgain(), RETRY_MS);
  }

  /** Whether the plan's fates are those of the draft as it is now. */
  get fitsDraft() {
    return this.#answered.text === this.draft.text;
  }

  /** Whether its choices were worked out for this draft and these taps. */
  get fitsTaps() {
    return this.fitsDraft && this.#answered.taps === JSON.stringify(this.#taps());
  }

  get isCurrent() {
    return this.fitsTaps && this.#answered.version === this.#version;
  }

  gameChanged() {
    this.#version++;
    this.#askSoon();
  }

  askAgain() {
    this.#answered.version = -1;
    return this.current();
  }

  /** The plan for this very moment. */
  async current() {
    while (!this.isCurrent) {
      this.#running ??= this.#ask().finally(() => {
        this.#running = null;
      });
      await this.#running;
    }
    return this.plan;
  }

  #askSoon() {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      this.current();
    }, GATHER_MS);
  }

  #taps() {
    const { piece, target, spot } = this.selection;
    return { piece: piece?.id, target: target?.id, ...spot };
  }

  async #ask() {
    const taps = this.#taps();
    const asked = { text: this.draft.text, taps: JSON.stringify(taps), version: this.#version };
    const events = this.#events.splice(0);
    try {
      if (this.#loadedVersion !== asked.version) await this.#loadGame();
      this.#loadedVersion = asked.version;
      // The markers that the draft may hold are known by now. It may also have changed meanwhile.
      asked.text = this.draft.text;
      const body = { owner: this.owner, text: this.draft.lines.join("\n"), ...taps };
      // A plan stores nothing, so the device need not remember its key.
      this.plan = await this.api.post("/plan", body, { idempotencyKey: freshKey() });
      this.failure = null;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.plan = null;
      this.failure = error;
    }
    this.#answered = asked;
    this.onPlan(events);
  }

  async #loadGame() {
    const [view, help] = await Promise.all([
      this.api.get("/view"),
      this.api.get("/editor", { owner: this.owner }),
    ]);
    this.liveScene = view.scene;
    this.keys = help.keys;
    this.draft.frame = help.frame;
  }
}
