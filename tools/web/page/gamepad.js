// Gamepads, with the same buttons as the simulator's window. A browser sends no events for them, so they are polled.

/** @import { Keys } from "./keys.js" */

/**
 * By their numbers in the standard layout.
 * @type {Record<number, string>}
 */
const BUTTONS = {
  0: "a",
  1: "b",
  2: "x",
  3: "y",
  10: "press",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
const START = 9;
/** @type {Record<number, string[]>} */
const STICK = { 0: ["left", "right"], 1: ["up", "down"] };
// Where the pad usually is, on a gamepad whose layout the browser does not know.
const STICK_AND_PAD = { ...STICK, 6: STICK[0], 7: STICK[1] };
// Two thresholds, so that a stick that trembles at one does not press again and again.
const PUSHED = 0.6;
const RELEASED = 0.37;

/** @param {Keys} keys */
export function listenToGamepads(keys) {
  let frame = 0;

  function poll() {
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    for (const { index, buttons, axes, mapping } of gamepads) {
      buttons.forEach(({ pressed }, number) => {
        const name = number === START && keys.hasPad ? "x" : BUTTONS[number];
        if (name) keys.hold(`gamepad ${index} button ${number}`, pressed ? name : undefined);
      });
      for (const [number, ends] of Object.entries(mapping === "standard" ? STICK : STICK_AND_PAD)) {
        const holder = `gamepad ${index} axis ${number}`;
        const push = axes[Number(number)];
        if (Math.abs(push) > PUSHED) keys.hold(holder, ends[Number(push > 0)]);
        else if (Math.abs(push) < RELEASED) keys.hold(holder);
      }
    }
    frame = gamepads.length ? requestAnimationFrame(poll) : 0;
  }

  addEventListener("gamepadconnected", () => frame || poll());
  addEventListener("gamepaddisconnected", () => keys.releaseAll());
  if ("getGamepads" in navigator) poll();
}
