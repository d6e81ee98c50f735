import { h, svg } from "./dom.js";
import { t } from "./i18n.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MOST_DICE_DRAWN = 18;

function die(value, sides) {
  const pips = sides <= 6 && PIPS[value];
  const face = pips
    ? pips.map((pip) => svg("circle", { cx: 6.5 + (pip % 3) * 5.5, cy: 6.5 + Math.floor(pip / 3) * 5.5, r: 2.1 }))
    : svg("text", { x: 12, y: 16.5 }, value);
  return svg(
    "svg",
    { class: "die", viewBox: "0 0 24 24" },
    svg("rect", { x: 1, y: 1, width: 22, height: 22, rx: 4.5 }),
    face,
  );
}

/** The faces of a `dice.rolled` event. */
export function diceRow({ values, sides = 6 }) {
  const left = values.length - MOST_DICE_DRAWN;
  return h(
    "span",
    { class: "dice", role: "img", "aria-label": t("dice.thrown", { dice: values.join(", ") }) },
    values.slice(0, MOST_DICE_DRAWN).map((value) => die(value, sides)),
    left > 0 && `+${left}`,
  );
}

/** Who witnessed these throws, said once for those of one draw. */
export function provenanceOf(throws) {
  const said = new Set(throws.map(({ provenance }) => provenance).filter(Boolean));
  return [...said].map((provenance) => [" ", h("small", { class: "provenance" }, provenance)]);
}

/** Gives the function that finds, among these events, the throws that decided one of them. */
export function throwFinder(events) {
  const throws = new Map(events.filter(({ type }) => type === "dice.rolled").map((event) => [event.id, event]));
  return (event) => [event.cause, ...(event.also ?? [])].map((id) => throws.get(id)).filter(Boolean);
}
