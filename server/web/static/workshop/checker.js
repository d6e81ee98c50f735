// Asks the server about the draft after each change, and has it carry out the gestures on the map.

import { debounced } from "../lib/dom.js";
import { ApiError, coalesced } from "../net/api.js";

/** @import { Draft } from "./draft.js" */
/** @import { Api, Gesture, Preview } from "./types.js" */

const QUIET_MS = 250;
const RETRY_MS = 3000;

export class Checker {
  /**
   * @param {Api} api
   * @param {Draft} draft
   * @param {{onPreview: (preview: Preview) => void, onFailure: (cause: string) => void}} listeners
   */
  constructor(api, draft, listeners) {
    this.api = api;
    this.draft = draft;
    this.listeners = listeners;
    this.checkedChanges = -1;
    /** @type {Promise<unknown>} */
    this.gestures = Promise.resolve();
    this.check = coalesced(() => this.checkNow());
    draft.onChange(debounced(this.check, QUIET_MS));
    this.check();
  }

  /**
   * Null if the draft has changed meanwhile: the answer's paths might then lead to other rows.
   * @param {Gesture} [gesture]
   * @returns {Promise<Preview | null>}
   */
  async ask(gesture) {
    const { changes, content } = this.draft;
    const preview = await this.api.post("/workshop/preview", {
      tables: content.tables,
      files: content.files,
      gesture,
    });
    return changes === this.draft.changes ? preview : null;
  }

  /** @param {Preview} preview */
  show(preview) {
    this.checkedChanges = this.draft.changes;
    this.listeners.onPreview(preview);
  }

  async checkNow() {
    if (this.checkedChanges === this.draft.changes) return;
    try {
      const preview = await this.ask();
      if (preview) this.show(preview);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.listeners.onFailure(error.message);
      if (error.status === 0) setTimeout(this.check, RETRY_MS);
    }
  }

  /**
   * Gestures take effect in the order in which they were made.
   * @param {Gesture} gesture
   */
  apply(gesture) {
    const carryOut = async () => {
      let preview = null;
      while (!preview) preview = await this.ask(gesture);
      this.draft.replace(preview.tables ?? this.draft.tables);
      this.show(preview);
    };
    const applied = this.gestures.then(carryOut);
    this.gestures = Promise.allSettled([applied]);
    return applied;
  }
}
