// All that lies under the pieces. `sheet` holds the board, its owners, and `scale` in pixels a unit.

import { clamp, freshId, svg } from "../lib/dom.js";
import { emblemParts } from "../lib/owners.js";
import { glyphPath } from "./glyphs.js";
import { areaBounds, cellAt, cellSize } from "./places.js";

const STAR_COUNT = 140;
const GLOBES = ["planet", "moon"];

export function pixelPoints(points, scale) {
  return points.map(([x, y]) => `${(x * scale).toFixed(1)},${(y * scale).toFixed(1)}`).join(" ");
}

export function drawGround(sheet) {
  const { board, scale } = sheet;
  const frame = { width: board.width * scale, height: board.height * scale };
  const paints = new Paints();
  const [polygons, discs] = [true, false].map((wanted) =>
    board.areas.filter((area) => Boolean(area.points) === wanted),
  );
  const layers = [
    svg("rect", { class: `backdrop ${board.backdrop}`, ...frame, rx: 3 }),
    board.backdrop === "space" && stars(frame),
    polygons.map((area) => areaShape(area, sheet, paints)),
    gridLines(sheet),
    board.links.map((link) => linkLine(link, sheet)),
    discs.map((area) => areaShape(area, sheet, paints)),
    svg("rect", { class: "frame", ...frame, rx: 3 }),
  ];
  return svg("g", {}, paints.defs, layers);
}

/** Patterns and gradients, each defined when first used. */
class Paints {
  constructor() {
    this.defs = svg("defs");
    this.known = new Map();
  }

  once(key, define) {
    if (!this.known.has(key)) {
      this.known.set(key, freshId());
      this.defs.append(define(this.known.get(key)));
    }
    return `url(#${this.known.get(key)})`;
  }

  hatching(colour, rank) {
    const patternTransform = `rotate(${[45, 135, 0, 90][rank % 4]})`;
    const dashes = ["none", "2 3", "7 3"][Math.floor(rank / 4) % 3];
    return this.once(`${colour} ${rank}`, (id) =>
      svg(
        "pattern",
        { id, width: 10, height: 10, patternUnits: "userSpaceOnUse", patternTransform },
        svg("rect", { width: 10, height: 10, fill: colour, opacity: 0.12 }),
        svg("path", { d: "M5 0v10", stroke: colour, "stroke-width": 1.5, "stroke-dasharray": dashes, opacity: 0.3 }),
      ),
    );
  }

  shading() {
    const stop = (offset, colour, opacity) => svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity });
    return this.once("shading", (id) =>
      svg(
        "radialGradient",
        { id, cx: 0.3, cy: 0.35, r: 0.8 },
        stop(0, "#fff", 0.25),
        stop(0.5, "#000", 0),
        stop(1, "#000", 0.65),
      ),
    );
  }
}

function stars({ width, height }) {
  // The same sky at every drawing.
  const scatter = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
  const star = (_, n) =>
    svg("circle", { cx: scatter(n + 1) * width, cy: scatter(n + 0.5) * height, r: n % 7 ? 0.6 : 1.1 });
  return svg("g", { class: "stars" }, Array.from({ length: STAR_COUNT }, star));
}

function gridLines({ board, scale }) {
  // A board without a grid still gets faint lines, by which to judge distances.
  const cell = cellSize(board) ?? (board.backdrop === "table" ? { width: 10, height: 10 } : null);
  if (!cell || cell.width * scale < 4) return null;
  const lines = [];
  for (let x = cell.width; x < board.width - 1e-6; x += cell.width)
    lines.push(`M${x * scale} 0V${board.height * scale}`);
  for (let y = cell.height; y < board.height - 1e-6; y += cell.height)
    lines.push(`M0 ${y * scale}H${board.width * scale}`);
  return svg("path", { class: cellSize(board) ? "grid" : "grid faint", d: lines.join("") });
}

function areaShape(area, { scale, owners }, paints) {
  const ground = area.ground ?? "plain";
  const outline = (attributes) =>
    area.points
      ? svg("polygon", { points: pixelPoints(area.points, scale), ...attributes })
      : svg("circle", {
          cx: area.x * scale,
          cy: area.y * scale,
          r: Math.max(2, (area.radius ?? 0) * scale),
          ...attributes,
        });
  const owner = area.owner && owners.of(area.owner);
  return svg(
    "g",
    { "data-place": area.place },
    outline({ class: `area ${ground}` }),
    GLOBES.includes(ground) && outline({ fill: paints.shading() }),
    ground === "blocked" && outline({ fill: paints.hatching("#8d99a3", 0) }),
    owner &&
      (area.outlined
        ? outline({ class: "outlined", stroke: owner.colour })
        : outline({ class: "held", fill: paints.hatching(owner.colour, owner.rank), stroke: owner.colour })),
    area.contested && outline({ class: "contested" }),
  );
}

