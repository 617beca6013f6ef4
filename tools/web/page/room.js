// The way to the other consoles, on a page that `shortfuse host` serves. tools/room/terms.py has the terms.

import { fromHex, toHex } from "./bytes.js";
import { dismiss, notify } from "./notices.js";
import { recall, remember } from "./storage.js";
import { say } from "./words.js";

const WRONG_CODE = 4001;
const RETRY_MS = 500;
const OPEN_MS = 3000;
const PATIENCE_MS = 3000; // a shorter break is not worth a notice

export const hasRoom = Boolean(document.querySelector("meta[name=room]"));

export class Room {
  #code = new URLSearchParams(location.search).get("room") ?? recall("room") ?? "";
  #hear;
  /** @type {WebSocket | undefined} */
  #socket;
  #complaint = 0;

  /** @param {(message: string) => void} hear given each message, in hexadecimal */
  constructor(hear) {
    this.#hear = hear;
    this.#connect();
    // A phone that was locked, or has changed networks, may not know that its connection is dead.
    addEventListener("online", () => this.#socket && this.#connect());
  }

  /** @param {string} message in hexadecimal. While the relay is away, it is lost */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(fromHex(message));
  }

  #connect() {
    this.#socket?.close();
    remember("room", this.#code);
    const socket = new WebSocket(`ws://${location.host}/room?code=${encodeURIComponent(this.#code)}`);
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => this.#hear(toHex(new Uint8Array(data)));
    socket.onclose = ({ code }) => socket === this.#socket && this.#noteClose(code);
    // A refusal comes just after the opening, so only a connection that lasts is good news.
    socket.onopen = () =>
      setTimeout(() => socket.readyState === WebSocket.OPEN && this.#noteReturn(), RETRY_MS);
    setTimeout(() => socket.readyState === WebSocket.CONNECTING && socket.close(), OPEN_MS);
  }

  /** @param {number} code */
  #noteClose(code) {
    this.#socket = undefined;
    if (code === WRONG_CODE) {
      this.#noteReturn();
      notify("room", say("needsCode"), { word: "enterCode", run: () => this.#askForCode() });
      return;
    }
    this.#complaint ||= setTimeout(() => notify("room", say("roomAway")), PATIENCE_MS);
    setTimeout(() => this.#connect(), RETRY_MS);
  }

  #noteReturn() {
    clearTimeout(this.#complaint);
    this.#complaint = 0;
    dismiss("room");
  }

  #askForCode() {
    const code = prompt(say("needsCode"));
    if (!code) return;
    this.#code = code;
    history.replaceState(null, "", location.pathname); // or a reload would try the old one
    dismiss("room");
    this.#connect();
  }
}
