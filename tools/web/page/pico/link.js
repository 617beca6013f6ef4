// A board's raw REPL, over Web Serial. tools/device/link.py does the same from the desktop.

import { ON_BOARD } from "../build.js";

/** @import { Word } from "../words.js" */

const CTRL_A = "\x01";
const CTRL_B = "\x02";
const CTRL_C = "\x03";
const CTRL_D = "\x04";
const REPLY_MARK = "\x1e"; // opens each line that our code on a board prints for us
const BANNER = "raw REPL; CTRL-B to exit\r\n>";
const SOFT_REBOOT = "soft reboot\r\n";
const PIECE = 256; // an old MicroPython drops what comes faster
const PIECE_MS = 10;
const WAKE_ATTEMPTS = 3;
const WAKE_MS = 3000;
const REPLY_MS = 90_000; // the board may be converting its saves
const LISTEN_MS = 1500; // long enough for the game to have loaded, or to have said why it cannot

/** Why a job was refused or broke off. */
export class Trouble extends Error {
  /**
   * @param {Word} word
   * @param {(string | number)[]} values
   */
  constructor(word, ...values) {
    super(word);
    this.word = word;
    this.values = values;
  }
}

export class Link {
  /** Whether the owner's boot.py has been seen to keep MicroPython from running main.py. */
  isBootAtFault = false;
  #port;
  #reader;
  #writer;
  #heard = "";
  #isLost = false;
  #onNews = () => {};

  /** @param {SerialPort} port an open one */
  constructor(port) {
    this.#port = port;
    if (!port.readable || !port.writable) throw new Trouble("unplugged");
    this.#reader = port.readable.getReader();
    this.#writer = port.writable.getWriter();
    void this.#listen();
  }

  /** Stop the board's program, and reset it, which frees the game's memory and runs boot.py again. */
  async takeControl() {
    await this.#wake();
    await this.evaluate(ON_BOARD.calm);
    await this.write(CTRL_D);
    await this.#expect(SOFT_REBOOT);
    const printed = await this.#readUntil(BANNER, WAKE_ATTEMPTS * WAKE_MS);
    if (printed === undefined) await this.#wake();
    const [, , folder] = await this.evaluate(ON_BOARD.calm);
    this.isBootAtFault = printed === undefined || printed.includes("Traceback") || folder !== "/";
  }

  /**
   * Run a script to its end, and return what it replied.
   * @param {string} script
   */
  async evaluate(script) {
    await this.start(script);
    const reply = JSON.parse(await this.readReply());
    await this.#expect(`${CTRL_D}>`);
    return reply;
  }

  /** @param {string} script */
  async start(script) {
    for (let at = 0; at < script.length; at += PIECE) {
      await this.write(script.slice(at, at + PIECE));
      await new Promise((done) => setTimeout(done, PIECE_MS));
    }
    await this.write(CTRL_D);
    await this.#expect("OK");
  }

  /** Return the next marked line, passing over whatever an interrupt of the owner's prints. */
  async readReply() {
    const deadline = performance.now() + REPLY_MS;
    while (performance.now() < deadline) {
      const line = await this.#expect("\n");
      if (line.includes(REPLY_MARK)) return line.slice(line.indexOf(REPLY_MARK) + 1);
      if (line.includes(CTRL_D)) throw new Trouble("boardFailed", lastLine(await this.#expect(CTRL_D)));
    }
    throw new Trouble("unplugged");
  }

  /** Start the board's main.py. Return the error that it prints in its first moments, if any. */
  async restart() {
    await this.#wake();
    await this.write(CTRL_B + CTRL_D);
    await this.#expect(SOFT_REBOOT);
    await this.#hears("\n>>> ", LISTEN_MS);
    return /^Traceback.*\n(?: .*\n)*(.*)/m.exec(this.#heard.replaceAll("\r", ""))?.[1];
  }

  /** @param {string} text */
  async write(text) {
    // A program that reads nothing would block us for good.
    const timer = setTimeout(() => this.#lose(), REPLY_MS);
    const lost = new Promise((done) => (this.#onNews = () => this.#isLost && done(undefined)));
    await Promise.race([this.#writer.write(new TextEncoder().encode(text)).catch(() => this.#lose()), lost]);
    clearTimeout(timer);
    if (this.#isLost) throw new Trouble("unplugged");
  }

  /** Each step fails on a port that has been unplugged, which is then as closed as it can be. */
  async close() {
    await Promise.allSettled([this.#reader.cancel(), this.#isLost ? this.#writer.abort() : undefined]);
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await Promise.allSettled([this.#port.close()]);
  }

  async #wake() {
    for (let attempt = 0; attempt < WAKE_ATTEMPTS; attempt++) {
      await this.write(`\r${CTRL_C}`);
      await new Promise((done) => setTimeout(done, 10 * PIECE_MS));
      this.#heard = "";
      await this.write(`\r${CTRL_A}`);
      if ((await this.#readUntil(BANNER, WAKE_MS)) !== undefined) return;
    }
    throw new Trouble("noMicroPython");
  }

  /** @param {string} ending */
  async #expect(ending) {
    const text = await this.#readUntil(ending, REPLY_MS);
    if (text === undefined) throw new Trouble("unplugged");
    return text;
  }

  /**
   * Take and return what the board says before an ending, or return undefined if that does not come in time.
   * @param {string} ending
   * @param {number} ms
   */
  async #readUntil(ending, ms) {
    if (!(await this.#hears(ending, ms))) return undefined;
    const at = this.#heard.indexOf(ending);
    const text = this.#heard.slice(0, at);
    this.#heard = this.#heard.slice(at + ending.length);
    return text;
  }

  /**
   * @param {string} text
   * @param {number} ms
   * @returns {Promise<boolean>}
   */
  #hears(text, ms) {
    return new Promise((done, fail) => {
      const timer = setTimeout(() => done(false), ms);
      this.#onNews = () => {
        if (this.#heard.includes(text)) done(true);
        else if (this.#isLost) fail(new Trouble("unplugged"));
        else return;
        clearTimeout(timer);
      };
      this.#onNews();
    });
  }

  async #listen() {
    const decoder = new TextDecoder();
    const next = () =>
      this.#reader.read().then(
        ({ value }) => value,
        () => undefined,
      );
    for (let bytes = await next(); bytes; bytes = await next()) {
      this.#heard += decoder.decode(bytes, { stream: true });
      this.#onNews();
    }
    this.#lose();
  }

  #lose() {
    this.#isLost = true;
    this.#onNews();
  }
}

/** @param {string} text */
function lastLine(text) {
  return text.trim().split("\n").at(-1) ?? "";
}
