// Chart.js, in the page's colours and language. Each chart comes with its figures as a table.

import { tableView } from "../lib/documents.js";
import { dropdown, field, fill, h } from "../lib/dom.js";
import { figure, locale, t } from "../lib/i18n.js";

const { Chart } = window;
const KIND_COLOURS = ["#56b4e9", "#e69f00", "#2fbf94", "#cc79a7", "#f0e442", "#ee6a3c", "#9d8cf2", "#b9c2c9", "#3f7fd0", "#a5773f", "#9fd65f", "#f7b6c8", "#1f8a8a", "#b03a55"];
const POINT_STYLES = ["circle", "rect", "triangle", "rectRot"];
const LABEL_CHARACTERS = 20;
const LABEL_LINES = 3;
export const EXPECTED_COLOUR = "#b9c2c9";

export function kindColour(index) {
  return KIND_COLOURS[index % KIND_COLOURS.length];
}

export function ownerSeries({ name, colour, rank }, data) {
  return { label: name, colour: visibleOnDark(colour), data, pointStyle: POINT_STYLES[rank % POINT_STYLES.length] };
}

/** A thin line of navy or purple would vanish. */
function visibleOnDark(hex) {
  const channels = [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
  const [red, green, blue] = channels.map((channel) => (channel / 255) ** 2.2);
  const isDark = 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.12;
  return isDark ? `rgb(${channels.map((channel) => Math.round(channel + (255 - channel) * 0.36))})` : hex;
}

/**
 * `shape` is `lines`, `columns` or `bars` (lying down). Each of `series` has a `label`, a `colour` and `data`,
 * one value for each of `labels`. `across` names the labels, and `unit` the values.
 */
export function chartCard(chart) {
  const { title, note, labels, series, across, shape, stacked } = chart;
  const canvas = h("canvas", { role: "img", "aria-label": title });
  const frame = h("div", { class: "chart-frame" }, canvas);
  if (shape === "bars") {
    const thickness = Math.max(stacked ? 2.4 : 1.3 * series.length + 0.6, ...labels.map((label) => 1.2 * wrapped(label).length));
    frame.style.height = `${7 + 0.55 * series.length + thickness * labels.length}rem`;
  }
  const rows = labels.map((label, index) => [String(label), ...series.map(({ data }) => data[index])]);
  const table = tableView({ columns: [across, ...series.map(({ label }) => label)], rows });
  new Chart(canvas, configuration(chart));
  return card(title, note, frame, h("details", {}, h("summary", {}, t("charts.the_figures")), table));
}

/** A game that goes on has a last point that is no close. */
export function cycleLabels({ cycles, open_cycle }) {
  return cycles.map((cycle) => (cycle === open_cycle ? t("charts.now") : cycle));
}

export function card(title, note, ...content) {
  return h("figure", { class: "card" }, h("figcaption", {}, h("h3", {}, title), note && h("p", { class: "muted" }, note)), content);
}

export function cards(...content) {
  return h("div", { class: "cards" }, content);
}

/** A dropdown, and whatever `draw(value)` makes of its choice. */
export function chooser(label, choices, draw) {
  const shown = h("div");
  const redraw = () => {
    for (const canvas of shown.querySelectorAll("canvas")) Chart.getChart(canvas)?.destroy();
    fill(shown, draw(select.value));
  };
  const select = dropdown(choices, { onchange: redraw });
  redraw();
  return h("div", { class: "chooser" }, choices.length > 1 && field(label, select), shown);
}

export function total(items, amountOf) {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}

export function distinct(items, keyOf) {
  return [...new Set(items.map(keyOf))];
}

function configuration({ shape, labels, series, across, unit, stacked = false, fromZero = true }) {
  const { color, fontFamily } = getComputedStyle(document.body);
  Object.assign(Chart.defaults, { color, borderColor: "#8d99a333" });
  Object.assign(Chart.defaults.font, { family: fontFamily, size: innerWidth < 600 ? 12 : 15 });
  const lying = shape === "bars";
  const names = {
    stacked,
    title: { display: !lying, text: across },
    grid: { display: false },
    ticks: { autoSkip: shape === "lines", maxRotation: shape === "lines" ? 0 : 60, callback: (_, index) => wrapped(labels[index]) },
  };
  const values = { stacked, beginAtZero: fromZero, title: { display: true, text: unit }, ticks: { precision: 0, maxRotation: 0 } };
  const label = ({ dataset, raw }) => t("language.labelled", { label: dataset.label, text: figure(raw) });
  return {
    type: shape === "lines" ? "line" : "bar",
    data: { labels: labels.map(String), datasets: series.map(dataset) },
    options: {
      locale,
      animation: false,
      maintainAspectRatio: false,
      indexAxis: lying ? "y" : "x",
      interaction: { mode: "index", axis: lying ? "y" : "x", intersect: false },
      scales: lying ? { x: values, y: names } : { x: names, y: values },
      plugins: {
        legend: { position: "bottom", labels: { usePointStyle: true } },
        tooltip: { filter: ({ raw }) => !stacked || raw !== 0, callbacks: { label } },
      },
    },
  };
}

function dataset({ colour, ...rest }) {
  const pointRadius = rest.data.length > 60 ? 0 : 3;
  return { backgroundColor: colour, borderColor: colour, pointStyle: "rect", pointRadius, maxBarThickness: 56, ...rest };
}

/** The lines of an axis label. The table under the chart has it whole. */
function wrapped(label) {
  const lines = String(label).match(new RegExp(`\\S.{0,${LABEL_CHARACTERS - 1}}(?=\\s|$)|\\S{1,${LABEL_CHARACTERS}}`, "gu")) ?? [""];
  return lines.length > LABEL_LINES ? [...lines.slice(0, LABEL_LINES - 1), `${lines[LABEL_LINES - 1]}…`] : lines;
}
