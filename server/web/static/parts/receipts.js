// A sender's receipts, kept on the device: they are the player's proof against the organizer,
// so they outlive a card that is revoked and replaced.

import { button, fill, h, nothing } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { clockTime } from "../lib/times.js";
import { wholeLog } from "../net/whole-log.js";
import { answerView, tally } from "./answer.js";
import { downloadJson, notice } from "./notices.js";

const MOST_RECEIPTS_LISTED = 50;

export function receiptTitle({ game }, { number, time }) {
  return `${t("receipts.receipt")} ${number} · ${clockTime(time, game.time_zone, true)}`;
}

export function receiptView(session, answer, onEvent) {
  const { receipt } = answer;
  const save = () => downloadJson(`${receipt.game}-receipt-${receipt.number}.json`, answer);
  return h(
    "section",
    { class: answer.refused ? "receipt flawed" : "receipt" },
    h(
      "header",
      {},
      h("div", {}, h("h3", {}, receiptTitle(session, receipt)), h("small", {}, tally(answer))),
      button(t("receipts.download"), save),
    ),
    answerView(answer, onEvent),
  );
}

export class Receipts {
  constructor(session, owner, onEvent) {
    Object.assign(this, {
      session,
      owner,
      onEvent,
      shelf: `receipts/${session.game.fingerprint}/${owner}`,
    });
    this.latest = h("div", { role: "status" });
    this.element = h("div", { class: "stack" });
    this.unkept = [];
    this.draw();
  }

  /** Read afresh each time, as another tab may have added some. */
  get all() {
    return [...this.session.card.recall(this.shelf, []), ...this.unkept];
  }

  add(answer, text) {
    // Not by number: after a restore, a number is given again.
    const others = this.all.filter(({ receipt }) => receipt.signature !== answer.receipt.signature);
    const kept = this.session.card.keep(this.shelf, [...others, { ...answer, text }]);
    this.unkept = kept ? [] : [...this.unkept, { ...answer, text }];
    const warning = t("receipts.cannot_keep");
    fill(this.latest, receiptView(this.session, { ...answer, text }, this.onEvent), !kept && notice(warning));
    this.latest.scrollIntoView({ block: "nearest" });
    this.draw();
  }

  draw() {
    const { session, owner, all } = this;
    const folded = (answer) =>
      h(
        "details",
        {},
        h("summary", {}, receiptTitle(session, answer.receipt)),
        receiptView(session, answer, this.onEvent),
      );
    const saveAll = () => downloadJson(`${session.game.name}-${owner}-receipts.json`, this.all);
    const saveLog = async () =>
      downloadJson(`${session.game.name}-${owner}-log.json`, await wholeLog(session.api));
    fill(
      this.element,
      h(
        "div",
        { class: "row" },
        all.length > 0 && button(t("receipts.download_all_receipts"), saveAll),
        button(t("receipts.download_my_log"), saveLog),
      ),
      all.length
        ? all.slice(-MOST_RECEIPTS_LISTED).reverse().map(folded)
        : nothing(t("receipts.none_yet")),
    );
  }
}
