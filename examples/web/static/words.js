// The visitor's language, and the page's own sentences in it. The server words the game itself.

import { recall, remember } from "./memory.js";
import de from "./words/de.js";
import en from "./words/en.js";
import es from "./words/es.js";
import fr from "./words/fr.js";
import pt from "./words/pt.js";

/** @typedef {keyof typeof en} Key */

/** @type {Record<string, typeof en>} */
const WORDS = { en, es, fr, de, pt };

export const LANGUAGES = Object.keys(WORDS);
export let language =
  [recall("language") ?? "", ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((code) => LANGUAGES.includes(code)) ?? "en";

/** @param {string} code */
export function setLanguage(code) {
  language = code;
  remember("language", code);
}

/** @param {string} code */
export function nameOfLanguage(code, reader = language) {
  try {
    const name = new Intl.DisplayNames(reader, { type: "language" }).of(code) ?? code;
    return name[0].toUpperCase() + name.slice(1);
  } catch {
    return code; // A host may have typed anything.
  }
}

/**
 * Give a sentence with its values filled in.
 * @param {Key} key
 * @param {Record<string, unknown>} values
 */
export function t(key, values = {}) {
  const entry = WORDS[language][key];
  const isOne = () => new Intl.PluralRules(language).select(Number(values.count)) === "one";
  const template = typeof entry === "string" ? entry : entry[isOne() ? 0 : 1];
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {string} key
 * @returns {key is Key}
 */
export const isKey = (key) => key in en;

/** @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat(language).format(names);

/** Fill in the elements that name their text in `data-text`, or their label in `data-label`. */
export function fillPage() {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-text], [data-label]")) {
    const { text, label } = /** @type {HTMLElement} */ (node).dataset;
    if (text) node.textContent = t(/** @type {Key} */ (text));
    if (label) node.ariaLabel = t(/** @type {Key} */ (label));
  }
}
