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
  return h(
    "p",
    {},
    t(
      "Join the game's Wi-Fi first. If your phone says that it has no internet, choose to stay connected.",
      "Rejoignez d'abord le Wi-Fi de la partie. Si le téléphone signale qu'il n'y a pas d'internet, restez connecté.",
    ),
  );
}

/** @param {string} lost */
function lostAddressNotice(lost) {
  return notice(
    t(
      `The server cannot be reached at ${lost}, the address chosen for the cards. Give it back to this computer, or choose another and print the cards again.`,
      `Le serveur est injoignable sur ${lost}, l'adresse choisie pour les cartes. Rendez-la à cet ordinateur, ou choisissez-en une autre et réimprimez les cartes.`,
    ),
    "doubtful",
  );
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
    `${host} (${name || t("this computer only", "cet ordinateur seul")})`,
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
    field(
      t("Address on the cards", "Adresse sur les cartes"),
      list,
      t(
        "Take the one on the players' Wi-Fi, and scan a card with a phone before printing.",
        "Prenez celle du Wi-Fi des joueurs, et scannez une carte avec un téléphone avant d'imprimer.",
      ),
    ),
    warning && isListed && h("button", {}, t("Use this address", "Utiliser cette adresse")),
  );
  list.addEventListener("change", () => chooser.requestSubmit());
  return chooser;
}
