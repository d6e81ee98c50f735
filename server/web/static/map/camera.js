// Pan and zoom by mouse, wheel and fingers. A point of the board is at `origin + point * scale` pixels.

import { clamp } from "../lib/dom.js";

const MOST_ZOOM = 14;
const TAP_SLACK = 7;

export class Camera {
  constructor() {
    Object.assign(this, { zoom: 1, centre: null });
  }

  frame(board, width, height, margin) {
    Object.assign(this, { board, width, height, margin });
    this.fitted = Math.max(1e-6, Math.min((width - 2 * margin) / board.width, (height - 2 * margin) / board.height));
    this.lookAt(this.centre ?? { x: board.width / 2, y: board.height / 2 });
  }

  get scale() {
    return this.fitted * this.zoom;
  }

  get origin() {
    return { x: this.width / 2 - this.centre.x * this.scale, y: this.height / 2 - this.centre.y * this.scale };
  }

  toBoard(x, y) {
    return { x: (x - this.origin.x) / this.scale, y: (y - this.origin.y) / this.scale };
  }

  lookAt({ x, y }) {
    const within = (value, extent, pixels) => {
      const half = Math.min(extent / 2, (pixels / 2 - this.margin) / this.scale);
      return clamp(value, half, extent - half);
    };
    this.centre = { x: within(x, this.board.width, this.width), y: within(y, this.board.height, this.height) };
  }

  pan(right, down) {
    this.lookAt({ x: this.centre.x - right / this.scale, y: this.centre.y - down / this.scale });
  }

  /** The point under (x, y) stays there. */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    const held = this.toBoard(x, y);
    this.zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    this.lookAt({ x: held.x - (x - this.width / 2) / this.scale, y: held.y - (y - this.height / 2) / this.scale });
  }
}

export function listenToGestures(element, camera, { onMove, onTap, onHover }) {
  const fingers = new Map();
  let travelled = 0;
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    travelled = fingers.size ? Infinity : 0;
    fingers.set(event.pointerId, pointOf(event));
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    const [before, now] = [fingers.get(event.pointerId), pointOf(event)];
    if (!before) return onHover(now);
    fingers.set(event.pointerId, now);
    travelled += Math.hypot(now.x - before.x, now.y - before.y);
    const other = [...fingers.values()].find((finger) => finger !== now);
    const spread = (finger) => Math.hypot(finger.x - other.x, finger.y - other.y) || 1;
    if (other) camera.zoomBy(spread(now) / spread(before), other.x, other.y);
    else camera.pan(now.x - before.x, now.y - before.y);
    return onMove();
  });
  element.addEventListener("pointerup", (event) => {
    if (fingers.delete(event.pointerId) && travelled < TAP_SLACK) onTap(pointOf(event));
  });
  element.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  // Two fingers are a pinch of the map, even where one would scroll the page.
  element.addEventListener("touchmove", (event) => event.touches.length > 1 && event.preventDefault(), { passive: false });
  const turnWheel = (event) => {
    const { x, y } = pointOf(event);
    const before = camera.zoom;
    camera.zoomBy(Math.exp(-clamp(event.deltaY * (event.deltaMode ? 30 : 1), -150, 150) / 400), x, y);
    if (camera.zoom === before && before === 1) return;
    event.preventDefault();
    onMove();
  };
  element.addEventListener("wheel", turnWheel, { passive: false });
}
