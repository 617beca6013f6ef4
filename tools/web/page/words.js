// The page's own words, in the language that the firmware speaks.

import { LANGUAGES } from "./build.js";
import en from "./words/en.js";
import es from "./words/es.js";
import fr from "./words/fr.js";

/** @typedef {keyof typeof en} Word */

/** @type {Record<string, typeof en | undefined>} */
const WORDS = { en, fr, es };

/** The firmware's language. The page is in English if it has no words in that one. */
export let language = "en";

/** Return the first of the browser's languages that the firmware speaks. */
export function browserLanguage() {
  const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.find((code) => LANGUAGES.includes(code)) ?? LANGUAGES[0];
}

/** @param {string} code */
export function speak(code) {
  language = code;
  document.documentElement.lang = WORDS[code] ? code : "en";
  for (const each of document.querySelectorAll("[data-word]"))
    each.textContent = say(wordOf(each, "data-word"));
  for (const each of document.querySelectorAll("[data-label]")) label(each, wordOf(each, "data-label"));
}

/**
 * @param {Word} word
 * @param {(string | number)[]} values for {0}, {1} and so on
 */
export function say(word, ...values) {
  return (WORDS[language] ?? en)[word].replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/**
 * Give an element its text, in this language and any later one.
 * @param {Element} target
 * @param {Word} word
 */
export function write(target, word) {
  target.setAttribute("data-word", word);
  target.textContent = say(word);
}

/**
 * Name an element for screen readers, in this language and any later one.
 * @param {Element} target
 * @param {Word} word
 */
export function label(target, word) {
  target.setAttribute("data-label", word);
  target.setAttribute("aria-label", say(word));
  if (target.closest("#tools")) target.setAttribute("title", say(word)); // those show only a sign
}

/**
 * @param {Element} target
 * @param {string} attribute
 */
function wordOf(target, attribute) {
  return /** @type {Word} */ (target.getAttribute(attribute));
}
