import { h } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { cards, chartCard, distinct, kindColour, ownerSeries } from "./charts.js";

const MOST_REASONS = 10;

export function ordersSection({ analysis, owners }) {
  const reasons = [
    [analysis.ignored, t("Ignored orders, by reason", "Ordres ignorés, par motif"), t("Accepted, but impossible when their time came.", "Acceptés, mais impossibles le moment venu.")],
    [analysis.typing_errors, t("The commonest typing errors", "Les fautes de saisie les plus courantes"), t("Lines that could not be read.", "Lignes qui n'ont pas pu être lues.")],
    [analysis.forbidden, t("Forbidden lines, by reason", "Lignes interdites, par motif"), t("Understood, but against the rules.", "Comprises, mais contraires aux règles.")],
  ].filter(([items]) => items.length);
  const charts = [analysis.orders.length > 0 && linesChart(analysis.orders, owners), ...reasons.map((reason) => reasonsChart(...reason, owners))];
  return [charts.some(Boolean) && cards(charts)];
}

function linesChart(orders, owners) {
  const series = (label, colour, countOf) => ({ label, colour: kindColour(colour), data: orders.map(countOf) });
  return chartCard({
    title: t("What became of each line", "Le sort de chaque ligne"),
    shape: "bars",
    stacked: true,
    labels: orders.map(({ owner }) => owners.of(owner).name),
    across: t("Owner", "Propriétaire"),
    unit: t("Lines sent", "Lignes envoyées"),
    series: [
      series(t("Accepted", "Acceptées"), 0, ({ accepted, ignored }) => accepted - ignored),
      series(t("Accepted, then ignored", "Acceptées, puis ignorées"), 4, ({ ignored }) => ignored),
      series(t("Forbidden", "Interdites"), 5, ({ forbidden }) => forbidden),
      series(t("Unreadable", "Illisibles"), 3, ({ unreadable }) => unreadable),
    ],
  });
}

function reasonsChart(all, title, note, owners) {
  const items = all.slice(0, MOST_REASONS);
  const organizer = { ...owners.of(null), name: t("The organizer", "L'organisateur") };
  const senders = distinct(items.flatMap((item) => Object.keys(item.owners)), String);
  const chart = chartCard({
    title,
    note: all.length > items.length ? `${note} ${t(`The first ${items.length} of ${all.length} reasons.`, `Les ${items.length} premiers motifs sur ${all.length}.`)}` : note,
    shape: "bars",
    stacked: true,
    labels: items.map(({ label }) => capitalized(label)),
    across: t("Reason", "Motif"),
    unit: t("Times", "Nombre de cas"),
    series: senders.map((code) => ownerSeries({ ...(owners.byCode.get(code) ?? organizer), rank: 1 }, items.map((item) => item.owners[code] ?? 0))),
  });
  const examples = items.filter(({ example }) => example).map(({ example, answer }) => [h("dt", {}, h("code", {}, example)), h("dd", {}, answer)]);
  if (examples.length) chart.append(h("details", {}, h("summary", {}, t("An example of each", "Un exemple de chaque")), h("dl", {}, examples)));
  return chart;
}
