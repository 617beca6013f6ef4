// The keyboard, with the same keys as the simulator's window.

/** @import { Keys } from "./keys.js" */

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

/** @param {Keys} keys */
export function listenToKeyboard(keys) {
  addEventListener("keydown", (event) => {
    const name = KEYS.get(event.key?.toLowerCase());
    if (!name || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    const worksFocusedButton =
      event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
    if (worksFocusedButton) return;
    event.preventDefault();
    if (event.target instanceof HTMLButtonElement) event.target.blur(); // so that Enter is A again
    if (!event.repeat) keys.hold(`keyboard ${event.code}`, name);
  });
  addEventListener("keyup", (event) => keys.hold(`keyboard ${event.code}`));
}
