// What the forms are made of. Each part bears its path, by which problems and the focus find it.

import { freshId, h } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import * as shapes from "./shapes.js";

/** @import { Editing, Slot } from "./inputs.js" */
/** @import { Key, Path } from "./types.js" */

/**
 * @param {string} tag
 * @param {Path} path
 * @param {string} kind
 * @param {...any} children
 * @returns {HTMLElement}
 */
export function part(tag, path, kind, ...children) {
  const problems = h("div", { class: "beside", id: freshId() });
  return h(tag, { class: kind, "data-path": JSON.stringify(path) }, children, problems);
}

/**
 * @param {Editing} editing
 * @param {Path} above
 * @param {Key} key
 * @param {any} [defaults] Those of the table that holds the key.
 * @returns {Slot}
 */
export function slotOf({ draft }, above, key, defaults) {
  const path = [...above, key.key];
  const [label, fallback] = [capitalized(key.label), defaults?.[key.key] ?? key.default];
  return { path, key, label, fallback, shape: key.shape, write: (value) => draft.type(path, value) };
}

/**
 * An item of a list or a map. Emptied, it keeps its place.
 * @param {Editing} editing
 * @param {Slot} holder
 * @param {string | number} step
 * @param {string} label
 * @returns {Slot}
 */
export function itemOf({ draft }, holder, step, label) {
  const path = [...holder.path, step];
  const shape = holder.shape.item ?? shapes.ANY_TEXT;
  return { path, shape, label, key: holder.key, write: (value) => draft.type(path, value ?? "") };
}

/**
 * @param {Editing} editing
 * @param {Slot} slot
 */
export function removeButton({ draft }, { path, label }) {
  return iconButton("bin", t("workshop.remove", { label }), () => draft.set(path, undefined));
}

/**
 * A key that the schema lacks, or a value of another sort than its key's. A file may bring either.
 * @param {Editing} editing
 * @param {Slot} slot
 */
export function strayField(editing, slot) {
  const shown = h(
    "code",
    {},
    `${slot.label} = ${JSON.stringify(editing.draft.at(slot.path)) ?? ""}`.slice(0, 200),
  );
  return part("div", slot.path, "field", h("div", { class: "control" }, shown, removeButton(editing, slot)));
}

/**
 * Its content is built when it is first opened, so that a table of hundreds of rows stays quick.
 * @param {Editing} editing
 * @param {Path} path
 * @param {any} summary
 * @param {() => any} content
 */
export function fold({ unfolded }, path, summary, content) {
  const name = JSON.stringify(path);
  const details = h("details", { open: unfolded.has(name) }, h("summary", {}, summary));
  const build = () => details.children.length === 1 && details.append(content());
  details.addEventListener("toggle", () => {
    if (!details.open) return unfolded.delete(name);
    unfolded.add(name);
    return build() === false || details.dispatchEvent(new Event("unfolded", { bubbles: true }));
  });
  if (details.open) build();
  return details;
}

/**
 * Adds an item, and brings the focus to it.
 * @param {Editing} editing
 * @param {Path} path
 * @param {any} value
 */
export function add(editing, path, value) {
  editing.draft.set(path, value);
  editing.reveal(path);
}
