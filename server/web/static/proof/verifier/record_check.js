// Checking a whole archive, trusting nothing in it: everything but the rules.

import { signedCheckpoint } from "../statements.js";
import { eventOf, isNextLink, NO_HEAD, statedHash } from "./archive.js";
import { DiceCheck } from "./dice_check.js";
import { DrawCheck } from "./draw_check.js";
import { GameState } from "./game_state.js";
import { OrderCheck } from "./order_check.js";
import { ReceiptFates } from "./receipt_fates.js";
import { COMMANDS } from "./shapes.js";

/** @import {Recorded, Remark, StoredRecord} from "../types.js" */
/** @import {Findings} from "./findings.js" */

/**
 * Null if the record does not begin as a game does.
 * @param {StoredRecord[]} records
 * @param {Findings} findings
 */
export function checkRecord(records, findings) {
  checkChain(records, findings);
  const created = records[0]?.position === 1 ? eventOf(records[0]) : null;
  if (created?.type !== "game.created") {
    findings.add(1, "record", "unreadable");
    return null;
  }
  const record = new RecordCheck(created, findings);
  record.follow(records);
  return record;
}

/**
 * @param {StoredRecord[]} records
 * @param {Findings} findings
 */
function checkChain(records, findings) {
  let [head, expected] = [NO_HEAD, 1];
  for (const record of records) {
    if (record.position !== expected) findings.add(expected, "chain", "event_removed");
    else if (!isNextLink(head, record)) findings.add(record.position, "chain", "wrong_hash");
    [head, expected] = [statedHash(record), record.position + 1];
  }
}

/**
 * @param {StoredRecord[]} records
 * @returns {StoredRecord[][]}
 */
function byCommand(records) {
  /** @type {StoredRecord[][]} */
  const groups = [];
  for (const record of records) {
    if (Object.hasOwn(COMMANDS, record.topic.replace(/\.v\d+$/, ""))) groups.push([]);
    groups[groups.length - 1].push(record);
  }
  return groups;
}

export class RecordCheck {
  /**
   * @param {Recorded} created
   * @param {Findings} findings
   */
  constructor(created, findings) {
    this.findings = findings;
    this.game = new GameState(created);
    this.dice = new DiceCheck(created, this.game, findings);
    this.draws = new DrawCheck(this.game, findings);
    this.order = new OrderCheck(this.game, findings);
    this.fates = new ReceiptFates(created.name);
    this.events = 0;
    this.unsignedEvents = 0;
    this.uncheckedSalts = 0;
    this.head = NO_HEAD;
    /** The tree's size at the latest close or restore. */
    this.checkpointSize = 0;
    /** Whether it could be followed to its end. */
    this.isWhole = false;
  }

  /** @param {StoredRecord[]} records */
  follow(records) {
    this.events = records.length;
    for (const group of byCommand(records)) {
      const events = group.map(eventOf);
      if (!events.every((event) => event !== null)) {
        return this.findings.add(group[events.indexOf(null)].position, "record", "unreadable");
      }
      this.draws.observe(events, group[0]);
      this.order.observe(events);
      for (const event of events) this.takeIn(event);
      this.fates.observe(events[0], this.head);
      this.game.leaves.push(this.head);
      if (events.some(({ type }) => type === "checkpoint.signed" || type === "game.restored")) {
        this.checkpointSize = this.game.leaves.length;
      }
    }
    const last = records[records.length - 1].position;
    this.draws.finish(last);
    this.order.finish(last);
    this.uncheckedSalts = this.dice.checkSalts();
    this.isWhole = true;
  }

  /** @param {Recorded} event */
  takeIn(event) {
    this.unsignedEvents++;
    if (event.type === "checkpoint.signed") this.checkSignature(event);
    this.dice.observe(event);
    this.game.apply(event);
    this.head = event.hash;
  }

  /** @param {Recorded} checkpoint */
  checkSignature({ closed, head, signature, position }) {
    this.unsignedEvents = 0;
    if (this.findings.counts.signature) return; // Every later one would fail too.
    if (head !== this.head || !signedCheckpoint(this.game.signer, { closed, head, signature })) {
      this.findings.add(position, "signature", "record_unsigned");
    }
  }

  /** @returns {Remark[]} */
  unchecked() {
    const { dice } = this;
    const counts = {
      throws: dice.pending - dice.pendingByRuling,
      ruling_throws: dice.pendingByRuling,
      typed_throws: dice.typed,
      salts: this.uncheckedSalts,
      open_draw: this.game.sealed ? 1 : 0,
      unsigned_events: this.unsignedEvents,
      the_rest: this.isWhole ? 0 : 1,
    };
    return Object.entries(counts).flatMap(([what, count]) => (count ? { what, count } : []));
  }
}
