// "Why?" on an event, and the dispute that may follow.

import { documentView } from "../lib/documents.js";
import { button, field, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { form, openDialog, submitButton, toast } from "./notices.js";

/** `question` is the query of the `explain` route. With an `owner`, the answer can be disputed. */
export async function askWhy(session, question, owner) {
  const explanation = await session.api.get("/explain", question);
  const then = (next) => (value) => {
    dialog.close();
    return next(value);
  };
  const dispute = then(() => {
    const filing = openDialog(
      t("File a dispute", "Déposer une contestation"),
      disputeForm(session, owner, question.event, () => filing.close()),
    );
  });
  const dialog = openDialog(
    t("Why?", "Pourquoi ?"),
    documentView(explanation, { level: 3, onEvent: then((event) => askWhy(session, { event }, owner)) }),
    owner && button(t("Dispute this", "Contester"), dispute),
  );
}

/** The button of a map's inspector that explains the piece or the place pointed at. */
export function whyHere(pick, ask) {
  const question = pick.piece ? { piece: pick.piece.id } : pick.spot.place && { place: pick.spot.place };
  return question && button(t("What happened?", "Que s'est-il passé ?"), () => ask(question), { class: "chip" });
}

export function disputeForm(session, owner, event, onFiled) {
  const text = h("textarea", { rows: 3, required: true });
  const file = async () => {
    const { number } = await session.api.post("/disputes", { owner, event, text: text.value });
    text.value = "";
    onFiled?.();
    toast(t(`Dispute ${number} is filed.`, `La contestation ${number} est déposée.`));
  };
  return form(
    file,
    field(t("What went wrong?", "Que contestez-vous ?"), text),
    submitButton(t("File the dispute", "Déposer la contestation")),
  );
}

export function verdictName(verdict) {
  return {
    uphold: t("Upheld", "Résultat maintenu"),
    compensate: t("Compensated", "Compensation"),
    rewrite: t("Rewritten", "Réécriture"),
  }[verdict];
}
