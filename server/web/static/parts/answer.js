// The server's answer to a text, line by line.

import { whyButton } from "../lib/documents.js";
import { h } from "../lib/dom.js";
import { counted, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

export function tally({ accepted, refused }) {
  const good = counted(accepted, ["line accepted", "lines accepted"], ["ligne acceptée", "lignes acceptées"]);
  return refused ? `${good}, ${counted(refused, ["refused", "refused"], ["refusée", "refusées"])}` : good;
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
        { role: "img", "aria-label": refused ? t("Refused", "Refusée") : t("Accepted", "Acceptée") },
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
        effects.map(({ id, message }) => h("li", {}, message, why(id))),
      ),
    unused_dice.length > 0 &&
      h("p", { class: "warning" }, t("Unused dice: ", "Dés inutilisés : "), unused_dice.join(", ")),
  ];
}
