// A button for each language that has catalogues, other than the one being read.

import { CATALOGUES } from "./catalogues.js";
import { button, h } from "./dom.js";
import { lang } from "./i18n.js";
import { keep } from "./storage.js";

export function languageSwitch() {
  const others = Object.keys(CATALOGUES).filter((code) => code !== lang);
  return h("span", { class: "languages" }, others.map(languageButton));
}

/** @param {string} code */
function languageButton(code) {
  return button(CATALOGUES[code].name, () => readIn(code), { class: "quiet language", lang: code });
}

/** @param {string} code */
function readIn(code) {
  const address = new URL(location.href);
  // A device that can keep nothing carries the choice in the address.
  if (keep("lang", code)) address.searchParams.delete("lang");
  else address.searchParams.set("lang", code);
  history.replaceState(null, "", address);
  location.reload();
}
