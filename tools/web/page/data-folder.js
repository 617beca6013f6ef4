// The firmware's data folder, in MicroPython's file system, which lasts only as long as the page.

import { DATA_FOLDER } from "./build.js";

/** @import { FileSystem } from "./micropython.js" */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files by path below the folder */

export class DataFolder {
  /** Whether a file may have changed since this was last cleared. */
  changed = false;
  #system;

  /** @param {FileSystem} system */
  constructor(system) {
    this.#system = system;
    system.mkdirTree(DATA_FOLDER);
    for (const name of /** @type {const} */ (["write", "rename", "unlink", "rmdir"])) {
      const original = system[name];
      system[name] = (...values) => {
        this.changed = true;
        return original(...values);
      };
    }
  }

  /** @returns {Files} */
  read() {
    const files = [...this.#walk(DATA_FOLDER)].filter(({ isFolder }) => !isFolder);
    return new Map(
      files.map(({ path }) => [path.slice(DATA_FOLDER.length + 1), this.#system.readFile(path)]),
    );
  }

  /** @param {Files} files */
  replace(files) {
    for (const { path, isFolder } of [...this.#walk(DATA_FOLDER)]) {
      if (isFolder) this.#system.rmdir(path);
      else this.#system.unlink(path);
    }
    for (const [name, content] of files) {
      const path = `${DATA_FOLDER}/${name}`;
      this.#system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#system.writeFile(path, content);
    }
  }

  /**
   * Yield all that is in a folder, each folder after its contents.
   * @param {string} folder
   * @returns {Generator<{ path: string, isFolder: boolean }>}
   */
  *#walk(folder) {
    for (const name of this.#system.readdir(folder).sort()) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      const isFolder = this.#system.isDir(this.#system.stat(path).mode);
      if (isFolder) yield* this.#walk(path);
      yield { path, isFolder };
    }
  }
}
