// What the browser keeps between visits. The saves are one value, so they are always replaced whole.

import { fromBase64, toBase64 } from "./bytes.js";

/** @import { Files } from "./data-folder.js" */
/** @typedef {"kept" | "full" | "blocked" | "overtaken"} Outcome */

const SAVES = "shortfuse.saves";

export class StoredSaves {
  /**
   * The value that this tab last read or wrote. Any other there is another tab's work.
   * @type {string | null}
   */
  #known = null;

  /** @returns {{ files: Files, trouble?: "blocked" | "damaged" }} */
  load() {
    try {
      this.#known = localStorage.getItem(SAVES);
    } catch {
      return { files: new Map(), trouble: "blocked" };
    }
    try {
      return { files: decode(this.#known ?? "{}") };
    } catch {
      remember("damaged-saves", this.#known ?? "");
      return { files: new Map(), trouble: "damaged" };
    }
  }

  /**
   * @param {Files} files
   * @returns {Outcome}
   */
  keep(files) {
    if (this.isOvertaken()) return "overtaken";
    const value = encode(files);
    try {
      localStorage.setItem(SAVES, value);
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    this.#known = value;
    return "kept";
  }

  isOvertaken() {
    const stored = recall("saves");
    return stored !== null && stored !== this.#known;
  }
}

/** Ask that the saves outlast a full disk. Only once, as Firefox puts the question to the player. */
export function askToLast() {
  if (!isSecureContext || recall("asked-to-last")) return;
  remember("asked-to-last", "true");
  void navigator.storage.persist();
}

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`shortfuse.${name}`);
  } catch {
    return null;
  }
}

/**
 * Keep a preference, if the browser allows it.
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`shortfuse.${name}`, value);
  } catch {
    // The player hears of this when a save fails.
  }
}

/** @param {Files} files */
function encode(files) {
  return JSON.stringify(Object.fromEntries([...files].map(([name, content]) => [name, toBase64(content)])));
}

/**
 * @param {string} value
 * @returns {Files}
 */
function decode(value) {
  const entries = Object.entries(JSON.parse(value));
  return new Map(entries.map(([name, text]) => [name, fromBase64(text)]));
}
