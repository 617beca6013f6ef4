// A board's files, through tools/device/onboard/agent.py. All decisions are made there, as for `shortfuse flash`.

import { ON_BOARD } from "../build.js";
import { fromBase64, sha256, toBase64 } from "../bytes.js";
import { Trouble } from "./link.js";

/** @import { Files } from "../data-folder.js" */
/** @import { Link } from "./link.js" */

const CHUNK = 3072;
const MOST_ROUNDS = 8;
const FOLDER = -1;
const NO_SUCH_FILE = 2;
const NO_SPACE = 28;

export class Agent {
  #link;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
  }

  async start() {
    await this.#link.start(ON_BOARD.agent);
    await this.#link.readReply();
  }

  /**
   * Send files for as long as the board asks for them. Return its notes on what it did.
   * @param {string} verb
   * @param {Files} files
   * @param {(share: number) => void} onProgress
   */
  async deliver(verb, files, onProgress) {
    const listing = await Promise.all(
      [...files].map(async ([path, all]) => [path, all.length, await sha256(all)]),
    );
    const total = [...files.values()].reduce((sum, content) => sum + content.length, 0);
    let sent = 0;
    /** @type {[string, ...(string | number)[]][]} */
    const notes = [];
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const step = await this.#ask([verb, listing]);
      notes.push(...(step.notes ?? []));
      if (step.next === "done") return notes;
      if (step.next === "full") throw new Trouble("boardFull", step.needed_kb, step.free_kb);
      if (step.next === "blocked") throw new Trouble("inTheWay", step.path);
      if (step.next === "outdated") throw new Trouble("updateFirst");
      if (step.next === "reset") {
        await this.#link.takeControl();
        await this.start();
      } else {
        for (const [index, path] of step.paths.entries()) {
          await this.#write(path, files.get(step.names?.[index] ?? path) ?? new Uint8Array(), (count) =>
            onProgress((sent += count) / total),
          );
        }
      }
    }
    throw new Trouble("garbled");
  }

  /**
   * Return all the files below a folder, which need not exist.
   * @param {string} folder
   * @returns {Promise<Files>}
   */
  async readFolder(folder) {
    /** @type {Files} */
    const files = new Map();
    for (const [name, size] of (await this.#ask(["entries", folder])) ?? []) {
      const path = `${folder}/${name}`;
      if (size !== FOLDER) files.set(name, await this.read(path));
      else for (const [below, content] of await this.readFolder(path)) files.set(`${name}/${below}`, content);
    }
    return files;
  }

  /**
   * Return a file, or nothing if it is missing.
   * @param {string} path
   */
  async read(path) {
    const digest = await this.#ask(["digest", path]);
    if (!digest) return new Uint8Array();
    const chunks = [];
    do chunks.push(fromBase64(await this.#ask(["read", path, CHUNK * chunks.length])));
    while (chunks.at(-1)?.length === CHUNK);
    const content = new Uint8Array(await new Blob(chunks).arrayBuffer());
    if ((await sha256(content)) !== digest) throw new Trouble("garbled");
    return content;
  }

  /**
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer>} content
   * @param {(count: number) => void} onSent
   */
  async #write(path, content, onSent) {
    await this.#ask(["create", path, content.length]);
    for (let at = 0; at < content.length; at += CHUNK) {
      const chunk = content.subarray(at, at + CHUNK);
      const encoded = toBase64(chunk);
      await this.#ask(["write", encoded.length], encoded);
      onSent(chunk.length);
    }
    if (!(await this.#ask(["close", await sha256(content)]))) throw new Trouble("garbled");
  }

  /**
   * @param {unknown[]} request
   * @returns {Promise<any>} undefined for a file that is not there
   */
  async #ask(request, payload = "") {
    await this.#link.write(`${JSON.stringify(request)}\n${payload}`);
    const { result, errno } = JSON.parse(await this.#link.readReply());
    const isMissing = errno === NO_SUCH_FILE && ["entries", "digest"].includes(String(request[0]));
    if (errno === NO_SPACE) throw new Trouble("flashFull");
    if (errno && !isMissing) throw new Trouble("boardFailed", `OSError ${errno}`);
    return result;
  }
}
