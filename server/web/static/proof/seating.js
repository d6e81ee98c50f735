// Getting and keeping an owner's seat as a witness. A page never takes it from a device that is awake.

import { ApiError } from "../net/api.js";
import { isSharedDevice } from "../net/cards.js";
import { Lease } from "./lease.js";
import { WitnessLink } from "./witness_link.js";

/** @import {SeenLog} from "./seen_log.js" */
/** @import {Session} from "./types.js" */
/** @import {Witness} from "./witness.js" */

const SEAT_TAKEN = 409;
const STAND_BY_MS = 5000;

export class Seating {
  /** @type {"joining" | "seated" | "standing_by" | "other_tab" | "seeded" | "ended" | "cannot_keep"} */
  state = "joining";
  #refusedAt = 0;

  /**
   * @param {Session} session
   * @param {Witness} witness
   * @param {string} prefix of the keys that the device keeps things under
   * @param {() => void} onChange asks for the log to be read, and for `update` after that
   */
  constructor(session, witness, prefix, onChange) {
    this.session = session;
    this.witness = witness;
    this.onChange = onChange;
    this.lease = new Lease(session.card, `${prefix}/lease`, () => {
      this.#connect();
      onChange();
    });
    this.link = new WitnessLink(session.api, witness.owner, {
      onChange,
      onSeal: (seal) => {
        onChange();
        return this.lease.isHeld ? witness.answer(seal) : null;
      },
    });
    setInterval(() => this.state === "standing_by" && onChange(), STAND_BY_MS);
    // At once, since a draw may be waiting for this very witness.
    this.#connect();
  }

  /**
   * Call it once level with the log.
   * @param {SeenLog} log
   */
  async update(log) {
    const { witness, session } = this;
    if (this.state === "seeded") return;
    if (session.game.open_cycle === null) return this.#rest("ended");
    if (!this.lease.isHeld) return this.#rest("other_tab");
    const recorded = log.seats.get(witness.owner);
    if (recorded && recorded.anchor === witness.seat?.anchor) witness.takeSeat(log.epoch, recorded.first);
    const isSeated = witness.isSeated(log);
    if (!isSeated && witness.chain?.first !== 0) witness.beginChain();
    if (!witness.canKeep) return this.#rest("cannot_keep");
    this.#connect();
    if (isSeated) this.state = "seated";
    else if (this.state !== "standing_by") this.state = "joining";
    // Seated before its socket is open, it would pass for asleep, and a teammate's page would take the seat.
    if (!isSeated && this.link.stretch && Date.now() - this.#refusedAt >= STAND_BY_MS / 2) await this.#join();
  }

  async #join() {
    const { witness } = this;
    const anchor = witness.seat?.anchor;
    try {
      const { epoch, first } = await this.session.api.post("/witnesses", { owner: witness.owner, anchor });
      if (first === null) return this.#rest("seeded");
      if (anchor === witness.seat?.anchor) witness.takeSeat(epoch, first);
      this.onChange();
    } catch (error) {
      if (!(error instanceof ApiError && error.status === SEAT_TAKEN)) throw error;
      this.state = "standing_by";
      this.#refusedAt = Date.now();
    }
  }

  #connect() {
    const { lease, witness } = this;
    // On a shared device each tab has its own storage, so a duplicated tab has a mere copy of the chain.
    if (lease.wasSeized && isSharedDevice()) witness.beginChain();
    lease.wasSeized = false;
    this.link.serve(lease.isHeld && witness.canKeep ? (witness.seat?.anchor ?? "") : "");
  }

  /** @param {Seating["state"]} state */
  #rest(state) {
    this.state = state;
    this.link.serve("");
  }
}
