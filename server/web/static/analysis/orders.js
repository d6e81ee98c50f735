import { h } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { cards, chartCard, distinct, kindColour, ownerSeries } from "./charts.js";

const MOST_REASONS = 10;

export function ordersSection({ analysis, owners }) {
  const reasons = [
    [analysis.ignored, t("order_figures.ignored_title"), t("order_figures.ignored_hint")],
    [analysis.typing_errors, t("order_figures.errors_title"), t("order_figures.errors_hint")],
    [analysis.forbidden, t("order_figures.forbidden_title"), t("order_figures.forbidden_hint")],
  ].filter(([items]) => items.length);
  const charts = [analysis.orders.length > 0 && linesChart(analysis.orders, owners), ...reasons.map((reason) => reasonsChart(...reason, owners))];
  return [charts.some(Boolean) && cards(charts)];
}

function linesChart(orders, owners) {
  const series = (label, colour, countOf) => ({ label, colour: kindColour(colour), data: orders.map(countOf) });
  return chartCard({
    title: t("order_figures.outcomes_title"),
    shape: "bars",
    stacked: true,
    labels: orders.map(({ owner }) => owners.of(owner).name),
    across: t("order_figures.owner"),
    unit: t("order_figures.lines_sent"),
    series: [
      series(t("order_figures.accepted"), 0, ({ accepted, ignored }) => accepted - ignored),
      series(t("order_figures.accepted_then_ignored"), 4, ({ ignored }) => ignored),
      series(t("order_figures.forbidden"), 5, ({ forbidden }) => forbidden),
      series(t("order_figures.unreadable"), 3, ({ unreadable }) => unreadable),
    ],
  });
}

function reasonsChart(all, title, note, owners) {
  const items = all.slice(0, MOST_REASONS);
  const organizer = { ...owners.of(null), name: t("order_figures.the_organizer") };
  const senders = distinct(items.flatMap((item) => Object.keys(item.owners)), String);
  const chart = chartCard({
    title,
    note: all.length > items.length ? `${note} ${t("order_figures.first_reasons", { shown: items.length, total: all.length })}` : note,
    shape: "bars",
    stacked: true,
    labels: items.map(({ label }) => capitalized(label)),
    across: t("order_figures.reason"),
    unit: t("order_figures.times"),
    series: senders.map((code) => ownerSeries({ ...(owners.byCode.get(code) ?? organizer), rank: 1 }, items.map((item) => item.owners[code] ?? 0))),
  });
  const examples = items.filter(({ example }) => example).map(({ example, answer }) => [h("dt", {}, h("code", {}, example)), h("dd", {}, answer)]);
  if (examples.length) chart.append(h("details", {}, h("summary", {}, t("order_figures.examples")), h("dl", {}, examples)));
  return chart;
}
