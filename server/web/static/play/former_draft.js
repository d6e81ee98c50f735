// The page of release 1.0.0 kept a draft as bare text, with its markers, and a send without a receipt apart.

/** @import {Kept} from "./draft.js" */
/** @import {Session} from "./types.js" */

/**
 * Hands over what that page left on this device, then erases it.
 * @param {Session} session
 * @param {string} owner
 * @param {(former: Omit<Kept, "returned">) => void} take
 */
export function takeFormerDraft({ card, game }, owner, take) {
  const shelf = `${game.fingerprint}/${game.you.id}/${owner}`;
  /** @type {string} */
  const text = card.recall(`draft/${shelf}`, "");
  if (!text) return;
  take(apart(text, card.recall(`unconfirmed/${shelf}`, null)));
  for (const kind of ["draft", "unconfirmed"]) card.keep(`${kind}/${shelf}`, null);
}

/**
 * The lines of the send leave the draft, and the send is settled under its own key, so they count once.
 * A send whose lines the player has since changed or removed is not repeated.
 * @param {string} text
 * @param {{body: string, key: string} | null} unconfirmed
 */
function apart(text, unconfirmed) {
  if (!unconfirmed) return { text, sending: null };
  /** @type {string} */
  const sent = JSON.parse(unconfirmed.body).text;
  const [lines, rest] = [sent.split("\n"), text.split("\n")];
  for (const line of lines.filter((one) => one.trim())) {
    if (!rest.includes(line)) return { text, sending: null };
    rest.splice(rest.indexOf(line), 1);
  }
  return { text: rest.join("\n"), sending: { key: unconfirmed.key, text: sent, lines, offset: 0 } };
}
