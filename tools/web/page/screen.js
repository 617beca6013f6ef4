// The panel on the page: its picture, its backlight and its size, and the LED beside it.

import { element } from "./elements.js";
import { bytes, refresh } from "./memory.js";

/** @import { Board } from "./build.js" */

const LEAST_SHARE_OF_ROOM = 0.85;

export class Screen {
  #canvas = element("screen", HTMLCanvasElement);
  #room = element("screen-room", HTMLElement);
  #led = element("led", HTMLElement);
  #context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d", { alpha: false }));
  #image = new ImageData(1, 1);
  /** @type {Map<number, number[]>} where each finger came down */
  #starts = new Map();

  /** @param {(stroke: number[]) => void} onStroke given where a finger came down and lifted, in the panel's pixels */
  constructor(onStroke) {
    this.#canvas.addEventListener("pointerdown", (event) => {
      if (!event.button) this.#starts.set(event.pointerId, this.#pixelAt(event));
    });
    addEventListener("pointercancel", ({ pointerId }) => this.#starts.delete(pointerId));
    addEventListener("pointerup", (event) => {
      const start = this.#starts.get(event.pointerId);
      this.#starts.delete(event.pointerId);
      if (start) onStroke([...start, ...this.#pixelAt(event)]);
    });
    new ResizeObserver(() => this.#fit()).observe(this.#room);
    addEventListener("resize", () => this.#fit()); // zooming can change the density alone
  }

  /** @param {Board} board */
  setBoard({ width, height, hasLed }) {
    Object.assign(this.#canvas, { width, height });
    this.#image = new ImageData(width, height);
    this.#image.data.fill(255);
    this.#led.hidden = !hasLed;
    document.body.style.setProperty("--aspect", String(width / height));
    this.#fit();
  }

  /**
   * @param {number} address of the picture in MicroPython's memory: RGB565, high byte first
   * @param {number} shiftX how far it is seen moved, wrapping round
   * @param {number} shiftY
   */
  show(address, shiftX, shiftY) {
    refresh();
    const { data } = this.#image;
    const picture = bytes.subarray(address, address + data.length / 2);
    for (let from = 0, to = 0; to < data.length; from += 2, to += 4) {
      const pixel = (picture[from] << 8) | picture[from + 1];
      data[to] = (((pixel >> 11) * 255) / 31) | 0;
      data[to + 1] = ((((pixel >> 5) & 63) * 255) / 63) | 0;
      data[to + 2] = (((pixel & 31) * 255) / 31) | 0;
    }
    const { width, height } = this.#image;
    this.#context.putImageData(this.#image, shiftX, shiftY);
    if (shiftX || shiftY)
      this.#context.putImageData(
        this.#image,
        shiftX - Math.sign(shiftX) * width,
        shiftY - Math.sign(shiftY) * height,
      );
  }

  /** @param {number} share of full power */
  light(share) {
    this.#canvas.style.opacity = String(Math.min(1, 1.08 * share ** 0.25)); // an eye adapts
  }

  /** @param {number[]} shares of red, green and blue */
  glow(...shares) {
    const most = Math.max(...shares);
    const colour = most ? `rgb(${shares.map((share) => 255 * Math.sqrt(share / most)).join(" ")})` : "";
    this.#led.style.setProperty("--glow", colour);
  }

  /** @param {PointerEvent} event */
  #pixelAt({ clientX, clientY }) {
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    return [clientX - left, clientY - top].map((length) => Math.floor((length * this.#canvas.width) / width));
  }

  /** Give each of the panel's pixels the same whole number of the screen's, unless they are too fine to tell. */
  #fit() {
    const { width, height } = this.#canvas;
    document.body.style.setProperty("--unscaled-height", `${height / devicePixelRatio}px`);
    const room = this.#room.getBoundingClientRect();
    const most = devicePixelRatio * Math.min(room.width / width, room.height / height);
    const whole = Math.floor(most);
    const leastShare = room.width < innerWidth ? LEAST_SHARE_OF_ROOM : 1; // with no case round it, it fills the width
    const stretch = !whole || (devicePixelRatio >= 2 && whole < leastShare * most);
    const scale = (stretch ? most : whole) / devicePixelRatio;
    this.#canvas.style.width = `${width * scale}px`;
    this.#canvas.style.height = `${height * scale}px`;
  }
}
