// The reader's language, and its sentences: `t("lobby.games")`. They are in server/web/pages/text.

import { CATALOGUES } from "./catalogues.js";
import { translator } from "./messages.js";
import { recall } from "./storage.js";

export const lang =
  [new URLSearchParams(location.search).get("lang"), recall("lang"), ...navigator.languages]
    .map((tag) => String(tag).split(/[-_]/)[0].toLowerCase())
    .find((code) => Object.hasOwn(CATALOGUES, code)) ?? "en";

export const locale = CATALOGUES[lang].locale;
document.documentElement.lang = lang;

export const t = translator([CATALOGUES[lang], CATALOGUES.en], { number: figure });

export function figure(number) {
  return number.toLocaleString(locale, { maximumFractionDigits: 2 });
}

export function capitalized(text) {
  return text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
}
