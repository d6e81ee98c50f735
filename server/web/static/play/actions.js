// What the buttons that give orders do. Each looks at the plan of this very moment before it acts.

import { t } from "../lib/i18n.js";
import { confirmed, toast } from "../parts/notices.js";

/** @import {Draft} from "./draft.js" */
/** @import {Outbox} from "./outbox.js" */
/** @import {Planner} from "./planner.js" */
/** @import {Choice, Plan} from "./types.js" */

export class Actions {
  #isBusy = false;

  /** @param {{draft: Draft, planner: Planner, outbox: Outbox, onBusy: () => void}} parts */
  constructor({ draft, planner, outbox, onBusy }) {
    this.draft = draft;
    this.planner = planner;
    this.outbox = outbox;
    this.onBusy = onBusy;
  }

  get isBusy() {
    return this.#isBusy;
  }

  /**
   * @param {Choice} choice
   * @param {() => void} add
   */
  choose(choice, add) {
    return this.#ifStillOffered(choice, (plan) => plan.suggestions, add);
  }

  /**
   * @param {Choice} choice
   * @param {string} line Its text, or what its form gave.
   */
  answer(choice, line) {
    const send = () => this.outbox.sendAlone(line);
    return this.#ifStillOffered(choice, (plan) => plan.prompt?.answers ?? [], send);
  }

  /** @param {Choice} choice */
  withdraw(choice) {
    const send = () => this.outbox.sendAlone(choice.text ?? "");
    const ask = () => confirmed(t("play.confirm_withdraw"), choice.label, t("play.withdraw"));
    return this.#ifStillOffered(choice, (plan) => plan.withdrawals, send, ask);
  }

  /** Sends the lines that need not wait. */
  send() {
    return this.#alone(async () => {
      const plan = await this.planner.askAgain();
      const { text, lines, isBlank, frame } = this.draft;
      if (isBlank) return;
      if (this.planner.failure?.status === 0 || !frame) return toast(t("draft.nothing_was_sent"), "bad");
      // A plan is only a help: if the server cannot make one, the orders go all the same.
      const ready = plan?.ready ?? lines.length;
      if (!lines.slice(0, ready).some((line) => line.trim())) return;
      if (plan && !(await agreesToRefusals(plan))) return;
      if (this.draft.text === text) await this.outbox.sendDraft(ready);
    });
  }

  /**
   * The game may move on between the drawing of a button and its press, or while a question is read.
   * @param {Choice} choice
   * @param {(plan: Plan) => Choice[]} offered
   * @param {() => unknown} act
   */
  #ifStillOffered(choice, offered, act, ask = () => agreesTo(choice)) {
    const moment = this.#moment(choice);
    return this.#alone(async () => {
      if (!(await ask())) return;
      const plan = await this.planner.current();
      const isSameMoment = this.#moment(choice) === moment;
      if (
        plan &&
        isSameMoment &&
        offered(plan).some((one) => JSON.stringify(one) === JSON.stringify(choice))
      ) {
        await act();
      } else toast(this.planner.failure?.message ?? t("choices.no_longer_offered"), "bad");
    });
  }

  /**
   * What a choice was made in view of. The line that closes a step may read the same in the next step.
   * @param {Choice} choice
   */
  #moment({ confirm }) {
    const { plan, liveScene } = this.planner;
    return JSON.stringify([this.draft.text, plan?.prompt?.question, confirm && liveScene?.status]);
  }

  /** @param {() => Promise<unknown>} action */
  async #alone(action) {
    if (this.#isBusy || this.draft.sending) return;
    this.#isBusy = true;
    this.onBusy();
    try {
      await action();
    } finally {
      this.#isBusy = false;
      this.onBusy();
    }
  }
}

/**
 * @param {Choice} choice
 * @returns {Promise<boolean>}
 */
async function agreesTo({ label, confirm }) {
  return !confirm || confirmed(label, confirm, t("choices.confirm"));
}

/**
 * The other lines may close the step in which a refused one could still be mended.
 * @param {Plan} plan
 * @returns {Promise<boolean>}
 */
async function agreesToRefusals({ lines }) {
  const count = lines.filter(({ status }) => status === "refused").length;
  if (!count || !lines.some(({ status }) => status === "accepted")) return true;
  return confirmed(
    t("draft.confirm_send"),
    t("draft.will_be_refused", { count }),
    t("draft.send_the_others"),
  );
}
