// Files into the workshop and out of it. They travel in base 64.

import { h } from "../lib/dom.js";

/** @import { Api, Tables } from "./types.js" */

const KEPT_MS = 60_000;

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/**
 * @param {HTMLInputElement} input
 * @returns {Promise<Record<string, string>>}
 */
export async function chosenFiles(input) {
  const reading = Array.from(input.files ?? [], async (file) => [file.name, await asBase64(file)]);
  return Object.fromEntries(await Promise.all(reading));
}

/**
 * Of several files, the scenario: the others are its sheets or its army lists.
 * @param {string[]} names
 */
export function mainFile(names) {
  const kinds = [/\.(toml|xlsx|ods)$/i, /\.csv$/i];
  return kinds.map((kind) => names.find((name) => kind.test(name))).find(Boolean) ?? names[0];
}

/**
 * @param {Api} api
 * @param {Tables} tables
 * @param {"xlsx" | "toml"} format
 */
export async function download(api, tables, format) {
  const { name, content } = await api.post("/workshop/file", { tables, format });
  const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