function linkLine({ points, kind = "route" }, { scale, unit }) {
  const line = (name, width) =>
    svg("polyline", {
      class: `link ${name}`,
      points: pixelPoints(points, scale),
      "stroke-width": width * clamp(unit / 26, 0.5, 1.4),
    });
  if (kind === "rail") return [line("sleepers", 8), line("rail", 2.5)];
  return line(kind, { road: 4, gallery: 9 }[kind] ?? 1.5);
}

export function arrowLine({ points, kind, owner }, { scale, unit, owners }) {
  if (points.length < 2) return null;
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const [angle, size] = [Math.atan2(y - fromY, x - fromX), unit * 0.3];
  // It stops short of the piece that stands at its end.
  const short = Math.min(unit * 0.55, Math.hypot(x - fromX, y - fromY) * scale * 0.4) / scale;
  const tip = [x - short * Math.cos(angle), y - short * Math.sin(angle)];
  const transform = `translate(${pixelPoints([tip], scale)}) rotate(${(angle * 180) / Math.PI})`;
  return svg(
    "g",
    { class: `arrow ${kind}`, color: owners.of(owner).colour },
    svg("polyline", {
      points: pixelPoints([...points.slice(0, -1), tip], scale),
      "stroke-width": clamp(unit / 12, 1.2, 3),
    }),
    svg("path", { d: `M2 0L${-size} ${-size * 0.6}V${size * 0.6}z`, transform }),
  );
}

function markSize(mark, { scale, unit }) {
  return mark.size ? Math.max(8, mark.size * scale) : unit * 0.62;
}

export function drawMarks(sheet) {
  return sheet.board.marks.map((mark) => {
    const colour = mark.owner ? sheet.owners.of(mark.owner).colour : null;
    const place = {
      class: `mark ${colour ? "" : mark.glyph}`,
      transform: `translate(${pixelPoints([[mark.x, mark.y]], sheet.scale)})`,
    };
    return svg("g", place, glyphPath(mark.glyph, markSize(mark, sheet), { fill: colour ?? "currentColor" }));
  });
}

/** Names each area, and gives a held one its owner's emblem. */
export function labelAreas(sheet, labels) {
  const { board, scale, font, owners } = sheet;
  for (const mark of board.marks.filter(({ size }) => !size))
    labels.reserve(mark.x * scale, mark.y * scale, markSize(mark, sheet) * 0.8);
  for (const area of board.areas) {
    const bounds = areaBounds(area);
    const box = { x: area.x * scale, y: area.y * scale, width: bounds.width * scale, height: bounds.height * scale };
    if (area.owner && Math.min(box.width, box.height) > font * 4) {
      const inset = area.points ? font * 0.9 : box.width * 0.146;
      const [x, y] = [bounds.left * scale + inset, bounds.top * scale + inset];
      labels.layer.append(
        svg("g", { transform: `translate(${x} ${y}) scale(${font / 17})` }, emblemParts(owners.of(area.owner))),
      );
      labels.reserve(x, y, font * 1.2);
    }
    // The rulers already name the cells of a grid.
    if (!area.label || area.label === cellAt(board, area.x, area.y)?.place) continue;
    const sides = area.points ? ["on", "above", "below"] : ["above", "on"];
    // On a small map, a long name is broken or shrunk rather than laid over its neighbours.
    const size = area.points ? font * 1.08 : clamp(box.width / 4.5, font * 0.75, font * 1.08);
    const broken = area.label.replace(/(\p{L})-/gu, "$1- ").split(" ");
    const written =
      labels.write([area.label], box, size, "area-label", [sides[0]]) ||
      labels.write(broken, box, size, "area-label", sides) ||
      labels.write([area.label], box, size, "area-label", ["below"]);
    // The places that are held are those that orders name most, and the most crowded.
    if (!written && area.owner) labels.impose([area.label], { ...box, y: box.y - box.height / 2 }, size, "area-label");
  }
}

export function labelScenery(sheet, labels) {
  const { board, scale, font } = sheet;
  for (const mark of board.marks.filter(({ label }) => label)) {
    const box = { x: mark.x * scale, y: mark.y * scale, width: markSize(mark, sheet) };
    labels.write(mark.label.split(", "), box, font * 0.85, "scenery-label");
  }
  for (const { points, label } of board.links.filter((link) => link.label)) {
    const [[x1, y1], [x2, y2]] = [points[(points.length - 1) >> 1], points[points.length >> 1]];
    labels.write(
      [label],
      { x: ((x1 + x2) / 2) * scale, y: ((y1 + y2) / 2) * scale, width: 8 },
      font * 0.9,
      "scenery-label",
    );
  }
}
