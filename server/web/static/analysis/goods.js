import { capitalized, t } from "../lib/i18n.js";
import { cards, chartCard, chooser, cycleLabels, distinct, kindColour, ownerSeries, total } from "./charts.js";

export function goodsSection({ analysis, owners }) {
  const { flows, waste, words } = analysis;
  const turnover = (good) => total(flows, (flow) => (flow.good === good ? flow.gained + flow.lost : 0));
  const goods = distinct(flows, ({ good }) => good).sort((one, other) => turnover(other) - turnover(one));
  const choices = goods.map((good) => [good, capitalized(words[good])]);
  const accounts = (good) => cards(stocksChart(analysis, owners, good), flowsChart(analysis, owners, good));
  return [
    goods.length > 0 && chooser(t("goods.good"), choices, accounts),
    waste.length > 0 && cards(wasteChart(analysis, owners, "owner"), wasteChart(analysis, owners, "good")),
  ];
}

function stocksChart(analysis, owners, good) {
  const { stocks, flows, cycles, cycle_word, words } = analysis;
  const held = (owner) => stocks.find((stock) => stock.owner === owner && stock.good === good)?.amounts ?? cycles.map(() => 0);
  return chartCard({
    title: t("goods.stocks_title", { good: words[good] }),
    note: t("goods.stocks_hint"),
    shape: "lines",
    labels: cycleLabels(analysis),
    across: capitalized(cycle_word),
    unit: t("goods.units_held"),
    series: named(owners, flows).map((owner) => ownerSeries(owner, held(owner.code))),
  });
}

function flowsChart({ flows, words }, owners, good) {
  const [own, holders] = [flows.filter((flow) => flow.good === good), named(owners, flows)];
  const side = (key, sign, name) =>
    distinct(own.filter((flow) => flow[key]), ({ why }) => why).map((why) => ({
      label: `${capitalized(words[why])} (${name})`,
      data: holders.map(({ code }) => sign * own.find((flow) => flow.owner === code && flow.why === why)?.[key] || 0),
    }));
  return chartCard({
    title: t("goods.flows_title", { good: words[good] }),
    note: t("goods.flows_hint"),
    shape: "bars",
    stacked: true,
    labels: holders.map(({ name }) => name),
    across: t("goods.owner"),
    unit: t("goods.flows_axis"),
    series: [...side("gained", 1, t("goods.in")), ...side("lost", -1, t("goods.out"))].map((one, index) => ({ ...one, colour: kindColour(index) })),
  });
}

function wasteChart({ waste, words }, owners, key) {
  const codes = distinct(waste, (item) => item[key]);
  const byOwner = key === "owner";
  return chartCard({
    title: byOwner ? t("goods.production_lost_by_owner") : t("goods.production_lost_by_good"),
    note: t("goods.lost_hint"),
    shape: "bars",
    stacked: true,
    labels: codes.map((code) => (byOwner ? owners.of(code).name : capitalized(words[code]))),
    across: byOwner ? t("goods.owner") : t("goods.good"),
    unit: t("goods.units_lost"),
    series: distinct(waste, ({ why }) => why).map((why, index) => ({
      label: capitalized(words[why]),
      colour: kindColour(index),
      data: codes.map((code) => total(waste, (item) => (item[key] === code && item.why === why ? item.amount : 0))),
    })),
  });
}

function named(owners, items) {
  return owners.all.filter(({ code }) => items.some(({ owner }) => owner === code));
}
