// Finding a message by its key, and filling its placeholders. docs/contributing.md lists them.

/** @typedef {import("./catalogues.js").Catalogue} Catalogue */
/** @typedef {Record<string, unknown>} Values */

const PLACEHOLDER = /\{\{|\}\}|\{(\w+)(?::(\w+))?\}/g;

/**
 * @param {Catalogue[]} catalogues the first that has a message says it
 * @param {Record<string, (value: number) => string>} formats for `{name:format}`
 * @returns {(key: string, values?: Values) => string}
 */
export function translator(catalogues, formats) {
  return (key, values = {}) =>
    template(catalogues, key, values).replace(PLACEHOLDER, (found, name, format) => {
      if (!name) return found[0];
      if (!Object.hasOwn(values, name)) throw new Error(`the message ${key} needs a value for {${name}}`);
      return format ? formats[format](Number(values[name])) : String(values[name]);
    });
}

/**
 * @param {Catalogue[]} catalogues
 * @param {string} key
 * @param {Values} values
 */
function template(catalogues, key, values) {
  const catalogue = catalogues.find(({ messages }) => Object.hasOwn(messages, key));
  if (!catalogue) throw new Error(`the pages' catalogues have no message ${key}`);
  const message = catalogue.messages[key];
  if (typeof message === "string") return message;
  const count = Math.trunc(Math.abs(Number(values[message.counted])));
  // Plural rules repeat with each hundred after the first.
  const form = catalogue.formByCount[count < 100 ? count : 100 + (count % 100)];
  return message.forms[form] ?? message.forms[message.forms.length - 1];
}
