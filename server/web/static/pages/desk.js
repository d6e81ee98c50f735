// The dispute desk. While it is shown to players, it holds only what all of them may know.

import { rulingTab } from "../desk/ruling.js";
import { docketPanel, searchPanel } from "../desk/search.js";
import { keepShownTo, shownTo } from "../desk/showing.js";
import { stepsTab } from "../desk/steps.js";
import { askDiceChange, askTransmissionChange, whatIfTab } from "../desk/what-if.js";
import { documentView } from "../lib/documents.js";
import { button, dropdown, fill, h, nothing } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Tabs } from "../lib/tabs.js";
import { ApiError, latestOnly } from "../net/api.js";
import { ownerChoices } from "../parts/choosers.js";
import { notice, openDialog } from "../parts/notices.js";
import { openPage } from "../parts/shell.js";

class Desk {
  constructor(session) {
    Object.assign(this, { session, audience: shownTo(), changes: [], compensation: "" });
    this.question = this.audience ? session.card.recall("shown_question") : null;
    document.body.classList.toggle("shown", Boolean(this.audience));
    [this.explanation, this.complaint] = [h("div", { "aria-live": "polite" }), h("div", { class: "private" })];
    this.steps = stepsTab(session, this);
    this.whatIf = whatIfTab(session, this);
    this.ruling = rulingTab(session, this);
    this.search = searchPanel(session, this);
    this.explainAgain = latestOnly(
      () => this.explained(),
      (view) => fill(this.explanation, view),
    );
    this.tabs = new Tabs(t("desk.the_case"), [
      {
        id: "explanation",
        label: t("desk.explanation"),
        content: this.explanation,
        onShow: this.explainAgain,
      },
      this.steps,
      this.whatIf,
      this.ruling,
    ]);
    this.explainAgain();
    const audit = button(t("desk.audit_the_whole_game"), () => this.audit());
    this.element = [
      h("div", { class: "stack private" }, docketPanel(session, this), this.search.element, audit),
      h("div", { class: "stack case" }, this.audienceBar(), this.complaint, this.tabs.element),
    ];
  }

  get(path, query) {
    return this.session.api.get(path, { ...query, as: this.audience });
  }

  audienceBar() {
    const chooser = (label, ...first) =>
      dropdown([...first, ...ownerChoices(this.session)], {
        "aria-label": label,
        onchange: () => this.audience && show(true),
      });
    const one = (this.firstViewer = chooser(t("desk.first_faction")));
    const other = chooser(t("desk.second_faction"), ["", t("desk.nobody_else")]);
    if (this.audience) [one.value, other.value] = [...this.audience.split(","), ""];
    const label = () => (this.audience ? t("desk.stop_showing") : t("desk.show_them"));
    const show = (shown) => {
      this.audience = shown ? [...new Set([one.value, other.value])].filter(Boolean).join(",") : "";
      document.body.classList.toggle("shown", shown);
      keepShownTo(this.audience);
      toggle.textContent = label();
      // The players are already looking: empty it at once, and drop the answers on their way.
      this.explainAgain.cancel();
      fill(this.explanation);
      this.steps.wipe();
      this.whatIf.wipe();
      return this.tabs.refresh();
    };
    const toggle = button(label(), () => show(!this.audience));
    return h("div", { class: "audience" }, t("desk.show_to"), one, t("desk.and"), other, toggle);
  }

  async explained() {
    if (!this.question)
      return nothing(t("desk.how_to_start"));
    try {
      const answer = await this.get("/explain", { ...this.question, for_parties: this.audience && true });
      return documentView(answer, { onEvent: (event) => this.explain({ event }) });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return notice(error.message, "doubtful");
    }
  }

  async explain(question) {
    this.question = question;
    this.session.card.keep("shown_question", question);
    if (question?.cycle) this.steps.cycle.value = question.cycle;
    const shown = this.tabs.show("explanation");
    this.tabs.focus();
    await shown;
    this.tabs.element.scrollIntoView({ block: "nearest" });
  }

  take({ number, owner, text, event }) {
    this.close();
    this.ruling.dispute.value = number;
    this.firstViewer.value = owner;
    fill(this.complaint, h("blockquote", {}, this.session.owners.tag(owner), h("p", {}, text)));
    this.explain(event && { dispute: number });
    this.disputedEvent = event;
    return this.search.showSentBy(owner);
  }

  close() {
    Object.assign(this, { changes: [], compensation: "" });
    fill(this.complaint);
  }

  setOpen(disputes) {
    this.ruling.setOpen(disputes);
  }

  suppose(transmission) {
    askTransmissionChange(transmission, this);
  }

  supposeDice(event) {
    askDiceChange(event, this);
  }

  /** A change that the server refuses is not kept. A new one of the same kind and subject replaces the old. */
  async tryChange(change) {
    const others = this.changes.filter(
      ({ type, receipt, key }) => type !== change.type || receipt !== change.receipt || key !== change.key,
    );
    await this.whatIf.load([...others, change]);
    this.tabs.mark("what-if");
  }

  async audit() {
    openDialog(t("desk.audit"), documentView((await this.session.api.get("/audit")).document, { level: 3 }));
  }
}

openPage("desk", (session) => new Desk(session).element);
