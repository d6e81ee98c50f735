// Draws the neutral documents of projections/document.py.

import { button, clamp, h } from "./dom.js";
import { figure, t } from "./i18n.js";

/** `onEvent(id)` explains an event, and `onOrders(text)` opens orders in the editor; both are optional. */
export function documentView({ title, blocks }, options = {}) {
  const level = options.level ?? 2;
  return h(
    "article",
    { class: "document" },
    title && !options.untitled && h(`h${level}`, { class: "document-title" }, title),
    blocks.map((block) => blockView(block, { ...options, level: level + 1 })),
  );
}

function blockView(block, options = {}) {
  switch (block.type) {
    case "heading":
      return h(`h${options.level ?? 3}`, { class: "document-heading" }, block.text);
    case "items":
      return h(
        "ul",
        { class: "items" },
        block.items.map((item) => itemView(item, options)),
      );
    case "table":
      return tableView(block);
    case "verbatim":
      return verbatimView(block, options);
    default:
      return h("p", {}, block.text);
  }
}

export function whyButton(id, onEvent) {
  return button(t("documents.why"), () => onEvent(id), { class: "why" });
}

function itemView({ text, event, depth = 0 }, { onEvent }) {
  const item = h("li", {}, text, event && onEvent && [" ", whyButton(event, onEvent)]);
  item.style.setProperty("--depth", clamp(depth, 0, 6));
  return item;
}

export function tableView({ title, columns, rows }) {
  const isFigure = (cell) => typeof cell === "number";
  // A column of codes, such as IMP-12 or F1/-2, is not broken at its hyphens.
  const kindOf = (cells) =>
    cells.some(isFigure) ? "figure" : cells.every((cell) => /^\S{0,12}$/.test(cell)) && "codes";
  const kinds = columns.map((_, index) => kindOf(rows.map((row) => row[index])));
  const cellView = (cell, index) =>
    h(index ? "td" : "th", { class: kinds[index], scope: !index && "row" }, isFigure(cell) ? figure(cell) : cell);
  const table = h(
    "table",
    {},
    title && h("caption", {}, title),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        columns.map((name, index) => h("th", { scope: "col", class: kinds[index] }, name)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((row) => h("tr", {}, row.map(cellView))),
    ),
  );
  return h("div", { class: "table", tabindex: 0, role: "group", "aria-label": title || null }, table);
}

function verbatimView({ text, orders }, { onOrders }) {
  const open = orders && onOrders && button(t("documents.open_in_the_editor"), () => onOrders(text));
  return h("div", { class: "verbatim" }, h("pre", {}, text), open);
}
