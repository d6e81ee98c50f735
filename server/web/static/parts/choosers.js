// Fields that several pages share.

import { dropdown, fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ApiError } from "../net/api.js";

export function ownerChoices({ owners }, codes = owners.all.map(({ code }) => code)) {
  return codes.map((code) => [code, owners.of(code).name]);
}

/** The cycles from `newest()` back to the first. Left on the newest, it follows the game. */
export function cycleChooser(session, newest, onchange, ...firstChoices) {
  const chooser = dropdown([], { onchange });
  let listed = null;
  const update = () => {
    if (listed === newest()) return;
    const chosen = chooser.selectedIndex > 0 ? chooser.value : null;
    listed = newest();
    const cycles = Array.from({ length: Math.max(1, listed) }, (_, back) => [
      listed - back,
      session.cycleName(listed - back),
    ]);
    fill(
      chooser,
      [...firstChoices, ...cycles].map(([value, label]) => h("option", { value }, label)),
    );
    if (chosen !== null) chooser.value = chosen;
  };
  session.onChange(update);
  update();
  return chooser;
}

export function diceField() {
  return h("input", { inputmode: "decimal", autocomplete: "off", placeholder: "2 4 5" });
}

/** Faces are set apart by anything but digits, as a phone's number pad may have no space. */
export function facesIn({ value }) {
  if (/[^\d\s,;.]|\d{5}/.test(value))
    throw new ApiError(400, t("choosers.dice_as_numbers"));
  return (value.match(/\d+/g) ?? []).map(Number);
}
