// Pieces as tokens: the owner's shape and colour, the kind's glyph, and badges where there is room.

import { clamp, grouped, svg } from "../lib/dom.js";
import { glyphPath } from "./glyphs.js";
import { cellSize } from "./places.js";

const SMALLEST_TOKEN = 13;
const SMALLEST_WITH_BADGES = 21;
const MOST_SPOTS_COMPARED = 400;

/** Clusters of tokens, in pixels. Pieces that share a spot fan out; those left without room are `hidden`. */
export function arrangePieces(sheet) {
  const { board, scale, unit, viewer } = sheet;
  const ownFirst = [...board.pieces].sort((one, other) => (other.owner === viewer) - (one.owner === viewer));
  const spots = [
    ...grouped(
      ownFirst.filter(({ size }) => !size),
      ({ x, y }) => `${x},${y}`,
    ).values(),
  ];
  const discs = new Map(board.areas.filter(({ radius }) => radius).map((area) => [`${area.x},${area.y}`, area.radius]));
  const cell = cellSize(board);
  const fanned = spots.map((pieces) => {
    const [{ x, y }] = pieces;
    const others = spots.length > MOST_SPOTS_COMPARED ? [] : spots.filter((other) => other !== pieces);
    const gap = Math.min(...others.map(([other]) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y))));
    const own = cell
      ? Math.min(cell.width, cell.height)
      : Math.max((discs.get(`${x},${y}`) ?? 0) * 1.6, (unit * 2.2) / scale);
    return fanOut(pieces, x * scale, y * scale, Math.min(own, gap) * scale, unit);
  });
  const toScale = board.pieces
    .filter(({ size }) => size)
    .map((piece) => {
      const size = Math.max(piece.size * scale, unit * 0.85, SMALLEST_TOKEN);
      const [x, y] = [piece.x * scale, piece.y * scale];
      return { x, y, width: size, height: size, pieces: [piece], hidden: 0, tokens: [{ piece, x, y, size }] };
    });
  return [...fanned, ...toScale];
}

function fanOut(pieces, x, y, room, unit) {
  const smallest = Math.max(SMALLEST_TOKEN, unit * 0.5);
  const columns = clamp(Math.floor(room / smallest), 1, Math.ceil(Math.sqrt(pieces.length)));
  const shown = ownersFirst(pieces).slice(0, columns * columns);
  const rows = Math.ceil(shown.length / columns);
  const pitch = clamp(room / columns, SMALLEST_TOKEN, unit * 1.3);
  const tokens = shown.map((piece, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, shown.length - row * columns);
    const size = pitch * (columns > 1 ? 0.92 : 0.86);
    return { piece, x: x + ((index % columns) - (inRow - 1) / 2) * pitch, y: y + (row - (rows - 1) / 2) * pitch, size };
  });
  return {
    x,
    y,
    width: columns * pitch * 0.92,
    height: rows * pitch * 0.92,
    pieces,
    hidden: pieces.length - shown.length,
    tokens,
  };
}

/** One piece of each owner before a second of any, so that a crowd hides nobody's presence. */
function ownersFirst(pieces) {
  const ranked = [...grouped(pieces, ({ owner }) => owner).values()].flatMap((own) =>
    own.map((piece, rank) => ({ piece, rank })),
  );
  return ranked.sort((one, other) => one.rank - other.rank).map(({ piece }) => piece);
}

/** The inner group is free to be animated. */
export function drawToken({ piece, x, y, size }, { owners, board, scale }) {
  const owner = owners.of(piece.owner);
  const steers = typeof piece.heading === "number";
  // A badge does not shrink with its token below what can be read.
  const legible = clamp(180 / size, 7.5, 14);
  // In a small cell it would hide the neighbours. Zooming in brings it back.
  const cell = cellSize(board);
  const isCrowded = cell && size < SMALLEST_WITH_BADGES && cell.width * scale < SMALLEST_WITH_BADGES * 2;
  const body = svg(
    "g",
    { transform: `scale(${size / 20})` },
    steers && svg("path", { class: "prow", d: "M0-16.5l4.5 6h-9z", transform: `rotate(${piece.heading})` }),
    svg("path", { class: "token-shape", d: owner.shape, fill: owner.colour }),
    glyphPath(piece.glyph, 14, { fill: owner.ink }, piece.heading ?? 0),
    piece.state === "wreck" && svg("path", { class: "struck-out", d: "M-9 9L9-9" }),
    piece.health < 1 && healthBar(piece.health),
    size >= SMALLEST_WITH_BADGES && owner.letter && badge(owner.letter, -8, -8, 7, "initial"),
    piece.state === "impaired" && badge("!", 8, -8, legible, "alarm"),
    piece.count > 1 && !isCrowded && badge(String(piece.count), 7.5, 7, legible, "count"),
  );
  const attributes = { class: `token ${piece.state ?? "active"}`, "data-piece": piece.id, "data-at": piece.place };
  return svg("g", { ...attributes, "data-owner": piece.owner, transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})` }, svg("g", {}, body));
}

function healthBar(health) {
  return [
    svg("rect", { class: "health-track", x: -8.5, y: 8.5, width: 17, height: 3.5, rx: 1 }),
    svg("rect", {
      class: health > 0.5 ? "health" : "health low",
      x: -8,
      y: 9,
      width: 16 * Math.max(0, health),
      height: 2.5,
    }),
  ];
}

function badge(text, x, y, size, kind) {
  const [width, height] = [size * (0.55 + 0.6 * text.length), size * 1.15];
  return svg(
    "g",
    { class: `badge ${kind}`, transform: `translate(${x} ${y})` },
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 }),
    svg("text", { "font-size": size, y: size * 0.35 }, text),
  );
}

export function overflowBadge({ x, y, width, height, hidden }, { font }) {
  return hidden > 0 && badge(`+${hidden}`, x + width / 2 + 2, y - height / 2 - 2, clamp(width * 0.5, 8, font * 0.85), "count");
}

/** A label that only repeats the owner is left out: the token says it. */
export function labelPieces(clusters, { font }, labels) {
  for (const cluster of clusters) {
    const size = cluster.tokens[0].size >= font * 1.3 ? font : font * 0.85;
    const names = [...new Set(cluster.pieces.map(({ label, owner }) => label !== owner && label))].filter(Boolean);
    const briefly = names.length > 1 ? [`${names[0]} +${names.length - 1}`] : null;
    const written = names.length > 0 && names.length <= 3 && labels.write(names, cluster, size, "piece-label");
    const isLabelled = written || (briefly && labels.write(briefly, cluster, size, "piece-label"));
    // A label that names or counts them all needs no badge beside it.
    if (isLabelled && names.length === cluster.pieces.length) cluster.hidden = 0;
  }
}

/** The four quadrants of a selected piece, out to its range. */
export function drawArcs(piece, { scale }) {
  const reach = piece.arc_range * scale;
  const corner = reach * Math.SQRT1_2;
  return svg(
    "g",
    { class: "arcs", transform: `translate(${piece.x * scale} ${piece.y * scale}) rotate(${piece.heading ?? 0})` },
    svg("circle", { r: reach }),
    svg("path", { class: "front", d: `M0 0L${-corner} ${-corner}A${reach} ${reach} 0 0 1 ${corner} ${-corner}z` }),
    svg("path", { d: `M${-corner} ${corner}L0 0L${corner} ${corner}` }),
  );
}
