// The keyboard, with the same keys as the simulator's window.

/** @import { Handheld } from "./handheld.js" */

const KEYS = new Map(
  Object.entries({
    arrowup: "up",
    arrowdown: "down",
    arrowleft: "left",
    arrowright: "right",
    " ": "press",
    a: "a",
    enter: "a",
    b: "b",
    escape: "b",
    backspace: "b",
    x: "x",
    y: "y",
  }),
);

/** @param {Handheld} handheld */
export function listenToKeyboard(handheld) {
  addEventListener("keydown", (event) => {
    if (!event.key || document.querySelector("dialog[open]")) return;
    const isShortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const worksFocusedButton =
      event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
    if (isShortcut || worksFocusedButton) return;
    const isTyped = event.key.length === 1 && handheld.type(event.key);
    const name = isTyped ? undefined : keyOf(event);
    if (!name && !isTyped) return;
    event.preventDefault();
    if (event.target instanceof HTMLButtonElement) event.target.blur(); // so that Enter is A again
    if (!event.repeat) handheld.keys.hold(`keyboard ${event.code}`, name);
  });
  addEventListener("keyup", (event) => handheld.keys.hold(`keyboard ${event.code}`));
}

/**
 * A letter goes by what is printed on it, or by its place in a layout that has no Latin letters.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  const isLatin = /^[ -~]+$/.test(key);
  return KEYS.get((isLatin ? key : code.replace(/^Key/, "")).toLowerCase());
}
