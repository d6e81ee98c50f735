// Paper. The address says `what`: cards, map, rules, reports or ruling.

import { documentView, tableView } from "../lib/documents.js";
import { button, fill, h } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { BoardView } from "../map/board-view.js";
import { completeBoard } from "../map/places.js";
import { latestOnly } from "../net/api.js";
import { stayConnectedLine } from "../parts/card-address.js";
import { addressNotes } from "../parts/cards-panel.js";
import { cycleChooser } from "../parts/choosers.js";
import { notice } from "../parts/notices.js";
import { openPage, roleName } from "../parts/shell.js";

const PAPER_PIXELS = { width: 1100, height: 1250 };
const options = new URLSearchParams(location.search);

function sheet(...content) {
  return h("section", { class: "sheet" }, content);
}

function accessCard({ game, owners }, { role, person, owners: codes = [], token, link, qr }) {
  const advice = token
    ? t("print.scan_to_enter")
    : t("print.scan_to_watch");
  return h(
    "article",
    { class: "access-card" },
    h("img", { class: "qr", src: qr, alt: t("print.qr_code") }),
    h(
      "div",
      {},
      h("small", {}, game.title),
      h("h2", {}, person || roleName(role)),
      codes.map((code) => owners.tag(code)),
      h("p", {}, advice),
    ),
    h(
      "footer",
      {},
      stayConnectedLine(link),
      h("code", { class: "card-link" }, link),
      h("p", {}, t("print.games_key"), h("code", {}, game.fingerprint)),
    ),
  );
}

async function cards(session, _cycle, redraw) {
  const listed = await session.api.get("/tokens");
  const { tokens, watch } = listed;
  const wanted = options.has("card")
    ? tokens.filter(({ id }) => String(id) === options.get("card"))
    : [...tokens, watch];
  return [
    addressNotes(session, listed, redraw),
    sheet(
      h(
        "div",
        { class: "access-cards" },
        wanted.map((card) => accessCard(session, card)),
      ),
    ),
  ];
}

/** It goes on a wall, so it holds what the public knows. */
async function maps(session) {
  const { api, game, owners } = session;
  const { scene, tables } = await api.get("/view", { as: "public" });
  const boardSheet = (board) => {
    const { width, height } = PAPER_PIXELS;
    const view = new BoardView(owners, {
      size: { width, height: Math.min(height, (width * board.height) / board.width + 20) },
    });
    view.show(board);
    const title = [...new Set([game.title, board.title, session.cycleName(session.latestCycle)])].join(" · ");
    return sheet(
      h("h2", { class: "document-title" }, title),
      view.element,
      h(
        "p",
        { class: "row" },
        owners.all.map(({ code }) => owners.tag(code)),
      ),
    );
  };
  return [scene.boards.map(completeBoard).map(boardSheet), tables.length > 0 && sheet(tables.map(tableView))];
}

async function houseRules({ api }) {
  return sheet(documentView(await api.get("/house-rules")));
}

async function reports({ api }, cycle) {
  return (await api.get("/reports", { cycle })).reports.map((report) => sheet(documentView(report.document)));
}

/** The slip is handed to players. */
async function ruling({ api }) {
  const slip = await api.get(`/rulings/${Number(options.get("number"))}`, { as: "public" });
  return sheet(
    documentView(slip),
    h("p", { class: "signature" }, t("print.the_organizers_signature")),
  );
}

function printPage(session) {
  const jobs = [
    session.game.you.role === "organizer" && { what: "cards", label: t("print.access_cards"), draw: cards },
    { what: "map", label: t("print.map"), draw: maps },
    { what: "rules", label: t("print.house_rules"), draw: houseRules },
    { what: "reports", label: t("print.all_reports"), draw: reports },
    options.has("number") && { what: "ruling", label: t("print.ruling"), draw: ruling },
  ].filter(Boolean);
  const job = jobs.find(({ what }) => what === options.get("what")) ?? jobs[0];
  const paper = h("div", { class: "paper" });
  const draw = latestOnly(
    () => job.draw(session, cycle.value, draw).catch(({ message }) => notice(message)),
    (sheets) => fill(paper, sheets),
  );
  const cycle = cycleChooser(session, () => session.game.cycle, draw);
  cycle.ariaLabel = capitalized(session.game.cycle_word);
  let drawnAt = null;
  session.onChange(({ reset }) => {
    if (reset || drawnAt !== session.game.cycle) draw();
    drawnAt = session.game.cycle;
  });
  const link = ({ what, label }) =>
    h(
      "a",
      {
        class: "button",
        href: what === job.what ? location.search : `?what=${what}`,
        "aria-current": what === job.what && "true",
      },
      label,
    );
  const printButton = button(t("print.print"), () => print(), { class: "primary" });
  return [h("div", { class: "row print-bar" }, jobs.map(link), job.what === "reports" && cycle, printButton), paper];
}

openPage("print", printPage);
