// An order that needs more than a tap: its form takes the place of the choices, and taps on the map fill it.

import { OrderForm } from "../forms/order_form.js";
import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { form, submitButton } from "../parts/notices.js";

/** @import {PageForm} from "../forms/order_form.js" */
/** @import {Choice, Session} from "./types.js" */

export class FormSheet {
  /** @type {OrderForm | null} */
  form = null;
  /** @type {HTMLElement} */
  element = h("section", { class: "form-sheet" });

  /**
   * @param {Session} session
   * @param {() => void} onCancel
   */
  constructor(session, onCancel) {
    this.session = session;
    this.onCancel = onCancel;
  }

  /**
   * @param {PageForm} pageForm
   * @param {Choice} choice
   * @param {(line: string) => unknown} onLine
   */
  open(pageForm, choice, onLine) {
    const opened = new OrderForm(this.session, pageForm, { values: choice.values });
    const add = () => opened.line && onLine(opened.line);
    const buttons = [submitButton(t("choices.done")), button(t("notices.cancel"), this.onCancel)];
    this.form = opened;
    fill(
      this.element,
      form(
        add,
        h("strong", {}, choice.label),
        opened.element,
        h("div", { class: "row form-buttons" }, buttons),
      ),
    );
  }

  close() {
    this.form = null;
    fill(this.element);
  }
}
