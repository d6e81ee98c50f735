// The scenario being edited, with its undo and redo.

/** @import { Content, Path, Tables } from "./types.js" */

const MOST_UNDOS = 200;
const NAMING_KEYS = ["code", "id", "name"];

/** @param {any} value */
export function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {any} row
 * @returns {string | undefined} The key by which other rows name this one.
 */
export function namingKey(row) {
  return NAMING_KEYS.find((key) => isTable(row) && typeof row[key] === "string" && row[key]);
}

export class Draft {
  /** @param {Content} content */
  constructor(content) {
    this.content = content;
    /** Counts the changes, so that an answer about an earlier state can be told. */
    this.changes = 0;
    /** @type {string[]} */
    this.undos = [];
    /** @type {string[]} */
    this.redos = [];
    this.typingAt = "";
    /** @type {((reshaped: boolean) => void)[]} */
    this.listeners = [];
  }

  get tables() {
    return this.content.tables;
  }

  /** @param {(reshaped: boolean) => void} listener `reshaped` is false if a field already shows the change. */
  onChange(listener) {
    this.listeners.push(listener);
  }

  /**
   * @param {Path} path
   * @returns {any}
   */
  at(path) {
    /** @type {any} */
    let value = this.tables;
    for (const step of path) {
      const holds = typeof value === "object" && value !== null && Object.hasOwn(value, step);
      value = holds ? value[step] : undefined;
    }
    return value ?? undefined;
  }

  /**
   * Keystrokes in one field are one step to undo.
   * @param {Path} path
   * @param {any} value
   */
  type(path, value) {
    const field = JSON.stringify(path);
    if (field !== this.typingAt) this.remember();
    this.typingAt = field;
    this.write(path, value);
    this.tell(false);
  }

  /**
   * @param {Path} path
   * @param {any} value `undefined` removes the key or the item.
   */
  set(path, value) {
    this.remember();
    this.write(path, value);
    this.tell(true);
  }

  /** @param {Tables} tables */
  replace(tables) {
    if (JSON.stringify(tables) === JSON.stringify(this.tables)) return;
    this.remember();
    this.content.tables = tables;
    this.tell(true);
  }

  undo() {
    this.travel(this.undos, this.redos);
  }

  redo() {
    this.travel(this.redos, this.undos);
  }

  /**
   * The names by which a reference may call the rows of a top-level table.
   * @param {string} table
   * @returns {string[]}
   */
  namesIn(table) {
    const rows = this.at([table]);
    if (isTable(rows)) return Object.keys(rows);
    const names = Array.isArray(rows) ? rows.map((row) => row?.[namingKey(row) ?? ""]) : [];
    return [...new Set(names.filter(Boolean))];
  }

  remember() {
    this.undos = [...this.undos.slice(1 - MOST_UNDOS), JSON.stringify(this.tables)];
    this.redos = [];
    this.typingAt = "";
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(JSON.stringify(this.tables));
    this.content.tables = JSON.parse(state);
    this.typingAt = "";
    this.tell(true);
  }

  /**
   * @param {Path} path
   * @param {any} value
   */
  write(path, value) {
    const [above, step] = [path.slice(0, -1), path[path.length - 1]];
    if (typeof this.at(above) !== "object") {
      if (value === undefined) return;
      this.write(above, typeof step === "number" ? [] : {});
    }
    const holder = this.at(above);
    if (value !== undefined) holder[step] = value;
    else if (Array.isArray(holder)) holder.splice(Number(step), 1);
    else delete holder[step];
  }

  /** @param {boolean} reshaped */
  tell(reshaped) {
    this.changes += 1;
    for (const listener of this.listeners) listener(reshaped);
  }
}
