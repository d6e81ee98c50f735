// The organizer's hand on the clock.

import { button, field, fill, h, panel } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { diceField, facesIn } from "./choosers.js";
import { confirmed, form, notice, submitButton, toast } from "./notices.js";

function clockButtons(session) {
  const { state, cycle_minutes } = session.game.clock;
  const act = (label, body, kind) => button(label, () => session.api.post("/clock", body), { class: kind });
  const ticking = ["running", "held"].includes(state);
  return (
    cycle_minutes > 0 && [
      state === "stopped" && act(t("Start the clock", "Lancer l'horloge"), { action: "start" }, "primary"),
      state === "paused" && act(t("Resume", "Reprendre"), { action: "resume" }, "primary"),
      ticking && act(t("Pause", "Mettre en pause"), { action: "pause" }),
      ticking && [5, 15].map((minutes) => act(`+${minutes} min`, { action: "extend", minutes })),
      state === "running" && act(t("Hold the resolution", "Retenir la résolution"), { action: "hold" }),
      state === "held" && act(t("Release the resolution", "Libérer la résolution"), { action: "resume" }),
    ]
  );
}

function deadlineForm({ api, game }) {
  const deadline = h("input", { type: "datetime-local", required: true });
  const label = t(`Next deadline (${game.time_zone})`, `Prochaine échéance (${game.time_zone})`);
  const set = () => api.post("/clock", { action: "set", deadline: deadline.value });
  return form(set, h("div", { class: "row" }, field(label, deadline), h("button", {}, t("Set", "Fixer"))));
}

function resolveForm(session) {
  const dice = diceField();
  const resolve = async () => {
    // Named before asking, so that a cycle that the clock closes meanwhile is not followed by another.
    const body = { cycle: session.game.open_cycle, dice: facesIn(dice) };
    const name = session.cycleName(body.cycle);
    const consequence = t("No more orders are taken for it.", "Plus aucun ordre ne sera pris pour lui.");
    if (
      !(await confirmed(
        t(`${name}: resolve now?`, `${name} : résoudre maintenant ?`),
        consequence,
        t("Resolve", "Résoudre"),
      ))
    )
      return;
    const { unused_dice } = await session.api.post("/advance", body);
    dice.value = "";
    const unused = unused_dice.length ? t(" Unused dice: ", " Dés inutilisés : ") + unused_dice.join(", ") : "";
    toast(t(`${name} is resolved.`, `${name} : résolution faite.`) + unused);
  };
  return form(
    resolve,
    h(
      "div",
      { class: "row" },
      field(t("Table dice, if any", "Dés de table, s'il y en a"), dice),
      submitButton(t("Resolve now", "Résoudre maintenant")),
    ),
  );
}

export function clockPanel(session) {
  const [status, buttons] = [h("div", { role: "status" }), h("div", { class: "row" })];
  const controls = h(
    "div",
    { class: "stack" },
    buttons,
    session.game.clock.cycle_minutes > 0 && deadlineForm(session),
    resolveForm(session),
  );
  let shown = null;
  session.onChange(() => {
    const { clock, open_cycle } = session.game;
    controls.hidden = open_cycle === null;
    const asks = clock.why && !["organizer", "rules"].includes(clock.why);
    const held = t(
      "The resolution is held: orders close at the deadline, then the cycle waits for you.",
      "La résolution est retenue : les ordres sont clos à l'échéance, puis le cycle vous attend.",
    );
    const over = t("The game is over.", "La partie est terminée.");
    const message = open_cycle === null ? over : clock.state === "held" ? held : clock.message;
    fill(status, message && (asks ? notice(message) : h("p", { class: "muted" }, capitalized(message))));
    if (shown !== clock.state) fill(buttons, clockButtons(session));
    shown = clock.state;
  });
  return panel(t("Clock", "Horloge"), status, controls);
}
