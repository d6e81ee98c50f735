import { button, fill, h } from "../lib/dom.js";
import { lang, t } from "../lib/i18n.js";
import { notice } from "../parts/notices.js";

const FORMATS = [
  ["site", t("Site", "Site"), t("These charts and the replay, to keep: unzip it and open index.html.", "Ces graphiques et le déroulé de la partie, à conserver : décompressez, puis ouvrez index.html.")],
  ["csv", "CSV", t("Tables for a spreadsheet.", "Des tables pour un tableur.")],
  ["jsonl", "JSON Lines", t("The same tables, for programs.", "Les mêmes tables, pour des programmes.")],
  ["sqlite", "SQLite", t("The same tables, in one database.", "Les mêmes tables, en une base de données.")],
  ["parquet", "Parquet", t("The same tables, for data tools.", "Les mêmes tables, pour les outils d'analyse.")],
  ["archive", "Archive", t("Every event, for anybody to verify with wargame audit.", "Tous les événements, que chacun peut vérifier avec wargame audit.")],
];
const KEPT_MS = 60_000;

export function downloadsView(session) {
  const { api, game } = session;
  const hasEnded = game.open_cycle === null;
  const problem = h("div", { role: "alert" });
  const row = ([format, name, purpose]) => {
    const fetchIt = async ({ currentTarget }) => {
      currentTarget.disabled = true;
      fill(problem);
      const refusal = await download(api, format).catch(() => t("The server does not answer.", "Le serveur ne répond pas."));
      fill(problem, refusal && notice(refusal));
      currentTarget.disabled = false;
    };
    return h("li", {}, h("p", {}, purpose), button(name, fetchIt));
  };
  const secret = t("Until the game ends, your exports hold every owner's secrets.", "Jusqu'à la fin de la partie, vos exports contiennent les secrets de tous.");
  const offered = FORMATS.filter(([format]) => format !== "archive" || hasEnded || game.you.role === "organizer");
  return h("div", { class: "stack downloads" }, session.isStaff && !hasEnded && notice(secret, "doubtful"), h("ul", { class: "rows" }, offered.map(row)), problem);
}

/** A plain link could not carry the token. Resolves to the server's refusal, if there is one. */
async function download({ base, token }, format) {
  const response = await fetch(`${base}/export?${new URLSearchParams({ format, lang })}`, { headers: token ? { Authorization: `Bearer ${token}` } : {} });
  if (!response.ok) return (await response.json()).message;
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: decodeURIComponent(response.headers.get("Content-Disposition").split("''").at(-1)) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  return null;
}
