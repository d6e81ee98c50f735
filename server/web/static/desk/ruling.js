// The ruling, and its slip.

import { documentView } from "../lib/documents.js";
import { dropdown, field, fill, h, nothing } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ordersField } from "../parts/editor.js";
import { confirmed, form, submitButton } from "../parts/notices.js";
import { slipLink } from "./search.js";
import { changeName } from "./what-if.js";

const VERDICTS = [
  ["uphold", t("Uphold: nothing changes", "Maintenir : rien ne change")],
  ["compensate", t("Compensate: make up for it now", "Compenser : réparer maintenant")],
  ["rewrite", t("Rewrite: the what-if becomes the game", "Réécrire : l'hypothèse devient la partie")],
];

export function rulingTab(session, desk) {
  const dispute = dropdown([]);
  const verdict = dropdown(VERDICTS, { onchange: () => onShow() });
  const [reason, note, orders] = [
    h("textarea", { rows: 2, required: true }),
    h("input", { autocomplete: "off" }),
    ordersField(),
  ];
  const compensation = field(t("Orders that compensate", "Ordres de compensation"), orders);
  const [changes, slip] = [h("div"), h("div", { class: "stack slip", role: "status" })];
  let prefilled = "";
  const onShow = () => {
    compensation.hidden = verdict.value !== "compensate";
    if ([prefilled, ""].includes(orders.value)) orders.value = prefilled = desk.compensation;
    const listed = desk.changes.length
      ? h(
          "ul",
          { class: "items" },
          desk.changes.map((change) => h("li", {}, changeName(change))),
        )
      : nothing(t("Try a what-if first.", "Essayez d'abord une hypothèse."));
    fill(changes, verdict.value === "rewrite" && listed);
  };
  const rule = async () => {
    const consequence = t(
      "It is published, and stays in the record for good.",
      "Elle est publiée, et reste pour toujours au registre.",
    );
    if (
      !(await confirmed(
        t("Record this ruling?", "Enregistrer cette décision ?"),
        consequence,
        t("Record", "Enregistrer"),
      ))
    )
      return;
    fill(slip);
    const means = { compensate: { orders: orders.value }, rewrite: { changes: desk.changes } }[verdict.value];
    const body = {
      verdict: verdict.value,
      reason: reason.value,
      note: note.value,
      dispute: Number(dispute.value) || undefined,
      ...means,
    };
    const made = await session.api.post("/rulings", body);
    ruling.reset();
    desk.close();
    onShow();
    fill(
      slip,
      documentView(made.document, { level: 3 }),
      slipLink(made.number, t("Print the slip", "Imprimer le bulletin")),
    );
    slip.scrollIntoView({ block: "nearest" });
  };
  const ruling = form(
    rule,
    h(
      "div",
      { class: "row" },
      field(t("Verdict", "Verdict"), verdict),
      field(t("Closes the dispute", "Clôt la contestation"), dispute),
    ),
    changes,
    compensation,
    field(t("Reason, for all to read", "Motif, lisible par tous"), reason),
    field(t("Private note", "Note privée"), note),
    submitButton(t("Record the ruling", "Enregistrer la décision")),
  );
  const setOpen = (disputes) => {
    const chosen = dispute.value;
    const choices = [
      ["", t("None", "Aucune")],
      ...disputes.map(({ number, owner }) => [number, `${number}. ${session.owners.of(owner).name}`]),
    ];
    fill(
      dispute,
      choices.map(([value, label]) => h("option", { value, selected: String(value) === chosen }, label)),
    );
  };
  const mayRule = session.game.you.role === "organizer";
  const content = [
    h(
      "div",
      { class: "stack private" },
      mayRule
        ? [ruling, slip]
        : nothing(t("Only an organizer's card can rule.", "Seule une carte d'organisateur peut trancher.")),
    ),
    h("p", { class: "muted shown-only" }, t("Stop showing to rule.", "Cessez de montrer pour trancher.")),
  ];
  return { id: "ruling", label: t("Ruling", "Décision"), content, onShow, setOpen, dispute };
}
