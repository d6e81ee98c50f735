// All the errors and warnings in one list. Each leads to its field.

import { button, fill, h } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { notice } from "../parts/notices.js";

/** @import { Path, Problem } from "./types.js" */

export class ProblemList {
  /**
   * @param {string[]} notes What was wrong in the uploaded file.
   * @param {(path: Path) => void} reveal
   */
  constructor(notes, reveal) {
    this.reveal = reveal;
    this.verdict = h("div", { class: "row verdict", role: "status" });
    this.list = h("ul");
    const lines = notes.map((note) => h("li", {}, note));
    const summary = h("summary", {}, t("workshop.in_the_file", { count: notes.length }));
    const fromTheFile = notes.length > 0 && h("details", { open: true }, summary, h("ul", {}, lines));
    const attributes = { class: "panel problems", "aria-label": t("workshop.problems"), tabindex: 0 };
    this.element = h("section", attributes, this.verdict, this.list, fromTheFile);
  }

  /** @param {{errors: Problem[], warnings: Problem[]}} problems */
  show({ errors, warnings }) {
    const pill = (/** @type {string} */ kind, /** @type {string} */ text) =>
      h("span", { class: `pill ${kind}` }, text);
    fill(
      this.verdict,
      errors.length
        ? pill("bad", t("workshop.errors", { count: errors.length }))
        : pill("good", t("workshop.no_error")),
      warnings.length > 0 && pill("warn", t("workshop.warnings", { count: warnings.length })),
    );
    fill(
      this.list,
      errors.map((problem) => this.line(problem, "error")),
      warnings.map((problem) => this.line(problem, "warning")),
    );
  }

  /** @param {string} cause */
  showUnchecked(cause) {
    fill(this.verdict, notice(t("workshop.not_checked", { cause }), "doubtful"));
  }

  /**
   * @param {Problem} problem
   * @param {string} kind
   */
  line({ path, place, message }, kind) {
    const text = [h("strong", { class: kind }, place), h("span", {}, capitalized(message))];
    return h(
      "li",
      {},
      button(text, () => this.reveal(path)),
    );
  }
}
