// Labels go where they hide nothing. One that finds no room is left out until the map is zoomed.

import { svg } from "../lib/dom.js";

const LABEL_BUCKET = 64;
const labelPen = document.createElement("canvas").getContext("2d");

export class Labels {
  constructor(width, height, margin) {
    Object.assign(this, { width, height, margin, buckets: new Map() });
    this.layer = svg("g", { class: "labels" });
    labelPen.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  }

  reserve(x, y, width, height = width) {
    const box = { x, y, width, height };
    for (const key of bucketsOf(box)) {
      if (!this.buckets.has(key)) this.buckets.set(key, []);
      this.buckets.get(key).push(box);
    }
  }

  /** Writes `lines` on the first free side of a box centred on (x, y), and says whether it could. */
  write(lines, { x, y, width = 0, height = width }, size, kind, sides = ["below", "above", "right", "left"]) {
    const [wide, tall] = extentOf(lines, size);
    const [across, down] = [(width + wide) / 2 + 1, (height + tall) / 2 + 1];
    const shifts = { on: [0, 0], below: [0, down], above: [0, -down], right: [across, 0], left: [-across, 0] };
    const box = sides
      .map((side) => ({ x: x + shifts[side][0], y: y + shifts[side][1], width: wide, height: tall }))
      .find((candidate) => this.isFree(candidate));
    if (box) this.impose(lines, box, size, kind);
    return Boolean(box);
  }

  /** Writes `lines` centred on a point, whatever is there. */
  impose(lines, box, size, kind) {
    const [wide, tall] = extentOf(lines, size);
    this.reserve(box.x, box.y, wide, tall);
    lines.forEach((line, row) => {
      const baseline = box.y - tall / 2 + size * (0.86 + 1.08 * row);
      this.layer.append(svg("text", { class: kind, x: box.x, y: baseline, "font-size": size }, line));
    });
  }

  isFree(box) {
    const inside = (centre, extent, limit) => Math.abs(centre - limit / 2) + extent / 2 <= limit / 2 + this.margin;
    const touches = (other) =>
      Math.abs(box.x - other.x) * 2 < box.width + other.width &&
      Math.abs(box.y - other.y) * 2 < box.height + other.height;
    return (
      inside(box.x, box.width, this.width) &&
      inside(box.y, box.height, this.height) &&
      !bucketsOf(box).some((key) => this.buckets.get(key)?.some(touches))
    );
  }
}

function extentOf(lines, size) {
  const widest = Math.max(...lines.map((line) => labelPen.measureText(line).width));
  return [widest * (size / 100) + 4, lines.length * size * 1.08];
}

function bucketsOf({ x, y, width, height }) {
  const keys = [];
  const bucket = (value) => Math.floor(value / LABEL_BUCKET);
  for (let column = bucket(x - width / 2); column <= bucket(x + width / 2); column++) {
    for (let row = bucket(y - height / 2); row <= bucket(y + height / 2); row++) keys.push(`${column},${row}`);
  }
  return keys;
}
