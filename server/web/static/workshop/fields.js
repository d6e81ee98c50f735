// Forms built from the schema: a field for each shape.

import { button, dropdown, freshId, h } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { inWords, plainControl } from "./inputs.js";
import { add, fold, itemOf, part, removeButton, slotOf, strayField } from "./parts.js";
import { entryAdder, rowOf } from "./rows.js";
import * as shapes from "./shapes.js";

/** @import { Editing, Slot } from "./inputs.js" */
/** @import { Key, Path, Shape } from "./types.js" */

const MOST_KEYS_UNFOLDED = 7;

/**
 * @param {Editing} editing
 * @param {Slot} slot
 * @param {{note?: string, tool?: HTMLElement | null, isBare?: boolean}} [more] A bare one shows no label.
 * @returns {HTMLElement}
 */
export function fieldOf(editing, slot, more = {}) {
  const { shape, path, label } = slot;
  const value = editing.draft.at(path);
  if (shape.kind === "either") return eitherField(editing, slot, more);
  if (value !== undefined && !shapes.canShow(shape, value)) return strayField(editing, slot);
  const note = more.note && h("small", { id: freshId() }, more.note);
  const isRequired = slot.key.required && path.at(-1) === slot.key.key;
  const title = [label, isRequired && h("span", { class: "required", "aria-hidden": "true" }, " *")];
  if (!shapes.isPlain(shape)) {
    const size = shape.item && shapes.isPlain(shape.item) && shapes.hasFixedLength(shape) ? "" : "wide";
    const legend = h("legend", {}, title);
    const content = [bodyOf(editing, slot), more.tool];
    return part("fieldset", path, `group ${size}`, legend, size ? [note, content] : [content, note]);
  }
  const [control, ...beside] = plainControl(editing, slot);
  control.id = freshId();
  control.ariaRequired = String(Boolean(isRequired));
  if (more.isBare) control.setAttribute("aria-label", label);
  const caption = !more.isBare && h("label", { for: control.id }, title);
  const line = h("div", { class: "control" }, control, beside, more.tool);
  const field = part("div", path, "field", caption, line, note);
  control.setAttribute("aria-describedby", `${field.lastElementChild?.id} ${note ? note.id : ""}`.trim());
  return field;
}

/**
 * @param {Editing} editing
 * @param {Slot} slot
 * @param {{note?: string, tool?: HTMLElement | null, isBare?: boolean}} more
 */
function eitherField(editing, slot, more) {
  const value = editing.draft.at(slot.path);
  const options = shapes.optionsOf(slot.shape, value);
  const shape = shapes.optionFor(options, value ?? slot.fallback);
  if (options.length === 1) return fieldOf(editing, { ...slot, shape }, more);
  /** @param {Shape} option */
  const name = ({ kind, choices = [] }) =>
    kind === "choice" ? choices.map(({ label }) => label).join(", ") : t(`workshop.kind_${kind}`);
  const forms = dropdown(
    options.map((option, index) => [index, name(option)]),
    { "aria-label": t("workshop.form_of", { label: slot.label }) },
  );
  forms.selectedIndex = options.indexOf(shape);
  forms.addEventListener("change", () => {
    const option = options[forms.selectedIndex];
    editing.draft.set(
      slot.path,
      option.kind === "choice" ? option.choices?.[0].value : shapes.emptyValue(option),
    );
  });
  const fallback = shapes.canShow(shape, slot.fallback) ? slot.fallback : undefined;
  const tool = h("div", { class: "control" }, forms, more.tool);
  return fieldOf(editing, { ...slot, shape, fallback }, { ...more, tool });
}

/**
 * @param {Editing} editing
 * @param {Slot} slot
 */
function bodyOf(editing, slot) {
  const { shape, path, fallback } = slot;
  if (shape.kind === "table") return tableBody(editing, path, shape.keys ?? [], { defaults: fallback });
  if (shape.kind === "map") return mapBody(editing, slot);
  return shapes.hasFixedLength(shape) ? fixedListBody(editing, slot) : listBody(editing, slot);
}

/**
 * @param {Editing} editing
 * @param {Path} path
 * @param {Key[]} keys
 * @param {{defaults?: any, isRow?: boolean, elsewhere?: string[]}} more `elsewhere`: keys with their own section.
 * @returns {HTMLElement}
 */
