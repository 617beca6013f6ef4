// Runs the firmware on the real clock, in slices short enough to keep the page alive.

import { hasRoom } from "./room.js";

/** @import { Board } from "./build.js" */
/** @import { MicroPython } from "./micropython.js" */
/** @import { Route } from "./links.js" */

/**
 * Where the board's outputs go.
 * @typedef {object} Outputs
 * @property {(address: number, shiftX: number, shiftY: number) => void} show the panel's picture
 * @property {(share: number) => void} light
 * @property {(hertz: number, loudness: number) => void} sound
 * @property {(red: number, green: number, blue: number) => void} glow
 * @property {(language: string) => void} speak
 * @property {(message: string) => void} send to the room, in hexadecimal
 * @property {() => void} rest the firmware has nothing urgent to do
 * @property {(error: unknown) => void} fail MicroPython itself has stopped
 */

/**
 * inside/host.py
 * @typedef {object} Host
 * @property {(us: number) => void} pass_time
 * @property {() => number} turn
 * @property {(key: string, down: boolean) => void} set_key
 * @property {(message: string) => void} hear
 * @property {() => void} suspend
 * @property {(...stroke: number[]) => void} touch
 * @property {(character: string) => boolean} type
 * @property {(route: string) => boolean} go_to
 * @property {() => string} situation
 * @property {() => void} power_off
 */

/**
 * What the player is doing.
 * @typedef {object} Situation
 * @property {boolean} hasUnsavedPlay
 * @property {{ game: string, number: number }} [puzzle] the one on show
 * @property {Record<string, { seats: number[], options: number[] }>} setups the last of each game, if any
 */

const SLICE_MS = 10;
const LONGEST_LEAP_MS = 250; // a frozen page or a closed lid stops the game's clock

export class Device {
  #makeHost;
  #outputs;
  /** @type {Host | undefined} */
  #host;
  #running = false;
  #drew = false;
  #timer = 0;
  #restMs = 0;
  #caughtUpAt = 0;

  /**
   * @param {MicroPython} python
   * @param {Outputs} outputs
   */
  constructor(python, outputs) {
    const module = /** @type {{ Host: (...values: unknown[]) => Host }} */ (
      python.pyimport("shortfuse.tools.web.inside.host")
    );
    this.#makeHost = module.Host;
    this.#outputs = outputs;
  }

  /**
   * Start the firmware afresh, on whatever the data folder holds. It waits for `resume`.
   * @param {Board} board
   * @param {string} language
   */
  powerOn(board, language) {
    const random = () => crypto.getRandomValues(new Uint32Array(1))[0] >>> 4;
    /** @type {Outputs["show"]} */
    const show = (...picture) => {
      this.#drew = true;
      this.#outputs.show(...picture);
    };
    // Each look-up of a method makes a new proxy, so they are looked up once.
    const { pass_time, turn, set_key, touch, type, hear, suspend, go_to, situation, power_off } =
      this.#makeHost(
        { ...this.#outputs, show, random, prefersStill: matchMedia("(prefers-reduced-motion)").matches },
        board.wiring,
        language,
        hasRoom,
      );
    this.#host = { pass_time, turn, set_key, touch, type, hear, suspend, go_to, situation, power_off };
  }

  /** Pull the plug: nothing more is written. */
  powerOff() {
    this.#stop();
    this.#host?.power_off();
    this.#host = undefined;
  }

  /** Stop the clocks, hide the cards and save. */
  suspend() {
    if (!this.#running) return;
    this.#host?.suspend();
    this.#stop();
  }

  resume() {
    if (this.#running || !this.#host) return;
    this.#running = true;
    this.#caughtUpAt = performance.now();
    this.#work();
  }

  /**
   * @param {string} key
   * @param {boolean} down
   */
  setKey(key, down) {
    if (down && !this.#running) return;
    this.#catchUp();
    this.#host?.set_key(key, down);
    this.#work();
  }

  /** @param {number[]} stroke */
  touch(stroke) {
    if (!this.#running) return;
    this.#host?.touch(...stroke);
    this.#work();
  }

  /**
   * Return whether the firmware wanted text.
   * @param {string} character
   */
  type(character) {
    const isTaken = this.#running && Boolean(this.#host?.type(character));
    if (isTaken) this.#work();
    return isTaken;
  }

  /** @param {string} message from the room */
  hear(message) {
    this.#host?.hear(message);
    if (document.hidden) this.#work(); // as a hidden tab's timers are slowed
  }

  /** @param {Route} route */
  goTo(route) {
    const went = this.#host?.go_to(JSON.stringify(route));
    this.#work();
    return went;
  }

  /** @returns {Situation} */
  situation() {
    return { hasUnsavedPlay: false, setups: {}, ...JSON.parse(this.#host?.situation() ?? "{}") };
  }

  #stop() {
    this.#running = false;
    clearTimeout(this.#timer);
    this.#outputs.sound(0, 0);
  }

  #catchUp() {
    if (!this.#running) return;
    const now = performance.now();
    const passed = Math.min(now - this.#caughtUpAt, this.#restMs + LONGEST_LEAP_MS);
    this.#caughtUpAt = now;
    this.#host?.pass_time(Math.round(1000 * passed));
  }

  #work() {
    const host = this.#host;
    if (!this.#running || !host) return;
    clearTimeout(this.#timer);
    const start = performance.now();
    this.#drew = false;
    try {
      do {
        this.#catchUp();
        this.#restMs = host.turn();
      } while (!this.#restMs && !this.#drew && this.#caughtUpAt - start < SLICE_MS);
    } catch (error) {
      this.#stop();
      this.#host = undefined;
      this.#outputs.fail(error);
      return;
    }
    this.#timer = setTimeout(() => this.#work(), this.#restMs);
    if (this.#restMs) this.#outputs.rest();
  }
}
