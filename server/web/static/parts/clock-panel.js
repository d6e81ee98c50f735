// The organizer's hand on the clock.

import { button, field, fill, h, panel } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { diceField, facesIn } from "./choosers.js";
import { confirmed, form, notice, submitButton, toast } from "./notices.js";

/** A later deadline reopens orders that have closed, so the organizer is asked first. */
async function moveDeadline(session, body) {
  const { state, deadline, stays_closed, closes_orders } = session.game.clock;
  const areClosed = stays_closed || (closes_orders && ["running", "held"].includes(state) && deadline && deadline < session.now());
  if (areClosed && !(await confirmed(t("clock.confirm_reopen"), t("clock.reopen_warning"), t("clock.reopen")))) return;
  await session.api.post("/clock", body);
}

function clockButtons(session) {
  const { state, cycle_minutes, stays_closed } = session.game.clock;
  const act = (label, body, kind) => button(label, () => session.api.post("/clock", body), { class: kind });
  const move = (label, body) => button(label, () => moveDeadline(session, body));
  const ticking = ["running", "held"].includes(state);
  return (
    cycle_minutes > 0 && [
      state === "stopped" && act(t("clock.start_the_clock"), { action: "start" }, "primary"),
      state === "paused" && !stays_closed && act(t("clock.resume"), { action: "resume" }, "primary"),
      state === "paused" && stays_closed && move(t("clock.reopen"), { action: "reopen" }),
      ticking && act(t("clock.pause"), { action: "pause" }),
      ticking && [5, 15].map((minutes) => move(`+${minutes} min`, { action: "extend", minutes })),
      (state === "running" || (state === "paused" && stays_closed)) && act(t("clock.hold_the_resolution"), { action: "hold" }),
      state === "held" && act(t("clock.release_the_resolution"), { action: "resume" }),
    ]
  );
}

function deadlineForm(session) {
  const deadline = h("input", { type: "datetime-local", required: true });
  const label = t("clock.next_deadline", { time_zone: session.game.time_zone });
  const set = () => moveDeadline(session, { action: "set", deadline: deadline.value });
  return form(set, h("div", { class: "row" }, field(label, deadline), h("button", {}, t("clock.set"))));
}

function resolveForm(session) {
  const dice = diceField();
  const resolve = async () => {
    // Named before asking, so that a cycle that the clock closes meanwhile is not followed by another.
    const body = { cycle: session.game.open_cycle, dice: facesIn(dice) };
    const name = session.cycleName(body.cycle);
    const consequence = t("clock.resolve_warning");
    if (
      !(await confirmed(
        t("clock.confirm_resolve", { name }),
        consequence,
        t("clock.resolve"),
      ))
    )
      return;
    const { unused_dice } = await session.api.post("/advance", body);
    dice.value = "";
    const unused = unused_dice.length ? ` ${t("answer.unused_dice", { dice: unused_dice.join(", ") })}` : "";
    toast(t("clock.resolved", { name }) + unused);
  };
  return form(
    resolve,
    h(
      "div",
      { class: "row" },
      field(t("clock.table_dice_if_any"), dice),
      submitButton(t("clock.resolve_now")),
    ),
  );
}

export function clockPanel(session) {
  const [status, buttons] = [h("div", { class: "stack", role: "status" }), h("div", { class: "row" })];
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
    const held = clock.closes_orders ? t("clock.held") : t("clock.held_while_play_goes_on");
    const over = t("clock.the_game_is_over");
    const message = open_cycle === null ? over : clock.state === "held" ? held : clock.message;
    fill(
      status,
      message && (asks ? notice(message) : h("p", { class: "muted" }, capitalized(message))),
      clock.stays_closed && notice(t("clock.stays_closed"), "doubtful"),
    );
    const stage = `${clock.state} ${clock.stays_closed}`;
    if (shown !== stage) fill(buttons, clockButtons(session));
    shown = stage;
  });
  return panel(t("clock.clock"), status, controls);
}
