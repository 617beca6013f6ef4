// The board's keys: draws them on the case, and knows what is holding each one down.

import { element, make } from "./elements.js";
import { recall, remember } from "./storage.js";
import { label } from "./words.js";

/** @import { Board } from "./build.js" */
/** @import { Word } from "./words.js" */

const PAD = ["up", "left", "press", "right", "down"];
/**
 * What does a missing key's job, as in the simulator.
 * @type {Record<string, string>}
 */
const STAND_INS = { left: "x", up: "x", right: "y", down: "y", press: "a" };
/** @type {Record<string, Word>} */
const NAMES = {
  up: "up",
  down: "down",
  left: "left",
  right: "right",
  press: "press",
  a: "confirm",
  b: "back",
};
/** @type {Record<string, string>} */
const CAPTIONS = { a: "A · ⏎", b: "B · Esc", x: "X", y: "Y" };
/** @type {Record<string, string>} */
const STEPPING_CAPTIONS = { ...CAPTIONS, x: "X · ← ↑", y: "Y · → ↓" };

export class Keys {
  hasPad = false;
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Map<string, string>} the key that each finger, keyboard key or gamepad button holds */
  #held = new Map();
  #onMove;

  /** @param {(key: string, down: boolean) => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    addEventListener("blur", () => this.releaseAll());
    const hider = element("hide-keys", HTMLButtonElement); // case.css does the rest
    hider.setAttribute("aria-pressed", recall("keys-hidden") ?? "false");
    hider.addEventListener("click", () => {
      const isHidden = String(hider.getAttribute("aria-pressed") !== "true");
      hider.setAttribute("aria-pressed", isHidden);
      remember("keys-hidden", isHidden);
    });
  }

  /** @param {Board} board */
  setBoard({ keys }) {
    this.releaseAll();
    this.hasPad = keys.includes("up");
    this.#buttons = new Map(keys.map((key) => [key, this.#makeButton(key)]));
    const group = (/** @type {string} */ className, /** @type {string[]} */ names) =>
      make("div", { className }, ...names.flatMap((name) => this.#buttons.get(name) ?? []));
    const [left, right] = this.hasPad
      ? [
          group("pad", PAD),
          group(keys.includes("x") || keys.includes("y") ? "four" : "two", ["a", "b", "x", "y"]),
        ]
      : [group("column", ["a", "b"]), group("column", ["x", "y"])];
    element("left-keys", HTMLElement).replaceChildren(left);
    element("right-keys", HTMLElement).replaceChildren(right);
  }

  /**
   * @param {string} holder
   * @param {string} [name] the key that it holds from now on, if any
   */
  hold(holder, name = "") {
    const key = this.#buttons.has(name) ? name : STAND_INS[name];
    const before = new Set(this.#held.values());
    if (this.#buttons.has(key)) this.#held.set(holder, key);
    else this.#held.delete(holder);
    const after = new Set(this.#held.values());
    for (const each of before) if (!after.has(each)) this.#move(each, false);
    for (const each of after) if (!before.has(each)) this.#move(each, true);
  }

  releaseAll() {
    for (const holder of [...this.#held.keys()]) this.hold(holder);
  }

  /**
   * @param {string} key
   * @param {boolean} down
   */
  #move(key, down) {
    this.#buttons.get(key)?.classList.toggle("down", down);
    this.#onMove(key, down);
  }

  /** @param {string} key */
  #makeButton(key) {
    const button = make("button", { type: "button" });
    button.dataset.key = key;
    label(button, NAMES[key] ?? (this.hasPad ? `${key}Menu` : key === "x" ? "previous" : "next"));
    if (key.length === 1) {
      const caption = (this.hasPad ? CAPTIONS : STEPPING_CAPTIONS)[key];
      button.append(make("span", {}, key.toUpperCase()), make("kbd", {}, caption));
    }
    return button;
  }
}
