// Runs the firmware on the real clock, in slices short enough to keep the page alive.

/** @import { Board } from "./build.js" */
/** @import { MicroPython } from "./micropython.js" */
/** @import { Route } from "./links.js" */

/**
 * Where the board's outputs go.
 * @typedef {object} Outputs
 * @property {(address: number) => void} show the panel's picture, in MicroPython's memory
 * @property {(share: number) => void} light
 * @property {(hertz: number, loudness: number) => void} sound
 * @property {(red: number, green: number, blue: number) => void} glow
 * @property {(language: string) => void} speak
 * @property {() => void} rest the firmware has nothing urgent to do
 * @property {(error: unknown) => void} fail MicroPython itself has stopped
 */

/**
 * inside/host.py
 * @typedef {object} Host
 * @property {(us: number) => void} pass_time
 * @property {() => number} turn
 * @property {(key: string, down: boolean) => void} set_key
 * @property {() => void} suspend
 * @property {(kind: string, game: string, number: number) => boolean} go_to
 * @property {() => void} power_off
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
    const show = (/** @type {number} */ address) => {
      this.#drew = true;
      this.#outputs.show(address);
    };
    // Each look-up of a method makes a new proxy, so they are looked up once.
    const { pass_time, turn, set_key, suspend, go_to, power_off } = this.#makeHost(
      { ...this.#outputs, show, random },
      board.wiring,
      language,
    );
    this.#host = { pass_time, turn, set_key, suspend, go_to, power_off };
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

  /** @param {Route} route */
  goTo({ kind, game, number }) {
    const went = this.#host?.go_to(kind, game, number);
    this.#work();
    return went;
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
