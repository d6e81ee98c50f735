// The workshop. At /workshop the host prepares a game; under a game's address its organizer amends it.

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { languageSwitch } from "../lib/language_switch.js";
import { Api, ApiError } from "../net/api.js";
import { Card } from "../net/cards.js";
import { gameApi, gameName, gamePath } from "../net/session.js";
import { notice } from "../parts/notices.js";
import { brand } from "../parts/shell.js";
import { draftOfTheGame } from "./amendment.js";
import { bench } from "./bench.js";
import { addressOf } from "./saver.js";
import { shelf } from "./shelf.js";

const NOT_LET_IN = [401, 403];

/** @param {Card} card */
async function content(card) {
  const api = gameName ? gameApi(card.token) : new Api("/api", card.token);
  const id = new URLSearchParams(location.search).get("draft") ?? (gameName && (await draftOfTheGame(api)));
  if (id) history.replaceState(null, "", addressOf(id));
  const main = await (id ? bench(api, card.prefix, id) : shelf(api));
  if (card.isCurrent) card.take(card.token);
  return main;
}

/** @param {unknown} error */
function refusal(error) {
  if (!(error instanceof ApiError)) throw error;
  const whoMay = t(gameName ? "amending.for_the_organizer" : "workshop.for_the_host");
  return h("main", { class: "door" }, notice(NOT_LET_IN.includes(error.status) ? whoMay : error.message));
}

function header() {
  const links = gameName
    ? h("a", { href: gamePath("organize") }, t("amending.back"))
    : [h("a", { href: "/" }, t("lobby.games")), h("a", { href: "/workshop" }, t("workshop.drafts"))];
  const title = h("div", { class: "game-title" }, h("h1", {}, document.title));
  return h("header", { class: "top" }, brand(), title, h("nav", {}, links), languageSwitch());
}

const card = new Card(gameName);
card.guard();
document.title = gameName ? t("amending.page", { game: gameName }) : t("workshop.title");
fill(document.body, header(), await content(card).catch(refusal));
