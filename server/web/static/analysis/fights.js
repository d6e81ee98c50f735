import { t } from "../lib/i18n.js";
import { cards, chartCard, ownerSeries, total } from "./charts.js";
import { heatMaps } from "./heat.js";

export function fightsSection({ analysis: { fights, heat, damage_meaning }, owners }) {
  const nobody = { ...owners.of(null), code: null, name: t("Nobody's", "Sans propriétaire") };
  const sides = [...owners.all, nobody].filter(({ code }) => fights.some((fight) => [fight.attacker, fight.defender].includes(code)));
  const sum = (one, other, key) => total(fights, (fight) => (fight.attacker === one.code && fight.defender === other.code ? fight[key] : 0));
  const chart = (wording, amount) =>
    chartCard({
      ...wording,
      shape: "bars",
      stacked: true,
      labels: sides.map(({ name }) => name),
      across: t("By", "Par"),
      series: sides
        .map((victim) => ownerSeries({ ...victim, name: t(`Against ${victim.name}`, `Contre ${victim.name}`), rank: 1 }, sides.map((side) => amount(side, victim))))
        .filter(({ data }) => data.some(Boolean)),
    });
  const attacks = {
    title: t("Who attacked whom", "Qui a attaqué qui"),
    note: t("A row for each attacker, a colour for each target.", "Une ligne par attaquant, une couleur par cible."),
    unit: t("Attacks", "Attaques"),
  };
  const damage = {
    title: t("Who hurt whom", "Qui a infligé des dégâts à qui"),
    note: `${t("In attack or in defence.", "En attaque comme en défense.")} ${damage_meaning}`,
    unit: t("Damage", "Dégâts"),
  };
  return [
    fights.length > 0 &&
      cards(
        chart(attacks, (side, victim) => sum(side, victim, "strikes")),
        fights.some((fight) => fight.damage || fight.suffered) && chart(damage, (side, victim) => sum(side, victim, "damage") + sum(victim, side, "suffered")),
      ),
    heat.length > 0 && heatMaps(heat, owners),
  ];
}
