// The narrated events, newest first.

import { diceRow, provenanceOf, throwFinder } from "./dice.js";
import { whyButton } from "./documents.js";
import { fill, h, nothing } from "./dom.js";
import { t } from "./i18n.js";

const MOST_FEED_LINES = 400;

export class Feed {
  /** `cycleName(number)` titles a cycle; `onEvent(id)`, if given, explains an event. */
  constructor({ owners, cycleName, onEvent }) {
    Object.assign(this, { owners, cycleName, onEvent, events: [], withMinor: false });
    this.list = h("ol", { class: "feed-lines" });
    this.empty = nothing(t("feed.nothing_to_tell_yet"));
    const toggle = h("input", { type: "checkbox", onchange: () => this.showMinor(toggle.checked) });
    this.element = h(
      "div",
      { class: "feed" },
      h("label", { class: "check feed-filter" }, toggle, t("feed.every_detail")),
      h(
        "div",
        { class: "feed-scroll", role: "log", tabindex: 0, "aria-label": t("feed.events") },
        this.empty,
        this.list,
      ),
    );
  }

  showMinor(wanted) {
    this.withMinor = wanted;
    this.show(this.events);
  }

  /** Events come oldest first. */
  show(events) {
    this.events = [];
    this.latestCycle = null;
    fill(this.list);
    this.add(events, false);
  }

  add(events, fresh = true) {
    const known = new Set(this.events.map(({ id }) => id));
    const added = events.filter(({ id }) => !known.has(id));
    this.events = this.events.concat(added).slice(-10 * MOST_FEED_LINES);
    const throwsOf = throwFinder(added);
    // A throw is shown with the event that it decided.
    const folded = new Set(added.filter(({ minor }) => !minor).flatMap(throwsOf));
    const told = added.filter((event) => !event.replaced && (this.withMinor || !(event.minor || folded.has(event))));
    for (const event of told.slice(-MOST_FEED_LINES)) {
      if (event.cycle !== this.latestCycle) {
        this.latestCycle = event.cycle;
        this.list.prepend(h("li", { class: "feed-cycle" }, this.cycleName(event.cycle)));
      }
      this.list.firstChild.after(this.line(event, throwsOf(event), fresh));
    }
    while (this.list.childElementCount > MOST_FEED_LINES) this.list.lastChild.remove();
    this.empty.hidden = this.list.childElementCount > 0;
  }

  line(event, throws, fresh) {
    const strike = event.facts?.find(({ type }) => type === "strike");
    const owner = strike?.attacker ?? event.owner ?? event.sender;
    const dice = event.type === "dice.rolled" ? [event] : throws;
    return h(
      "li",
      { class: ["feed-line", strike && "strike", fresh && "fresh"].filter(Boolean).join(" ") },
      this.owners.byCode.has(owner) ? this.owners.emblem(owner) : h("span", { class: "bullet" }),
      h(
        "p",
        {},
        event.message,
        dice.map((thrown) => [" ", diceRow(thrown)]),
        provenanceOf(dice),
        this.onEvent && [" ", whyButton(event.id, this.onEvent)],
      ),
    );
  }
}
