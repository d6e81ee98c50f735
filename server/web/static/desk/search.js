// Finding what a dispute is about: the docket, and a search of orders, events, pieces and places.

import { whyButton } from "../lib/documents.js";
import { button, dropdown, field, fill, h, nothing, panel } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { clockTime } from "../lib/times.js";
import { latestOnly } from "../net/api.js";
import { gamePath } from "../net/session.js";
import { cycleChooser, ownerChoices } from "../parts/choosers.js";
import { form, submitButton } from "../parts/notices.js";
import { receiptTitle } from "../parts/receipts.js";
import { verdictName } from "../parts/why.js";

const MOST_RESULTS = 40;

export function slipLink(number, label) {
  return h("a", { class: "button", href: `${gamePath("print")}?what=ruling&number=${number}` }, label);
}

/** `desk.take(dispute)` opens a case, and `desk.setOpen(disputes)` hears which are open. */
export function docketPanel(session, desk) {
  const list = h("div", { class: "stack" });
  const disputeLine = (dispute) =>
    h(
      "li",
      {},
      h("div", {}, h("strong", {}, `${dispute.number}. `, session.owners.tag(dispute.owner)), h("p", {}, dispute.text)),
      button(t("Examine", "Examiner"), () => desk.take(dispute)),
    );
  const rulingLine = ({ number, verdict, reason }) =>
    h(
      "li",
      {},
      h("div", {}, h("strong", {}, `${number}. ${verdictName(verdict)}`), h("p", {}, reason)),
      slipLink(number, t("Slip", "Bulletin")),
    );
  const load = latestOnly(
    () => session.api.get("/disputes"),
    ({ disputes, rulings }) => {
      const open = disputes.filter(({ ruling }) => !ruling);
      desk.setOpen(open);
      fill(
        list,
        open.length
          ? h("ul", { class: "rows" }, open.map(disputeLine))
          : nothing(t("No open dispute.", "Aucune contestation ouverte.")),
        rulings.length > 0 &&
          h(
            "details",
            {},
            h("summary", {}, t("Past rulings", "Décisions rendues")),
            h("ul", { class: "rows" }, rulings.reverse().map(rulingLine)),
          ),
      );
    },
  );
  session.onChange(
    ({ events, reset }) =>
      (reset || events.some(({ type }) => ["dispute.filed", "ruling.made"].includes(type))) && load(),
  );
  return panel(t("Disputes", "Contestations"), list);
}

function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function transmissionLine(session, desk, sent) {
  const handedIn = sent.handed_in && t("handed in ", "remis ") + clockTime(sent.handed_in, session.game.time_zone);
  return h(
    "li",
    { class: "transmission" },
    h("strong", {}, receiptTitle(session, sent)),
    h(
      "small",
      { class: "row" },
      session.owners.tag(sent.sender),
      [session.cycleName(sent.cycle), sent.person, handedIn].filter(Boolean).join(" · "),
    ),
    h("pre", {}, sent.text),
    h(
      "div",
      { class: "row" },
      button(t("Explain", "Expliquer"), () => desk.explain({ receipt: sent.number })),
      button(t("What if…", "Et si…"), () => desk.suppose(sent)),
    ),
  );
}

export function searchPanel(session, desk) {
  const kind = dropdown([
    ["words", t("Words", "Des mots")],
    ["piece", t("A piece", "Une pièce")],
    ["place", t("A place", "Un lieu")],
    ["receipt", t("A receipt", "Un reçu")],
    ["good", t("A good", "Une ressource")],
  ]);
  const words = h("input", { type: "search", autocomplete: "off", autocapitalize: "none" });
  const owner = dropdown([["", t("Anyone", "Toutes")], ...ownerChoices(session)]);
  const cycle = cycleChooser(session, () => session.latestCycle, null, ["", t("Any", "Tous")]);
  const results = h("div", { class: "stack results" });
  const findWords = async () => {
    const [{ transmissions }, { events }] = await Promise.all([
      session.api.get("/transmissions", { q: words.value, owner: owner.value, cycle: cycle.value }),
      words.value.trim()
        ? session.api.get("/events", cycle.value ? { cycle: cycle.value } : { last: 200 })
        : { events: [] },
    ]);
    const wanted = folded(words.value).split(/\s+/);
    const told = events.filter(
      ({ message, minor }) => !minor && wanted.every((word) => folded(message).includes(word)),
    );
    const eventLine = ({ id, message }) =>
      h(
        "li",
        {},
        h(
          "p",
          {},
          message,
          " ",
          whyButton(id, (event) => desk.explain({ event })),
        ),
      );
    const lines = [
      ...told.slice(-MOST_RESULTS).reverse().map(eventLine),
      ...transmissions.slice(0, MOST_RESULTS).map((sent) => transmissionLine(session, desk, sent)),
    ];
    results.scrollTop = 0;
    const isCut = Math.max(told.length, transmissions.length) > MOST_RESULTS;
    fill(
      results,
      lines.length ? h("ul", { class: "rows" }, lines) : nothing(t("Nothing found.", "Aucun résultat.")),
      isCut &&
        nothing(
          t(
            "Only the latest are shown: narrow the search.",
            "Seuls les plus récents sont affichés : précisez la recherche.",
          ),
        ),
    );
  };
  const search = () => {
    if (kind.value === "words") return findWords();
    const scope = { receipt: {}, good: { cycle: cycle.value, owner: owner.value } }[kind.value] ?? {
      cycle: cycle.value,
    };
    return desk.explain({ [kind.value]: words.value.trim(), ...scope });
  };
  const searching = form(
    search,
    h("div", { class: "row" }, field(t("Look for", "Chercher"), kind), field(t("Text", "Texte"), words)),
    h(
      "div",
      { class: "row" },
      field(t("Faction", "Faction"), owner),
      field(capitalized(session.game.cycle_word), cycle),
    ),
    submitButton(t("Search", "Rechercher")),
  );
  const showSentBy = (code) => {
    [kind.value, words.value, owner.value, cycle.value] = ["words", "", code, ""];
    return findWords();
  };
  return { element: panel(t("Search", "Recherche"), searching, results), showSentBy };
}
