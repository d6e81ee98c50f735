// Tap one of your pieces, then a place or a target: the ruleset offers the lines that you may mean.

import { button, fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { latestOnly } from "../net/api.js";
import { suggestionButton } from "./editor.js";
import { toast } from "./notices.js";

export class Composer {
  /** `onLine(text)` takes the chosen line. */
  constructor(session, owner, onLine) {
    Object.assign(this, { owner, onLine, piece: null });
    this.element = h("div", { class: "composer" });
    this.suggest = latestOnly(
      (query) => (query ? session.api.get("/compose", { owner, ...query }) : { suggestions: [] }),
      ({ suggestions }) => this.draw(suggestions),
    );
    this.draw([]);
  }

  pointAt(pick) {
    if (!pick) {
      this.piece = null;
      return this.suggest(null);
    }
    const isOwn = pick.piece?.owner === this.owner;
    this.other = null;
    if (isOwn && (!this.piece || this.piece.id === pick.piece.id)) {
      this.piece = pick.piece;
      return this.suggest({ piece: this.piece.id });
    }
    this.other = isOwn ? pick.piece : null;
    return this.suggest({ piece: this.piece?.id, target: pick.piece?.id, ...pick.spot });
  }

  draw(suggestions) {
    const { piece, other } = this;
    const choose = (text) => {
      this.onLine(text);
      toast(t("composer.added_to_your_draft", { order: text }));
    };
    const takeOther = () => {
      this.piece = null;
      return this.pointAt({ piece: other });
    };
    const hint = piece
      ? [
          h("strong", {}, piece.label),
          t("composer.tap_a_target"),
        ]
      : t("composer.tap_a_piece");
    const switchTo =
      piece && other && button(t("composer.command_instead", { piece: other.label }), takeOther);
    fill(
      this.element,
      h("p", { class: "muted", role: "status" }, hint),
      h(
        "div",
        { class: "chips" },
        switchTo,
        suggestions.map((suggestion) => suggestionButton(suggestion, choose)),
      ),
    );
  }
}
