// Elements are built from values, never from markup, so whatever a user typed stays text.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
let idsGiven = 0;

/** `onclick` and its kind add listeners; attributes and children that are null or false are left out. */
export function h(tag, attributes, ...children) {
  return dressed(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return dressed(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);
}

function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** A button that had the focus hands it to the one that takes its place. */
export function fill(element, ...children) {
  const buttons = () => [...element.querySelectorAll("button")];
  const focused = element.contains(document.activeElement) ? buttons().indexOf(document.activeElement) : -1;
  const content = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) content.append(child);
  }
  element.replaceChildren(content);
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
  return element;
}

export function freshId() {
  return `id-${++idsGiven}`;
}

export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

export function field(label, control, hint) {
  control.id ||= freshId();
  const help = hint && h("small", { id: freshId() }, hint);
  if (help) control.setAttribute("aria-describedby", help.id);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, help);
}

/** `choices` are [value, label] pairs. */
export function dropdown(choices, attributes = {}) {
  return h(
    "select",
    attributes,
    choices.map(([value, label]) => h("option", { value }, label)),
  );
}

export function panel(title, ...children) {
  const heading = h("h2", { id: freshId() }, title);
  return h("section", { class: "panel", "aria-labelledby": heading.id }, heading, children);
}

export function nothing(text) {
  return h("p", { class: "muted" }, text);
}

export function debounced(action, milliseconds) {
  let timer;
  return (...values) => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds, ...values);
  };
}

export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
