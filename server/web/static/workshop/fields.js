// Forms built from the schema. Each part bears its path, by which problems and the focus find it.

import { button, dropdown, freshId, h } from "../lib/dom.js";
import { capitalized, t } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { namingKey } from "./draft.js";
import { inWords, plainControl, suggestions } from "./inputs.js";
import * as shapes from "./shapes.js";

/** @import { Editing, Slot } from "./inputs.js" */
/** @import { Key, Path, Shape } from "./types.js" */

const MOST_KEYS_UNFOLDED = 7;

/**
 * @param {string} tag
 * @param {Path} path
 * @param {string} kind
 * @param {...any} children
 * @returns {HTMLElement}
 */
function part(tag, path, kind, ...children) {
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
function itemOf({ draft }, holder, step, label) {
  const path = [...holder.path, step];
  const shape = holder.shape.item ?? shapes.ANY_TEXT;
  return { path, shape, label, key: holder.key, write: (value) => draft.type(path, value ?? "") };
}

/**
 * @param {Editing} editing
 * @param {Slot} slot
 */
function removeButton({ draft }, { path, label }) {
  return iconButton("bin", t("workshop.remove", { label }), () => draft.set(path, undefined));
}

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
    return part("fieldset", path, `group ${size}`, legend, bodyOf(editing, slot), more.tool, note);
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
 * A key that the schema lacks, or a value of another sort than its key's. A file may bring either.
 * @param {Editing} editing
 * @param {Slot} slot
 */
function strayField(editing, slot) {
  const shown = h(
    "code",
    {},
    `${slot.label} = ${JSON.stringify(editing.draft.at(slot.path)) ?? ""}`.slice(0, 200),
  );
  return part("div", slot.path, "field", h("div", { class: "control" }, shown, removeButton(editing, slot)));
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
 * Its content is built when it is first opened, so that a table of hundreds of rows stays quick.
 * @param {Editing} editing
 * @param {Path} path
 * @param {any} summary
 * @param {() => any} content
 */
function fold({ unfolded }, path, summary, content) {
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
 * @param {Editing} editing
 * @param {Slot} slot
 */
function rowSummary({ draft }, { path, shape, label }) {
  const row = draft.at(path) ?? {};
  const nameKey = typeof path.at(-1) === "number" ? namingKey(row) : undefined;
  const facts = (shape.keys ?? [])
    .filter((key) => shapes.isEssential(key) && key.key !== nameKey && key.role !== "colour")
    .map((key) =>
      [row[key.key] ?? []]
        .flat()
        .filter((value) => typeof value !== "object")
        .slice(0, 4)
        .map((value) => inWords(key.shape, value))
        .join(", "),
    );
  return [nameKey ? row[nameKey] : label, facts.filter(Boolean).join(" · ")];
}

/**
 * @param {Editing} editing
 * @param {Slot} slot
 * @param {() => void} duplicate
 */
function rowOf(editing, slot, duplicate) {
  const { path, shape } = slot;
  if (!shapes.canShow(shape, editing.draft.at(path))) return strayField(editing, slot);
  const [name, facts] = [h("strong"), h("span", { class: "muted" })];
  const summarize = () => {
    [name.textContent, facts.textContent] = rowSummary(editing, slot);
  };
  summarize();
  const body = () =>
    h(
      "div",
      { class: "stack" },
      shape.keys ? tableBody(editing, path, shape.keys, { isRow: true }) : bodyOf(editing, slot),
      h(
        "div",
        { class: "row" },
        button(t("workshop.duplicate"), duplicate),
        button(t("workshop.delete"), () => editing.draft.set(path, undefined)),
      ),
    );
  const row = part("div", path, "entry", fold(editing, path, [name, " ", facts], body));
  for (const kind of ["input", "change"]) row.addEventListener(kind, summarize);
  return row;
}

/**
 * Adds an item, and brings the focus to it.
 * @param {Editing} editing
 * @param {Path} path
 * @param {any} value
 */
function add(editing, path, value) {
  editing.draft.set(path, value);
  editing.reveal(path);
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
    if (ofRows) return rowOf(editing, item, () => add(editing, next, shapes.copyOfRow(value, values)));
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
    return rowOf(editing, item, () =>
      add(editing, [...path, copyName], structuredClone(editing.draft.at(item.path))),
    );
  });
  return h("div", { class: ofRows ? "entries" : "items" }, items, entryAdder(editing, slot, index, names));
}

/**
 * @param {Editing} editing
 * @param {Slot} slot
 * @param {Shape} index
 * @param {string[]} taken
 */
function entryAdder(editing, { path, shape, label }, index, taken) {
  const title = t("workshop.add_to", { label });
  /** @param {string} name */
  const addNamed = (name) => {
    if (taken.includes(name)) editing.reveal([...path, name]);
    else if (name) add(editing, [...path, name], shapes.emptyValue(shape.item ?? shapes.ANY_TEXT));
  };
  if (index.kind === "choice") {
    const free = (index.choices ?? []).filter(({ value }) => !taken.includes(String(value)));
    const choices = [["", t("workshop.add_one_of")], ...free.map((choice) => [choice.value, choice.label])];
    const select = dropdown(choices, { class: "add", "aria-label": title });
    select.addEventListener("change", () => addNamed(select.value));
    return select;
  }
  const box = h("input", {
    "aria-label": t("workshop.new_name_in", { label }),
    placeholder: t("workshop.new_name"),
  });
  const addTyped = () => {
    const typed = box.value.trim();
    addNamed(String(index.choices?.find((choice) => choice.label === typed)?.value ?? typed));
  };
  box.addEventListener("keydown", (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && addTyped());
  const adder = button(t("workshop.add"), addTyped, { "aria-label": title });
  return h("div", { class: "control add" }, box, suggestions(box, index), adder);
}
