import { h } from "../lib/dom.js";
import { counted, t } from "../lib/i18n.js";
import { card, cards, chartCard, EXPECTED_COLOUR, kindColour } from "./charts.js";

export function luckSection({ analysis: { luck, dice }, owners }) {
  const chart = (side, title, colour) =>
    chartCard({
      title,
      note: t("Only attacks that dice decided. Expected is the average over every possible throw.", "Seules comptent les attaques jouées aux dés. L'espérance est la moyenne de tous les jets possibles."),
      shape: "bars",
      labels: luck.map(({ owner }) => owners.of(owner).name),
      across: t("Owner", "Propriétaire"),
      unit: t("Damage", "Dégâts"),
      series: [
        { label: t("Actual", "Réel"), colour, data: luck.map((item) => item[side].actual) },
        { label: t("Expected", "Espérance"), colour: EXPECTED_COLOUR, data: luck.map((item) => item[side].expected) },
      ],
    });
  return [
    luck.length > 0 &&
      cards(
        chart("dealt", t("Damage dealt, against the odds", "Dégâts infligés, face aux probabilités"), kindColour(0)),
        chart("taken", t("Damage taken, against the odds", "Dégâts subis, face aux probabilités"), kindColour(5)),
      ),
    luck.length + dice.length > 0 && cards(luck.length > 0 && verdicts(luck, owners), dice.map(diceChart)),
  ];
}

function verdicts(luck, owners) {
  const verdict = ({ owner, message, verdict: kind }) => h("li", { class: kind }, owners.tag(owner), h("p", {}, message));
  return card(t("Luck or skill?", "Chance ou talent ?"), t("Net damage is what was dealt, less what was taken.", "Les dégâts nets sont les dégâts infligés, moins les dégâts subis."), h("ul", { class: "verdicts" }, luck.map(verdict)));
}

function diceChart({ title, faces, count, message, verdict }) {
  const chart = chartCard({
    title: `${title} (${counted(count, ["die", "dice"], ["dé", "dés"])})`,
    note: message,
    shape: "columns",
    labels: faces.map((_, index) => index + 1),
    across: "Face",
    unit: t("Times thrown", "Nombre de sorties"),
    series: [
      { label: t("Thrown", "Obtenu"), colour: kindColour(verdict === "suspect" ? 5 : 2), data: faces, order: 1 },
      { label: t("Average for fair dice", "Moyenne de dés équilibrés"), colour: EXPECTED_COLOUR, data: faces.map(() => count / faces.length), type: "line", pointStyle: "line", borderDash: [6, 4] },
    ],
  });
  chart.classList.add(verdict);
  return chart;
}
