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
      t("why.file_a_dispute"),
      disputeForm(session, owner, question.event, () => filing.close()),
    );
  });
  const dialog = openDialog(
    t("why.why"),
    documentView(explanation, { level: 3, onEvent: then((event) => askWhy(session, { event }, owner)) }),
    owner && button(t("why.dispute_this"), dispute),
  );
}

/** The button of a map's inspector that explains the piece or the place pointed at. */
export function whyHere(pick, ask) {
  const question = pick.piece ? { piece: pick.piece.id } : pick.spot.place && { place: pick.spot.place };
  return question && button(t("why.what_happened"), () => ask(question), { class: "chip" });
}

export function disputeForm(session, owner, event, onFiled) {
  const text = h("textarea", { rows: 3, required: true });
  const file = async () => {
    const { number } = await session.api.post("/disputes", { owner, event, text: text.value });
    text.value = "";
    onFiled?.();
    toast(t("why.filed", { number }));
  };
  return form(
    file,
    field(t("why.what_went_wrong"), text),
    submitButton(t("why.file_the_dispute")),
  );
}

export function verdictName(verdict) {
  return {
    uphold: t("why.upheld"),
    compensate: t("why.compensated"),
    rewrite: t("why.rewritten"),
  }[verdict];
}
