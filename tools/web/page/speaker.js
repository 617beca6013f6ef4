// The buzzer's square wave, and the button that mutes it.

import { element } from "./elements.js";
import { recall, remember } from "./storage.js";

const LOUDEST = 0.09;
const FADE_SECONDS = 0.002; // so that a note does not click

export class Speaker {
  #button = element("mute", HTMLButtonElement);
  #muted = recall("muted") === "true";
  /** @type {{ context: AudioContext, wave: OscillatorNode, volume: GainNode } | undefined} */
  #audio;

  constructor() {
    this.#button.setAttribute("aria-pressed", String(this.#muted));
    this.#button.addEventListener("click", () => {
      this.#muted = !this.#muted;
      this.#button.setAttribute("aria-pressed", String(this.#muted));
      remember("muted", String(this.#muted));
      this.sound(0, 0);
      this.#wake();
    });
    // An open sound channel drains a battery, even in silence.
    document.addEventListener("visibilitychange", () => this.#audio && this.#wake());
    // A browser allows sound only after a gesture. Starting it is slow, so it waits for the release.
    for (const gesture of ["pointerup", "keyup", "gamepadconnected"])
      addEventListener(gesture, () => this.#wake());
  }

  /**
   * @param {number} hertz a tone to keep up, or 0 for silence
   * @param {number} loudness from 0 to 1
   */
  sound(hertz, loudness) {
    if (!this.#audio) return;
    const { context, wave, volume } = this.#audio;
    if (hertz) wave.frequency.setValueAtTime(hertz, context.currentTime);
    volume.gain.setTargetAtTime(this.#muted ? 0 : LOUDEST * loudness, context.currentTime, FADE_SECONDS);
  }

  #wake() {
    if (this.#muted || document.hidden) {
      void this.#audio?.context.suspend();
      return;
    }
    if (!this.#audio) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const volume = new GainNode(context, { gain: 0 });
      wave.connect(volume).connect(context.destination);
      wave.start();
      this.#audio = { context, wave, volume };
    }
    if (this.#audio.context.state !== "running") void this.#audio.context.resume();
  }
}
