// Each phrase is written in both languages where it is used, so neither can go missing.

import { button, h } from "./dom.js";
import { keep, recall } from "./storage.js";

const LANGUAGE_NAMES = { en: "English", fr: "Français" };

export const lang =
  [new URLSearchParams(location.search).get("lang"), recall("lang"), ...navigator.languages]
    .map((tag) => String(tag).slice(0, 2).toLowerCase())
    .find((code) => code in LANGUAGE_NAMES) ?? "en";

export const locale = lang === "fr" ? "fr-FR" : "en-GB";
document.documentElement.lang = lang;

export function t(english, french) {
  return lang === "fr" ? french.replace(/ ([:;?!»])/g, "\u00a0$1").replace(/« /g, "«\u00a0") : english;
}

/** `counted(2, ["line", "lines"], ["ligne", "lignes"])`. In French, zero is singular. */
export function counted(count, english, french) {
  const several = lang === "fr" ? Math.abs(count) >= 2 : count !== 1;
  return `${figure(count)} ${(lang === "fr" ? french : english)[Number(several)]}`;
}

export function figure(number) {
  return number.toLocaleString(locale, { maximumFractionDigits: 2 });
}

export function capitalized(text) {
  return text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);
}

export function languageSwitch() {
  const other = lang === "fr" ? "en" : "fr";
  const change = () => {
    const address = new URL(location.href);
    if (keep("lang", other)) address.searchParams.delete("lang");
    else address.searchParams.set("lang", other);
    history.replaceState(null, "", address);
    location.reload();
  };
  const label = h("abbr", { title: LANGUAGE_NAMES[other] }, other.toUpperCase());
  return button(label, change, { class: "quiet language", lang: other, "aria-label": LANGUAGE_NAMES[other] });
}
