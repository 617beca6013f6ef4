// The whole handheld: one board's firmware, wired to the page's screen, keys, speaker and storage.

import { BOARDS } from "./build.js";
import { DataFolder } from "./data-folder.js";
import { Device } from "./device.js";
import { element, onClick } from "./elements.js";
import { Keys } from "./keys.js";
import { dismiss, notify } from "./notices.js";
import { hasRoom, Room } from "./room.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { askToLast, recall, remember, StoredSaves } from "./storage.js";
import { language, say, speak } from "./words.js";

/** @import { Board } from "./build.js" */
/** @import { Files } from "./data-folder.js" */
/** @import { Route } from "./links.js" */
/** @import { MicroPython } from "./micropython.js" */

export class Handheld {
  board = BOARDS.find(({ name }) => name === recall("board")) ?? BOARDS[0];
  keys = new Keys((key, down) => this.#parts?.device.setKey(key, down));
  #screen = new Screen((stroke) => this.#parts?.device.touch(stroke));
  #speaker = new Speaker();
  #stored = new StoredSaves();
  #elsewhere = element("elsewhere", HTMLDialogElement);
  #trouble = "kept";
  /** @type {{ device: Device, folder: DataFolder } | undefined} */
  #parts;

  /** Draw the case, which needs no firmware yet. */
  constructor() {
    this.#dress();
  }

  /** @param {MicroPython} python */
  start(python) {
    const room = hasRoom ? new Room((message) => device.hear(message)) : undefined;
    const device = new Device(python, {
      send: (message) => room?.send(message),
      show: (...picture) => this.#screen.show(...picture),
      light: (share) => this.#screen.light(share),
      glow: (...shares) => this.#screen.glow(...shares),
      sound: (hertz, loudness) => this.#speaker.sound(hertz, loudness),
      speak,
      rest: () => this.#save(),
      fail: reportFailure,
    });
    this.#parts = { device, folder: new DataFolder(python.FS) };
    document.addEventListener("visibilitychange", () => this.attend());
    addEventListener("pagehide", () => this.#suspend());
    addEventListener("pageshow", () => this.attend());
    addEventListener("storage", () => this.#stored.isOvertaken() && this.#giveWay());
    onClick("play-here", () => this.#elsewhere.close());
    this.#elsewhere.addEventListener("close", () => this.#startFromStorage());
    this.#startFromStorage();
  }

  /** Run the firmware if the player can see it, and suspend it if not. */
  attend() {
    if (!this.#parts) return;
    if (this.#stored.isOvertaken()) {
      this.#giveWay();
    } else if (document.hidden || document.querySelector("dialog[open]")) {
      this.#suspend();
    } else {
      this.#parts.device.resume();
    }
  }

  /** @param {string} character */
  type(character) {
    return Boolean(this.#parts?.device.type(character));
  }

  situation() {
    return this.#parts?.device.situation();
  }

  /** @param {Route} route */
  goTo(route) {
    if (this.situation()?.hasUnsavedPlay) {
      this.#suspend(); // no clock may run while the question is up
      const agrees = confirm(say("leavePlay"));
      this.attend();
      if (!agrees) return;
    }
    if (!this.#parts || this.#parts.device.goTo(route)) return;
    this.#restart(this.files()); // to get past a crash screen
    this.#parts.device.goTo(route);
  }

  /** @param {Board} board */
  setBoard(board) {
    remember("board", board.name);
    this.keys.releaseAll();
    this.board = board;
    this.#restart(this.files());
  }

  /** @returns {Files} */
  files() {
    return this.#parts?.folder.read() ?? new Map();
  }

  /**
   * Start again with other saves. Return false, with nothing changed, if the stored ones cannot be replaced.
   * @param {Files} files
   */
  replaceFiles(files) {
    const outcome = this.#stored.keep(files);
    if (outcome === "full" || outcome === "overtaken") return false;
    this.#restart(files);
    return true;
  }

  #suspend() {
    if (!this.#parts) return;
    this.keys.releaseAll();
    this.#parts.device.suspend();
    if (hasRoom) this.#parts.device.resume(); // behind its pause menu, as the others may depend on it
    this.#parts.folder.changed ||= this.#trouble === "full"; // there may be room by now
    this.#save();
  }

  #startFromStorage() {
    const { files, trouble } = this.#stored.load();
    this.#restart(files);
    if (trouble) this.#report(trouble);
  }

  /** @param {Files} files */
  #restart(files) {
    if (!this.#parts) return;
    const { device, folder } = this.#parts;
    device.powerOff();
    folder.replace(files);
    folder.changed = false;
    this.#dress();
    device.powerOn(this.board, language);
    this.attend();
  }

  #dress() {
    this.#screen.setBoard(this.board);
    this.keys.setBoard(this.board);
    element("product", HTMLElement).textContent = this.board.product;
  }

  #save() {
    const folder = this.#parts?.folder;
    if (!folder?.changed) return;
    folder.changed = false;
    const outcome = this.#stored.keep(folder.read());
    if (outcome === "kept") askToLast();
    if (outcome === "overtaken") this.#giveWay();
    else this.#report(outcome);
  }

  /** @param {"kept" | "full" | "blocked" | "damaged"} trouble */
  #report(trouble) {
    if (trouble === this.#trouble) return;
    this.#trouble = trouble;
    if (trouble === "kept") dismiss("storage");
    else notify(trouble === "damaged" ? trouble : "storage", say(trouble));
  }

  /** Another tab has saved. Stop without a write, as whatever this one knows is out of date. */
  #giveWay() {
    this.keys.releaseAll();
    this.#parts?.device.powerOff();
    this.#screen.light(0);
    if (!this.#elsewhere.open) this.#elsewhere.showModal();
  }
}

/** @param {unknown} error */
export function reportFailure(error) {
  console.error(error);
  const cause = String(error).trim().split("\n").at(-1) ?? "";
  notify("failure", say("failed", cause), { word: "reload", run: () => location.reload() });
}
