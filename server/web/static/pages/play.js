// A player's page: the map, the editor, and all that the faction knows.

import { documentView, tableView } from "../lib/documents.js";
import { button, dropdown, field, fill, h, nothing } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { Tabs } from "../lib/tabs.js";
import { MapView } from "../map/map-view.js";
import { coalesced, latestOnly } from "../net/api.js";
import { isSharedDevice } from "../net/cards.js";
import { cycleChooser, ownerChoices } from "../parts/choosers.js";
import { Composer } from "../parts/composer.js";
import { Editor } from "../parts/editor.js";
import { followView, liveFeed } from "../parts/live-board.js";
import { confirmed } from "../parts/notices.js";
import { Receipts } from "../parts/receipts.js";
import { openPage, signOut } from "../parts/shell.js";
import { askWhy, disputeForm, verdictName, whyHere } from "../parts/why.js";

function identity(session, owner) {
  const { card, game, owners } = session;
  const chooser = dropdown(ownerChoices(session, game.you.owners), { "aria-label": t("play.faction") });
  chooser.value = owner;
  chooser.addEventListener("change", () => (location.search = new URLSearchParams({ owner: chooser.value })));
  return h(
    "div",
    { class: "identity" },
    game.you.owners.length > 1 ? [owners.emblem(owner), chooser] : h("h2", {}, owners.tag(owner)),
    h("span", { class: "muted" }, game.you.person),
    button(t("play.sign_out"), () => signOut(card), { class: isSharedDevice() ? "primary" : "quiet" }),
  );
}

function waitingList(waiting, editor) {
  const withdraw = async ({ label, text }) => {
    const verb = t("play.withdraw");
    if (await confirmed(t("play.confirm_withdraw"), label, verb))
      await editor.transmit(editor.framed(text));
  };
  const line = (order) =>
    h("li", {}, h("span", {}, order.label), order.text && button(t("play.withdraw"), () => withdraw(order)));
  return (
    waiting.length > 0 && [
      h("h3", {}, t("play.waiting_orders")),
      h("ul", { class: "rows" }, waiting.map(line)),
    ]
  );
}

function reportTab(session, owner, options) {
  const page = h("div");
  const load = latestOnly(
    () => session.api.get("/report", { owner, cycle: cycle.value }),
    (report) => fill(page, documentView(report, { level: 3, ...options })),
  );
  const cycle = cycleChooser(session, () => session.game.cycle, load);
  const content = h("div", { class: "stack" }, field(capitalized(session.game.cycle_word), cycle), page);
  return { id: "report", label: t("play.report"), content, onShow: load };
}

function disputesTab(session, owner) {
  const list = h("div");
  const line = ({ number, text, ruling }) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("p", {}, h("strong", {}, `${number}. `), text),
        ruling && h("p", { class: "muted" }, ruling.reason),
      ),
      h(
        "span",
        { class: ruling ? "pill gold" : "pill" },
        ruling ? verdictName(ruling.verdict) : t("play.open"),
      ),
    );
  const onShow = latestOnly(
    () => session.api.get("/disputes"),
    ({ disputes }) =>
      fill(
        list,
        disputes.length
          ? h("ul", { class: "rows" }, disputes.reverse().map(line))
          : nothing(t("play.no_dispute")),
      ),
  );
  return {
    id: "disputes",
    label: t("play.disputes"),
    content: h("div", { class: "stack" }, disputeForm(session, owner), list),
    onShow,
  };
}

function playPage(session) {
  const wanted = new URLSearchParams(location.search).get("owner");
  const owner = session.game.you.owners.find((code) => code === wanted) ?? session.game.you.owners[0];
  const onEvent = (event) => askWhy(session, { event }, owner);
  const [waiting, tables] = [h("div", { class: "waiting" }), h("div", { class: "stack" })];
  const receipts = new Receipts(session, owner, onEvent);
  const editor = new Editor(session, owner, {
    label: t("play.your_orders"),
    onSent: (answer, text) => receipts.add(answer, text),
    onHelp: (help) => fill(waiting, waitingList(help.waiting, editor)),
  });
  const composer = new Composer(session, owner, (line) => {
    editor.addLine(line);
    map.clear();
    tabs.show("orders");
  });
  const map = new MapView(session.owners, {
    onPick: (pick) => composer.pointAt(pick),
    actions: (pick) => whyHere(pick, (question) => askWhy(session, question, owner)),
  });
  const onOrders = async (text) => {
    const question = t("play.confirm_replace");
    if (!editor.isBlank && !(await confirmed(question, editor.text.value, t("play.replace")))) return;
    editor.replace(text);
    tabs.show("orders");
  };
  const tabs = new Tabs(t("play.your_faction"), [
    {
      id: "orders",
      label: t("play.orders"),
      content: h("div", { class: "stack" }, editor.element, receipts.latest, waiting),
    },
    { id: "stock", label: t("play.stock"), content: tables },
    reportTab(session, owner, { onEvent, onOrders }),
    { id: "feed", label: t("play.events"), content: liveFeed(session, onEvent).feed.element },
    { id: "receipts", label: t("play.receipts"), content: receipts.element },
    disputesTab(session, owner),
  ]);
  const refresh = coalesced(() => Promise.all([editor.refresh(), tabs.refresh()]));
  followView(session, (view, events) => {
    map.show(view.scene, events);
    fill(tables, view.tables.map(tableView));
    editor.showPieces(view.scene);
    refresh();
  });
  return [
    identity(session, owner),
    h("div", { class: "theatre" }, map.element, composer.element),
    h("aside", {}, tabs.element),
  ];
}

openPage("play", playPage);
