// The menu's two buttons that download the saves as one file, and load such a file.

import { pack, Refusal, unpack } from "./archive.js";
import { element, make, onClick } from "./elements.js";
import { brief, notify } from "./notices.js";
import { say } from "./words.js";

/** @import { Files } from "./data-folder.js" */
/** @import { Handheld } from "./handheld.js" */

/** @param {Handheld} handheld */
export function setUpSaveFiles(handheld) {
  const chooser = element("save-file", HTMLInputElement);
  onClick("download", () => download(handheld));
  onClick("load", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file) await load(handheld, file);
    chooser.value = ""; // so that the same file can be chosen again
  });
}

/** @param {Handheld} handheld */
async function download(handheld) {
  const files = handheld.files();
  if (files.size) await saveAsFile(files, "shortfuse-saves.zip");
  else notify("menu", say("nothingSaved"));
}

/**
 * @param {Files} files
 * @param {string} name
 */
export async function saveAsFile(files, name) {
  make("a", { href: URL.createObjectURL(await pack(files)), download: name }).click();
}

/**
 * @param {Handheld} handheld
 * @param {Files} files
 */
export function replaceSaves(handheld, files) {
  if (!handheld.replaceFiles(files)) throw new Refusal(say("noRoom"));
}

/**
 * @param {Handheld} handheld
 * @param {File} file
 */
async function load(handheld, file) {
  const name = brief(file.name);
  try {
    const files = await unpack(file);
    if (handheld.files().size && !confirm(say("replace", name))) return;
    replaceSaves(handheld, files);
    notify("menu", say("loaded", name));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("menu", say("refused", name, error.message));
  }
}
