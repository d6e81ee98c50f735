// The set-up's map, on which a mouse or a finger paints and drags. The server says what a gesture changes.

import { button, fill, h, svg } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { Owners } from "../lib/owners.js";
import { MapView } from "../map/map-view.js";

/** @import { Brush, Gesture, Handle, Path, Preview, Spot } from "./types.js" */
/** @typedef {{x: number, y: number}} Pixel */
/** @typedef {{pointer: number, pixels: Pixel[], handle?: Handle, line: SVGElement}} Stroke */

const FINGER_PIXELS = 22;
const TAP_SLACK = 7;
const STEP_PIXELS = 5;
const MOST_SPOTS = 2000;

/**
 * @param {Pixel} one
 * @param {Pixel} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * A quick stroke comes as a few points far apart, and must still paint all that lies between them.
 * @param {Pixel} from
 * @param {Pixel} to
 */
function stepsBetween(from, to) {
  const length = Math.ceil(distance(from, to) / STEP_PIXELS);
  return Array.from({ length }, (_, index) => ({
    x: from.x + ((to.x - from.x) * (index + 1)) / length,
    y: from.y + ((to.y - from.y) * (index + 1)) / length,
  }));
}

export class MapEditor {
  /**
   * @param {Brush[]} brushes
   * @param {{onGesture: (gesture: Gesture) => unknown, onTap: (path: Path) => void}} listeners
   */
  constructor(brushes, listeners) {
    this.brushes = brushes;
    this.listeners = listeners;
    this.owners = new Owners([]);
    /** @type {Handle[]} */
    this.handles = [];
    this.brush = "";
    /** @type {{path: Path, label: string} | null} */
    this.picking = null;
    /** @type {Stroke | null} */
    this.stroke = null;
    /** @type {any} */
    const options = { onPick: (/** @type {{spot: Spot} | null} */ pick) => pick && this.finish([pick.spot]) };
    /** @type {any} */
    this.map = new MapView(this.owners, options);
    this.map.element.hidden = true;
    this.tools = h("div", { class: "chips", role: "group", "aria-label": t("workshop.tools") });
    this.hint = h("p", { class: "muted hint", role: "status" });
    this.caveat = h("p", { class: "warning hint" });
    const attributes = { class: "theatre", "aria-label": t("workshop.map") };
    this.element = h("section", attributes, this.tools, this.hint, this.map.element, this.caveat);
    this.listen(this.map.stage);
    this.use("");
  }

  /** @param {Preview} preview */
  show({ scene, owners, handles, errors }) {
    this.handles = handles;
    const whileWrong = scene ? t("workshop.map_in_part") : t("workshop.map_waits");
    this.caveat.textContent = errors.length ? whileWrong : "";
    if (!scene) return;
    Object.assign(this.owners, new Owners(owners));
    this.map.element.hidden = false;
    this.map.show({ ...scene, status: [] });
  }

  /**
   * @param {string} brush "" to drag.
   * @param {{path: Path, label: string} | null} picking The field that the next tap fills.
   */
  use(brush, picking = null) {
    this.brush = brush;
    this.picking = picking;
    const tools = [{ id: "", label: t("workshop.move") }, ...this.brushes].map(({ id, label }) =>
      button(capitalized(label), () => this.use(id), {
        class: "chip",
        "aria-pressed": String(id === brush && !picking),
      }),
    );
    fill(this.tools, tools);
    const usual = brush ? t("workshop.paint_hint") : t("workshop.move_hint");
    this.hint.textContent = picking ? t("workshop.pick_hint", { label: picking.label }) : usual;
    this.element.classList.toggle("aiming", Boolean(brush || picking));
    if (picking) this.element.scrollIntoView({ block: "nearest" });
  }

  /** Once rows have come or gone, the paths that it holds may lead to other rows. */
  forgetPaths() {
    this.handles = [];
    if (this.picking) this.use("");
  }

  /** @param {HTMLElement} stage It hears a pointer before the board does, which would pan. */
  listen(stage) {
    stage.addEventListener("pointerdown", (event) => this.begin(event, stage), true);
    stage.addEventListener("pointermove", (event) => this.extend(event));
    stage.addEventListener("pointerup", (event) => this.end(event));
    stage.addEventListener("pointercancel", () => this.takeStroke());
    stage.addEventListener("touchstart", (event) => this.stroke && event.preventDefault(), {
      passive: false,
    });
  }

  /** @param {PointerEvent} event */
  pixelOf({ clientX, clientY }) {
    const { left, top } = this.map.main.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {Pixel} pixel */
  pickAt({ x, y }) {
    const { main } = this.map;
    return main.pickAt(main.camera.toBoard(x, y));
  }

  /** @param {Pixel} pixel */
  handleAt(pixel) {
    const { board, camera } = this.map.main;
    const [pick, point] = [this.pickAt(pixel), camera.toBoard(pixel.x, pixel.y)];
    const here = this.handles.filter((handle) => handle.board === board.id);
    const near = here
      .filter((handle) => !handle.piece && distance(handle, point) * camera.scale <= FINGER_PIXELS)
      .sort((one, other) => distance(one, point) - distance(other, point));
    const ofTheArea = here.find((handle) => !handle.piece && pick?.area && distance(handle, pick.area) === 0);
    return here.find((handle) => handle.piece && handle.piece === pick?.piece?.id) ?? near[0] ?? ofTheArea;
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} stage
   */
  begin(event, stage) {
    if (event.button || this.stroke || !this.map.main.sheet) return;
    const [pixel, isAiming] = [this.pixelOf(event), this.brush || this.picking];
    const handle = isAiming ? undefined : this.handleAt(pixel);
    if (!isAiming && !handle) return;
    event.stopPropagation();
    stage.setPointerCapture(event.pointerId);
    const line = svg("polyline", { class: "stroke" });
    this.map.main.canvas.append(line);
    this.stroke = { pointer: event.pointerId, pixels: [pixel], handle, line };
  }

  /** @param {PointerEvent} event */
  extend(event) {
    if (this.stroke?.pointer !== event.pointerId) return;
    const { pixels, handle, line } = this.stroke;
    const pixel = this.pixelOf(event);
    pixels.push(...stepsBetween(pixels[pixels.length - 1], pixel));
    line.setAttribute(
      "points",
      (handle ? [pixels[0], pixel] : pixels).map(({ x, y }) => `${x},${y}`).join(" "),
    );
  }

  takeStroke() {
    const { stroke } = this;
    stroke?.line.remove();
    this.stroke = null;
    return stroke;
  }

  /** @param {PointerEvent} event */
  end(event) {
    const stroke = this.stroke?.pointer === event.pointerId && this.takeStroke();
    if (!stroke) return;
    const { pixels, handle } = stroke;
    const last = this.pixelOf(event);
    if (!handle) {
      this.finish(pixels.slice(0, MOST_SPOTS).flatMap((pixel) => this.pickAt(pixel)?.spot ?? []));
    } else if (distance(pixels[0], last) < TAP_SLACK) {
      this.listeners.onTap(handle.path);
    } else if (this.pickAt(last)) {
      this.listeners.onGesture({ path: handle.path, spots: [this.pickAt(last).spot] });
    }
  }

  /** @param {Spot[]} spots Of a stroke, or the one that the keyboard chose. */
  async finish(spots) {
    const { brush, picking } = this;
    if (!spots.length) return;
    if (brush) await this.listeners.onGesture({ brush, spots });
    if (!picking) return;
    await this.listeners.onGesture({ path: picking.path, spots });
    this.use("");
    this.listeners.onTap(picking.path);
  }
}
