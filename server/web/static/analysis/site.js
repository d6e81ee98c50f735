// The exported site. Each answer is a script, since nothing can be fetched from file://.

import { fill, h } from "../lib/dom.js";
import { lang, languageSwitch, t } from "../lib/i18n.js";
import { ApiError } from "../net/api.js";
import { notice } from "../parts/notices.js";
import { analysisView } from "./page.js";

function load(name) {
  const src = `data/${lang}/${name}.js`;
  const missing = t(`The file ${src} is missing: copy or unzip the whole folder.`, `Il manque ${src} : copiez ou décompressez le dossier entier.`);
  return new Promise((resolve, reject) => {
    const script = h("script", { src, onload: () => resolve(JSON.parse(script.answer)), onerror: () => reject(new ApiError(404, missing)) });
    document.head.append(script);
  });
}

/** A folder gets passed around, so it says whose secrets it holds. */
function inProgress({ viewer, partial }) {
  if (!partial) return t("Game in progress: every owner's secrets", "Partie en cours : les secrets de tous");
  if (viewer === "public") return t("Game in progress: what the public knows", "Partie en cours : ce que sait le public");
  return t(`Game in progress: as seen by ${viewer}`, `Partie en cours : vue par ${viewer}`);
}

function show(analysis) {
  const source = {
    view: (cycle) => load(`view-${cycle}`),
    events: (cycle) => load(`events-${cycle}`),
    piece: async (code) => (await load("pieces"))[code],
    explanation: async (id) => (await load("explanations"))[id],
  };
  const winner = analysis.owners.find(({ code }) => code === analysis.result?.winner);
  const name = winner?.name || winner?.code;
  const outcome = winner ? t(`Won by ${name}`, `Victoire : ${name}`) : analysis.result ? t("Game over", "Partie terminée") : inProgress(analysis);
  const main = h("main");
  document.title = analysis.title;
  fill(document.body, h("header", { class: "top" }, h("div", { class: "game-title" }, h("h1", {}, analysis.title), h("small", {}, outcome)), languageSwitch()), main);
  fill(main, analysisView(analysis, source));
}

load("analysis").then(show, (error) => fill(document.body, h("main", { class: "door" }, notice(error.message))));
