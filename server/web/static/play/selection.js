// What the player's taps point at: the piece to command, then a place or a target.

/** @import {Pick, Piece, Spot} from "./types.js" */

export class Selection {
  /** @param {string} owner */
  constructor(owner) {
    this.owner = owner;
    /** @type {Piece | null} */
    this.piece = null;
    /** @type {Piece | null} */
    this.target = null;
    /** @type {Spot | null} */
    this.spot = null;
    /** @type {Pick | null} The last tap, with all that stands there. */
    this.pick = null;
    /** @type {Piece | null} The piece that was commanded before its neighbour, and may have meant it as a target. */
    this.former = null;
    /** Once a piece has its order, a tap on another of the player's pieces commands that one. */
    this.hasOrder = false;
  }

  get isEmpty() {
    return !this.piece && !this.spot;
  }

  /** The pieces that stand where the last tap fell, the player's own first. */
  get stack() {
    const pieces = this.pick?.pieces ?? [];
    return [...pieces.filter((one) => this.owns(one)), ...pieces.filter((one) => !this.owns(one))];
  }

  /** @param {Piece | null | undefined} piece */
  owns(piece) {
    return piece?.owner === this.owner;
  }

  clear() {
    this.takeUp(null);
    this.pick = null;
  }

  /** @param {Pick | null} pick Null outside the board. */
  tap(pick) {
    if (!pick) return this.clear();
    this.pick = pick;
    const own = this.stack.find((one) => this.owns(one));
    const meansOwn = !this.piece && pick.piece && own && !this.owns(pick.piece);
    return this.choose(meansOwn ? own : pick.piece);
  }

  /** @param {Piece | null} chosen A piece of the stack, or null for the ground. */
  choose(chosen) {
    const { piece } = this;
    const standsHere = this.stack.some(({ id }) => id === piece?.id);
    if (this.owns(chosen) && (!piece || standsHere || this.hasOrder)) {
      this.takeUp(chosen);
      this.former = piece?.id === chosen?.id ? null : piece;
    } else this.aim(piece, chosen);
  }

  /** @param {Piece | null} piece */
  takeUp(piece) {
    this.piece = piece;
    this.target = this.spot = this.former = null;
    this.hasOrder = false;
  }

  /**
   * @param {Piece | null} piece
   * @param {Piece | null} target
   */
  aim(piece, target) {
    this.takeUp(piece);
    this.target = target;
    this.spot = this.pick?.spot ?? null;
  }

  /** A target stays, for a second shot at it. A destination does not: the piece is now there. */
  ordered() {
    if (this.piece && !this.target) {
      this.takeUp(this.piece);
      this.pick = null;
    }
    this.hasOrder = true;
  }

  /**
   * Follows the chosen pieces into a new scene, and lets go if one has left it.
   * @param {Piece[]} pieces
   */
  follow(pieces) {
    /** @param {Piece | null} old */
    const found = (old) => pieces.find(({ id }) => id === old?.id) ?? null;
    if ((this.piece && !found(this.piece)) || (this.target && !found(this.target))) this.clear();
    this.piece = found(this.piece);
    this.target = found(this.target);
  }
}
