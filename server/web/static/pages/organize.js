// The organizer's page. A desk card gets it without the clock, the cards and the interventions.

import { dropdown, field, fill, h, nothing, panel } from "../lib/dom.js";
import { counted, t } from "../lib/i18n.js";
import { coalesced } from "../net/api.js";
import { gamePath } from "../net/session.js";
import { downloadPanel } from "../parts/backups.js";
import { cardsPanel } from "../parts/cards-panel.js";
import { diceField, facesIn, ownerChoices } from "../parts/choosers.js";
import { clockPanel } from "../parts/clock-panel.js";
import { Editor } from "../parts/editor.js";
import { liveFeed } from "../parts/live-board.js";
import { notice } from "../parts/notices.js";
import { receiptView } from "../parts/receipts.js";
import { openPage } from "../parts/shell.js";
import { askWhy } from "../parts/why.js";

const OVERVIEW_MS = 15_000;

function factionLine(session, { code, last_heard, silent, waiting, shortages, connected }) {
  const heard =
    last_heard === null
      ? t("Never heard from", "Aucun envoi")
      : t("Last heard: ", "Dernier envoi : ") + session.cycleName(last_heard);
  const orders =
    waiting > 0 && counted(waiting, ["order waits", "orders wait"], ["ordre en attente", "ordres en attente"]);
  return h(
    "li",
    {},
    h(
      "div",
      {},
      session.owners.tag(code),
      h("small", {}, [heard, orders, connected && t("online", "en ligne")].filter(Boolean).join(" · ")),
    ),
    shortages.map((good) => h("span", { class: "pill bad" }, t("Short: ", "Pénurie : "), good)),
    h("span", { class: silent ? "pill warn" : "pill good" }, silent ? t("Silent", "Silence") : t("Heard", "Reçu")),
  );
}

function alertLines(session, { errors, open_disputes, alerts, advance_refusal }) {
  const disputes = counted(
    open_disputes.length,
    ["open dispute", "open disputes"],
    ["contestation ouverte", "contestations ouvertes"],
  );
  const lines = [
    ...errors.map(({ message }) => notice(message)),
    open_disputes.length > 0 && h("a", { class: "notice doubtful", href: gamePath("desk") }, disputes),
    advance_refusal && nothing(advance_refusal),
    alerts.length > 0 &&
      h(
        "ul",
        { class: "rows" },
        alerts.map(({ owner, message }) => h("li", {}, owner && session.owners.emblem(owner), h("span", {}, message))),
      ),
  ].filter(Boolean);
  return lines.length ? lines : nothing(t("Nothing needs you.", "Rien ne vous attend."));
}

function overviewPanels(session) {
  const [alerts, factions] = [h("div", { class: "stack alerts" }), h("ul", { class: "rows" })];
  const load = coalesced(async () => {
    const overview = await session.api.get("/overview");
    fill(alerts, alertLines(session, overview));
    fill(
      factions,
      overview.owners.map((owner) => factionLine(session, owner)),
    );
  });
  session.onChange(load);
  // Alerts also come with the mere passing of time.
  setInterval(() => session.linked && load(), OVERVIEW_MS);
  return [panel(t("To look at", "À surveiller"), alerts), panel(t("Factions", "Factions"), factions)];
}

function deskExtras({ time_zone }, withHandIn) {
  const [handedIn, dice, note] = [
    h("input", { type: "time", step: 60 }),
    diceField(),
    h("input", { autocomplete: "off" }),
  ];
  return {
    fields: h(
      "div",
      { class: "row" },
      withHandIn && field(t(`Handed in at (${time_zone})`, `Remis à (${time_zone})`), handedIn),
      field(t("Table dice", "Dés de table"), dice),
      field(t("Private note", "Note privée"), note),
    ),
    handedIn: () => handedIn.value || undefined,
    values: () => ({ handed_in: handedIn.value || undefined, dice: facesIn(dice), note: note.value }),
    reset: () => [handedIn, dice, note].forEach((input) => (input.value = "")),
  };
}

function sendingPanel(session, onEvent) {
  const intervention =
    session.game.you.role === "organizer"
      ? [["organizer", t("Myself: an intervention", "Moi-même : une intervention")]]
      : [];
  const sender = dropdown([...intervention, ...ownerChoices(session)], { onchange: () => open() });
  const [slot, receipt] = [h("div"), h("div", { role: "status" })];
  let editor;
  const open = () => {
    const isPaper = sender.value !== "organizer";
    editor = new Editor(session, sender.value, {
      label: isPaper
        ? t("The paper order, as written", "L'ordre papier, tel qu'écrit")
        : t("Your intervention", "Votre intervention"),
      extras: deskExtras(session.game, isPaper),
      onSent: (answer, text) => fill(receipt, receiptView(session, { ...answer, text }, onEvent)),
    });
    fill(slot, editor.element);
    fill(receipt);
    return editor.refresh();
  };
  const refresh = coalesced(() => (editor ? editor.refresh() : open()));
  session.onChange(refresh);
  const title = intervention.length
    ? t("Intervene, or type in a paper order", "Intervenir, ou saisir un ordre papier")
    : t("Paper order", "Ordre papier");
  return panel(title, field(t("On behalf of", "Au nom de"), sender), slot, receipt);
}

function organizePage(session) {
  const isOrganizer = session.game.you.role === "organizer";
  const onEvent = (event) => askWhy(session, { event });
  const column = (...panels) => h("div", { class: "stack" }, panels);
  return [
    column(isOrganizer && clockPanel(session), overviewPanels(session), isOrganizer && downloadPanel(session.api)),
    column(sendingPanel(session, onEvent), isOrganizer && cardsPanel(session)),
    column(panel(t("Events", "Événements"), liveFeed(session, onEvent).feed.element)),
  ];
}

openPage("organize", organizePage);
