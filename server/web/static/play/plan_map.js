// The map, with the plan drawn on it and the chosen piece ringed.

import { MapView } from "../map/map-view.js";

/** @import {Selection} from "./selection.js" */
/** @import {GameEvent, Pick, Scene, Session} from "./types.js" */

/** @param {Scene} scene */
export function piecesIn(scene) {
  return scene.boards.flatMap(({ pieces = [] }) => pieces);
}

export class PlanMap {
  #drawn = "";

  /**
   * @param {Session} session
   * @param {string} owner
   * @param {(pick: Pick | null) => void} onPick
   */
  constructor(session, owner, onPick) {
    this.view = new MapView(session.owners, /** @type {object} */ ({ onPick, viewer: owner }));
    this.element = this.view.element;
  }

  /**
   * A scene that has not changed is left alone, so that a tap does not cut its animations short.
   * @param {Scene} scene
   * @param {GameEvent[]} events
   */
  show(scene, events) {
    const drawn = JSON.stringify(scene);
    if (drawn !== this.#drawn || events.length) this.view.show(scene, /** @type {never[]} */ (events));
    this.#drawn = drawn;
  }

  /** @param {Selection} selection */
  mark({ piece, target, spot }) {
    const board = this.view.main;
    board.stressed = new Set(target ? [target.id] : []);
    board.select(piece?.id ?? "", spot);
  }
}
