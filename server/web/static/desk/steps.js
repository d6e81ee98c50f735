// A cycle on the map, order by order.

import { diceRow, provenanceOf } from "../lib/dice.js";
import { whyButton } from "../lib/documents.js";
import { button, field, fill, h, nothing } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { Timeline } from "../lib/timeline.js";
import { MapView } from "../map/map-view.js";
import { latestOnly } from "../net/api.js";
import { cycleChooser } from "../parts/choosers.js";
import { whyHere } from "../parts/why.js";

function stepView(session, desk, { title, order, events, changes }) {
  const onEvent = (event) => desk.explain({ event });
  const setDice = (event) => button(t("steps.what_if"), () => desk.supposeDice(event), { class: "why private" });
  const eventLine = (event) =>
    h(
      "li",
      {},
      event.message,
      " ",
      event.type === "dice.rolled" ? [diceRow(event), provenanceOf([event]), " ", setDice(event)] : whyButton(event.id, onEvent),
    );
  return [
    h("h3", {}, title),
    order &&
      h(
        "p",
        { class: "row" },
        session.owners.tag(order.sender),
        h("code", {}, order.text),
        h("small", {}, `${t("steps.receipt")} ${order.receipt}`),
      ),
    h("ul", { class: "items" }, events.filter(({ minor, type }) => !minor || type === "dice.rolled").map(eventLine)),
    changes.length > 0 &&
      h(
        "ul",
        { class: "items muted" },
        changes.map(({ message }) => h("li", {}, message)),
      ),
  ];
}

export function stepsTab(session, desk) {
  const map = new MapView(session.owners, {
    actions: (pick) => whyHere(pick, (question) => desk.explain({ ...question, cycle: cycle.value })),
  });
  const [told, outline] = [h("div", { class: "stack step", "aria-live": "polite" }), h("ol", { class: "outline" })];
  let steps = [];
  const seek = latestOnly(
    (moment) =>
      steps.length
        ? desk
            .get("/steps", { cycle: cycle.value, step: Math.max(1, moment) })
            .then((answer) => answer.steps[Math.max(1, moment) - 1])
        : desk
            .get("/view", Number(cycle.value) > session.game.cycle ? {} : { cycle: cycle.value })
            .then((view) => ({ before: view })),
    (step, moment) => {
      map.jumpTo(moment ? step.after.scene : step.before.scene, moment ? step.events : []);
      const opening = steps.length
        ? t("steps.before_the_first_order")
        : t("steps.nothing_happened");
      fill(told, moment ? stepView(session, desk, step) : nothing(opening));
      [...outline.children].forEach((item, index) =>
        item.firstChild.setAttribute("aria-pressed", index + 1 === moment),
      );
    },
  );
  const timeline = new Timeline({
    nameOf: (moment) => `${t("steps.step")} ${moment} / ${steps.length}`,
    onSeek: seek,
  });
  const load = latestOnly(
    () => desk.get("/steps", { cycle: cycle.value }),
    (answer) => {
      ({ steps } = answer);
      fill(
        outline,
        steps.map(({ number, title }) =>
          h(
            "li",
            {},
            button(title, () => timeline.jump(number), { class: "quiet" }),
          ),
        ),
      );
      timeline.set(steps.length);
      timeline.jump(steps.find(({ events }) => events.some(({ id }) => id === (desk.question?.dispute ? desk.disputedEvent : desk.question?.event)))?.number ?? 0);
    },
  );
  const cycle = cycleChooser(session, () => session.latestCycle, load);
  cycle.value = session.game.cycle || session.latestCycle;
  const content = h(
    "div",
    { class: "stepper" },
    h("div", { class: "theatre" }, map.element, timeline.element),
    h("div", { class: "stack" }, field(capitalized(session.game.cycle_word), cycle), told, outline),
  );
  const wipe = () => {
    timeline.stop();
    for (const loader of [load, seek]) loader.cancel();
    map.wipe();
    for (const part of [told, outline]) fill(part);
  };
  return { id: "steps", label: t("steps.step_by_step"), content, onShow: load, wipe, cycle };
}
