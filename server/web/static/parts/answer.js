// The server's answer to a text, line by line.

import { provenanceOf } from "../lib/dice.js";
import { whyButton } from "../lib/documents.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

export function tally({ accepted, refused }) {
  const good = t("answer.lines_accepted", { count: accepted });
  return refused ? `${good}, ${t("answer.lines_refused", { count: refused })}` : good;
}

export function answerView({ lines, effects = [], unused_dice = [] }, onEvent) {
  const why = (id) => id && onEvent && [" ", whyButton(id, onEvent)];
  const lineView = ({ line, text, status, message, warnings, rule, event }) => {
    const refused = status === "refused";
    return h(
      "li",
      { class: refused ? "refused" : warnings.length ? "doubtful" : "accepted" },
      h(
        "span",
        { role: "img", "aria-label": refused ? t("answer.refused") : t("answer.accepted") },
        icon(refused ? "close" : warnings.length ? "warning" : "tick"),
      ),
      h(
        "div",
        {},
        line > 0 && h("code", {}, h("span", { class: "muted" }, `${line} │ `), text),
        h("p", {}, message, refused && rule && !message.includes(rule) && ` (${rule})`, why(event)),
        warnings.map((warning) => h("p", { class: "warning" }, warning)),
      ),
    );
  };
  return [
    h("ul", { class: "answer" }, lines.map(lineView)),
    effects.length > 0 &&
      h(
        "ul",
        { class: "items" },
        effects.map((effect) => h("li", {}, effect.message, provenanceOf([effect]), why(effect.id))),
      ),
    unused_dice.length > 0 &&
      h("p", { class: "warning" }, t("answer.unused_dice", { dice: unused_dice.join(", ") })),
  ];
}
