// The draft as text, with keys for the words and signs that a phone's keyboard hides.

import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import {Draft} from "./draft.js" */
/** @typedef {{label: string, text: string}} Key */

const AS_TYPED = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };

/** One stop for Tab, however many keys it has: the arrows go through them. */
class KeyRow {
  /**
   * @param {string} kind
   * @param {string} label
   * @param {(word: string) => void} onKey
   */
  constructor(kind, label, onKey) {
    this.onKey = onKey;
    this.element = h("div", {
      class: kind,
      role: "toolbar",
      "aria-label": label,
      onkeydown: stepThroughKeys,
    });
  }

  /**
   * Keys that have not changed are left alone, with their focus and their scrolling.
   * @param {Key[]} keys
   */
  show(keys) {
    if (this.element.textContent === keys.map(({ label }) => label).join("")) return;
    /** @param {MouseEvent} event Keeping the focus in the text keeps a phone's keyboard open. */
    const onmousedown = (event) => event.preventDefault();
    const buttons = keys.map(({ label, text }, index) =>
      button(label, () => this.onKey(text), { title: text, tabindex: index ? -1 : 0, onmousedown }),
    );
    fill(this.element, buttons);
  }
}

/** @param {KeyboardEvent} event */
function stepThroughKeys(event) {
  const { previousSibling, nextSibling } = /** @type {HTMLElement} */ (event.target);
  const next = { ArrowLeft: previousSibling, ArrowRight: nextSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

export class Typing {
  /**
   * @param {Draft} draft
   * @param {() => void} onSend
   */
  constructor(draft, onSend) {
    this.draft = draft;
    /** @type {HTMLTextAreaElement} */
    this.box = h("textarea", {
      class: "orders",
      rows: 3,
      "aria-label": t("play.your_orders"),
      placeholder: t("draft.one_order_a_line"),
      ...AS_TYPED,
      oninput: () => draft.type(this.box.value),
      onkeydown: (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey }) =>
        key === "Enter" && (ctrlKey || metaKey) && onSend(),
    });
    this.pieces = new KeyRow("keys pieces", t("editor.your_pieces"), (word) => this.insert(word));
    this.words = new KeyRow("keys", t("editor.keys"), (word) => this.insert(word));
    this.element = h("div", { class: "typing" }, this.box, this.pieces.element, this.words.element);
    draft.onChange(() => this.follow());
    this.follow();
  }

  follow() {
    if (this.box.value !== this.draft.text) this.box.value = this.draft.text;
  }

  /** @param {string} word */
  insert(word) {
    const { selectionStart, selectionEnd, value } = this.box;
    const before = /[^\s(]$/.test(value.slice(0, selectionStart)) && !/^[\s),]/.test(word) ? " " : "";
    const after = /[\s(]$/.test(word) ? "" : " ";
    this.box.setRangeText(before + word + after, selectionStart, selectionEnd, "end");
    this.box.focus({ preventScroll: true });
    this.draft.type(this.box.value);
  }
}
