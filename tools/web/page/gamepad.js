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
const AXES = [
  ["left", "right"],
  ["up", "down"],
];
// Two thresholds, so that a stick that trembles at one does not press again and again.
const PUSHED = 0.6;
const RELEASED = 0.37;

/** @param {Keys} keys */
export function listenToGamepads(keys) {
  let frame = 0;

  function poll() {
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    for (const { index, buttons, axes } of gamepads) {
      buttons.forEach(({ pressed }, number) => {
        const name = number === START && keys.hasPad ? "x" : BUTTONS[number];
        if (name) keys.hold(`gamepad ${index} button ${number}`, pressed ? name : undefined);
      });
      AXES.forEach((ends, number) => {
        const holder = `gamepad ${index} axis ${number}`;
        if (Math.abs(axes[number]) > PUSHED) keys.hold(holder, ends[Number(axes[number] > 0)]);
        else if (Math.abs(axes[number]) < RELEASED) keys.hold(holder);
      });
    }
    frame = gamepads.length ? requestAnimationFrame(poll) : 0;
  }

  addEventListener("gamepadconnected", () => frame || poll());
  addEventListener("gamepaddisconnected", () => keys.releaseAll());
  if ("getGamepads" in navigator) poll();
}
