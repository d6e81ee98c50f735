// The address that the access cards bear, and what a phone needs to reach it.

import { dropdown, field, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { form, notice } from "./notices.js";

/**
 * @typedef {object} CardAddress The part of `GET /tokens` that tells of addresses.
 * @property {string} address
 * @property {{host: string, interface: string}[]} addresses
 * @property {string | null} lost_address
 */

/**
 * Android leaves a Wi-Fi that has no internet, unless its owner says otherwise.
 * @param {string} link
 */
export function stayConnectedLine(link) {
  if (link.startsWith("https:")) return null; // Behind a TLS proxy, the game is on the internet.
  return h("p", {}, t("cards.join_wifi"));
}

/** @param {string} lost */
function lostAddressNotice(lost) {
  return notice(t("cards.address_lost", { lost }), "doubtful");
}

/**
 * @param {import("../net/api.js").Api} api
 * @param {CardAddress} cards
 * @param {() => unknown} onChosen
 */
export function addressChooser(api, { address, addresses, lost_address }, onChosen) {
  const warning = lost_address && lostAddressNotice(lost_address);
  if (addresses.length < 2) return warning;
  const choices = addresses.map(({ host, interface: name }) => [
    host,
    `${host} (${name || t("cards.this_computer_only")})`,
  ]);
  // The organizer may have come by a name, such as laptop.local.
  const isListed = addresses.some(({ host }) => host === address);
  const list = dropdown(isListed ? choices : [[address, address], ...choices]);
  list.value = address;
  list.options[0].disabled = !isListed;
  const choose = async () => {
    await api.put("/address", { address: list.value });
    await onChosen();
  };
  const chooser = form(
    choose,
    warning,
    field(t("cards.address_on_the_cards"), list, t("cards.address_hint")),
    warning && isListed && h("button", {}, t("cards.use_this_address")),
  );
  list.addEventListener("change", () => chooser.requestSubmit());
  return chooser;
}