export function tableBody(editing, path, keys, { defaults, isRow, elsewhere = [] }) {
  const row = editing.draft.at(path) ?? {};
  /** @param {Key} key */
  const field = (key) => fieldOf(editing, slotOf(editing, path, key, defaults), { note: key.note });
  const isLong = isRow && keys.length > MOST_KEYS_UNFOLDED;
  const folded = keys.filter((key) => isLong && !shapes.isEssential(key) && !(key.key in row));
  const strays = Object.keys(row)
    .filter((name) => !elsewhere.includes(name) && !keys.some(({ key }) => key === name))
    .map((name) =>
      strayField(editing, slotOf(editing, path, { key: name, label: name, shape: shapes.ANY_TEXT })),
    );
  const rest = () => h("div", { class: "fields" }, folded.map(field));
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "fields" }, strays, keys.filter((key) => !folded.includes(key)).map(field)),
    folded.length > 0 &&
      fold(editing, [...path, ""], t("workshop.more_keys", { count: folded.length }), rest),
  );
}

/**
 * @param {Editing} editing
 * @param {Slot} slot
 * @returns {HTMLElement}
 */
function rowBody(editing, slot) {
  const { path, shape } = slot;
  return shape.keys ? tableBody(editing, path, shape.keys, { isRow: true }) : bodyOf(editing, slot);
}

/**
 * @param {Editing} editing
 * @param {Slot} slot
 */
function fixedListBody(editing, slot) {
  const length = slot.shape.minimum ?? 0;
  const items = Array.from({ length }, (_, index) => {
    const label = t("workshop.nth", { label: slot.label, number: index + 1 });
    /** @param {any} value */
    const write = (value) => {
      const all = Array.from({ length }, (_, other) => editing.draft.at([...slot.path, other]) ?? "");
      all[index] = value ?? "";
      const isEmpty = all.every((one) => one === "") && typeof slot.path.at(-1) === "string";
      slot.write(isEmpty ? undefined : all);
    };
    const item = { ...itemOf(editing, slot, index, label), fallback: slot.fallback?.[index], write };
    return fieldOf(editing, item, { isBare: true });
  });
  return h("div", { class: "control" }, items);
}

/**
 * @param {Editing} editing
 * @param {Slot} slot
 */
function listBody(editing, slot) {
  const { path, label, shape } = slot;
  /** @type {any[]} */
  const values = editing.draft.at(path) ?? [];
  const [next, ofRows] = [[...path, values.length], shape.item?.kind === "table"];
  const items = values.map((value, index) => {
    const item = itemOf(editing, slot, index, t("workshop.nth", { label, number: index + 1 }));
    if (ofRows)
      return rowOf(editing, item, () => add(editing, next, shapes.copyOfRow(value, values)), rowBody);
    return fieldOf(editing, item, { isBare: true, tool: removeButton(editing, item) });
  });
  const addOne = () => add(editing, next, shapes.emptyValue(shape.item ?? shapes.ANY_TEXT));
  const adder = button(t("workshop.add"), addOne, {
    class: "add",
    "aria-label": t("workshop.add_to", { label }),
    disabled: values.length >= (shape.maximum ?? Infinity),
  });
  return h("div", { class: ofRows ? "entries" : "items" }, items, adder);
}

/**
 * @param {Editing} editing
 * @param {Slot} slot
 */
function mapBody(editing, slot) {
  const { path, shape } = slot;
  const index = shape.index ?? shapes.ANY_TEXT;
  const names = Object.keys(editing.draft.at(path) ?? {});
  const ofRows = !shapes.isPlain(shape.item ?? shapes.ANY_TEXT);
  const items = names.map((name) => {
    const item = itemOf(editing, slot, name, capitalized(inWords(index, name)));
    if (!ofRows) return fieldOf(editing, item, { tool: removeButton(editing, item) });
    const unused =
      index.kind === "choice" && index.choices?.find(({ value }) => !names.includes(String(value)));
    const copyName = unused ? unused.value : shapes.nextName(name, names);
    return rowOf(
      editing,
      item,
      () => add(editing, [...path, copyName], structuredClone(editing.draft.at(item.path))),
      rowBody,
    );
  });
  return h("div", { class: ofRows ? "entries" : "items" }, items, entryAdder(editing, slot, index, names));
}
