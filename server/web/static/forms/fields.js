// One field of an order form: its control, how its value is written, and what it takes from the map.

import { button, clamp, dropdown, field, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";

/**
 * @typedef {{type: "field", name: string, label: string, shape: string, choices?: string[],
 *   written?: string, bounds?: [number, number], sample?: string}} FieldPart
 * @typedef {{id: string, label: string}} Piece
 * @typedef {{board: string, x: number, y: number, place: string}} Spot
 * @typedef {{spot: Spot, piece: Piece | null, pieces: Piece[], marks?: {label?: string}[]}} Pick
 * @typedef {object} Surroundings
 * @property {(code: string) => string} nameOf what a choice is called
 * @property {(field: Field) => void} aimAt
 * @property {() => void} changed
 */

const MAP_SHAPES = ["piece", "place", "point"];
const NUMBER_SHAPES = ["number", "change"];

export class Field {
  /**
   * @param {FieldPart} part
   * @param {Surroundings} around
   * @param {boolean} isOptional
   */
  constructor(part, around, isOptional = false) {
    this.part = part;
    this.isOptional = isOptional;
    this.isOnMap = MAP_SHAPES.includes(part.shape);
    /** @type {HTMLInputElement | HTMLSelectElement} */
    this.control = controlFor(part, around.nameOf);
    this.control.required = !isOptional;
    this.control.addEventListener("input", around.changed);
    this.aimButton = button(t("forms.on_the_map"), () => around.aimAt(this), {
      "aria-label": t("forms.pick_on_the_map", { label: part.label }),
    });
    const label = isOptional ? t("forms.optional", { label: part.label }) : part.label;
    /** @type {HTMLElement} */
    this.element = h(
      "div",
      { class: `form-field ${part.shape}-field` },
      field(label, this.control),
      this.isOnMap && this.aimButton,
      this.control.type === "number" && [
        iconButton("minus", t("forms.decrease"), () => this.#step(-1)),
        iconButton("plus", t("forms.increase"), () => this.#step(1)),
      ],
    );
  }

  /**
   * Small numbers need no keypad, which would hide the map and may have no minus sign.
   * @param {number} change
   */
  #step(change) {
    const { shape, bounds } = this.part;
    const [least, most] = bounds ?? [shape === "change" ? -Infinity : 0, Infinity];
    const stepped = Number((Number(this.control.value) + change).toFixed(6));
    this.control.value = String(clamp(stepped, least, most));
    this.control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  get isEmpty() {
    return !this.control.value.trim();
  }

  /** @returns {Field[]} */
  fields() {
    return [this];
  }

  text() {
    if (this.isEmpty) return "";
    const value = this.control.value.trim();
    const sign = this.part.shape === "change" && /^\d/.test(value) ? "+" : "";
    return (this.part.written ?? "{}").replace("{}", () => sign + value);
  }

  /**
   * What a tap names for this field, if anything suits it.
   * @param {Pick} pick
   * @param {(spot: Spot) => Promise<string>} writtenPoint
   */
  async valueIn({ spot, piece, pieces, marks = [] }, writtenPoint) {
    const { shape, choices } = this.part;
    if (shape === "point") return await writtenPoint(spot);
    const there = [piece, ...pieces].flatMap((one) => (one ? [one.id, one.label] : []));
    // A mark, such as a blast marker, counts only where it is among the choices.
    const marked = choices ? marks.map(({ label }) => label) : [];
    const names = shape === "place" ? [spot.place] : [...there, ...marked];
    return names.find((name) => name && (!choices || choices.includes(name)));
  }
}

/**
 * @param {FieldPart} part
 * @param {(code: string) => string} nameOf
 */
function controlFor({ shape, choices, bounds, sample }, nameOf) {
  if (choices) {
    const chooser = dropdown([["", ""], ...choices.map((choice) => [choice, nameOf(choice)])]);
    if (choices.length === 1) chooser.value = choices[0];
    return chooser;
  }
  if (NUMBER_SHAPES.includes(shape)) {
    const placeholder = shape === "change" && t("forms.change_hint");
    return h("input", { type: "number", step: "any", min: bounds?.[0], max: bounds?.[1], placeholder });
  }
  return h("input", { autocomplete: "off", autocapitalize: "none", placeholder: sample });
}
