// The menu's two buttons that download the saves as one file, and load such a file.

import { pack, Refusal, unpack } from "./archive.js";
import { element, make, onClick } from "./elements.js";
import { brief, notify } from "./notices.js";
import { say } from "./words.js";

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
  if (!files.size) {
    notify("menu", say("nothingSaved"));
    return;
  }
  const href = URL.createObjectURL(await pack(files));
  make("a", { href, download: "shortfuse-saves.zip" }).click();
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
    if (!handheld.replaceFiles(files)) throw new Refusal(say("noRoom"));
    notify("menu", say("loaded", name));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("menu", say("refused", name, error.message));
  }
}
