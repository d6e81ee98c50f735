// Each owner has a colour, a shape, a hatching and a letter: any one of them tells it from its neighbours.

import { h, svg } from "./dom.js";
import { t } from "./i18n.js";

const OWNER_COLOURS = [
  "#e2b03c",
  "#4f9be8",
  "#e0605a",
  "#45b98a",
  "#b58ae6",
  "#ee8f45",
  "#5fcbd6",
  "#e88bb8",
  "#a9c653",
  "#c9b79c",
];
// Each fits a square from -10 to 10, give or take its corners.
const OWNER_SHAPES = [
  "M0-10A10 10 0 1 1 0 10A10 10 0 1 1 0-10z",
  "M-9-9H9V9H-9z",
  "M0-11L9.6-5.5V5.5L0 11L-9.6 5.5V-5.5z",
  "M-9.3-9.3H9.3V2Q9 8.5 0 11.5Q-9 8.5-9.3 2z",
  "M0-12L12 0L0 12L-12 0z",
  "M0-11.5L9.5-3.5V9H-9.5V-3.5z",
  "M-6.5-9H6.5L11 9H-11z",
  "M-9-9.5H9V11L0 7L-9 11z",
];
const NOBODY = { code: "", name: "", colour: "#8d99a3", ink: "#0c1014", shape: OWNER_SHAPES[0], letter: "", rank: 0 };

export class Owners {
  /** `list` holds each owner's `code`, and perhaps its `name` and `colour`. */
  constructor(list) {
    const initials = list.map(({ code }) => [...code][0].toUpperCase());
    const pairs = list.map(({ code }) => [...code].slice(0, 2).join("").toUpperCase());
    const isAlone = (letters, rank) => letters.indexOf(letters[rank]) === letters.lastIndexOf(letters[rank]);
    this.all = list.map(({ code, name, colour: wanted }, rank) => {
      const colour = asHex(wanted) ?? OWNER_COLOURS[rank % OWNER_COLOURS.length];
      const letter = isAlone(initials, rank) ? initials[rank] : isAlone(pairs, rank) ? pairs[rank] : String(rank + 1);
      const shape = OWNER_SHAPES[rank % OWNER_SHAPES.length];
      return { code, name: name || code, colour, ink: inkOn(colour), shape, letter, rank };
    });
    this.byCode = new Map(this.all.map((owner) => [owner.code, owner]));
  }

  of(code) {
    return this.byCode.get(code) ?? NOBODY;
  }

  /** The emblem and the name, to set in a line of text. */
  tag(code) {
    const owner = this.byCode.get(code);
    const name = owner?.name ?? (code === "organizer" ? t("owners.organizer") : code);
    return h("span", { class: "owner" }, owner && this.emblem(code), h("span", {}, name));
  }

  emblem(code) {
    return svg(
      "svg",
      { class: "emblem", viewBox: "-12.5 -12.5 25 25", "aria-hidden": "true" },
      emblemParts(this.of(code)),
    );
  }
}

export function emblemParts({ shape, colour, ink, letter }) {
  const size = letter.length > 1 ? 10 : 13;
  return [
    svg("path", { class: "token-shape", d: shape, fill: colour }),
    svg("text", { class: "letter", fill: ink, "font-size": size, y: size * 0.36 }, letter),
  ];
}

function asHex(colour) {
  if (!colour || !CSS.supports("color", colour)) return null;
  const pen = document.createElement("canvas").getContext("2d");
  pen.fillStyle = colour;
  if (!pen.fillStyle.startsWith("#")) return null;
  return colour.startsWith("#") ? pen.fillStyle : softened(pen.fillStyle);
}

/** A named colour such as `blue` is too dark or too harsh for a dark map. */
function softened(hex) {
  const channels = [1, 3, 5].map((start) => Math.round(parseInt(hex.slice(start, start + 2), 16) * 0.6 + 72));
  return `#${channels.map((channel) => channel.toString(16)).join("")}`;
}

function inkOn(hex) {
  const [red, green, blue] = [1, 3, 5].map((start) => (parseInt(hex.slice(start, start + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 ? "#0c1014" : "#ffffff";
}
