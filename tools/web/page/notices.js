// Messages to the player, which stay above the handheld or the open menu until they are closed.

import { element, make } from "./elements.js";
import { label, say } from "./words.js";

/** @import { Word } from "./words.js" */

/**
 * @param {string} topic a notice replaces any other on its topic
 * @param {string} text
 * @param {{ word: Word, run: () => void }} [action]
 */
export function notify(topic, text, action) {
  dismiss(topic);
  const notice = make("div", { id: `notice-${topic}`, className: "notice" }, make("p", {}, text));
  if (action) notice.append(make("button", { className: "action", onclick: action.run }, say(action.word)));
  const close = make("button", { className: "close", onclick: () => notice.remove() });
  label(close, "close");
  notice.append(close);
  element("notices", HTMLElement).append(notice);
}

/** @param {string} topic */
export function dismiss(topic) {
  document.getElementById(`notice-${topic}`)?.remove();
}

/**
 * Put a text on the clipboard, from the menu.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify("menu", say("copied"));
  } catch {
    notify("menu", say("copyByHand", text));
  }
}

/**
 * Shorten a text from a link or a file, to quote it.
 * @param {string} text
 */
export function brief(text) {
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
