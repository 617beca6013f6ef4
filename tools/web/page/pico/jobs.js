// What the page does to a board: install the game, and move the saves either way.

import { checkSaves } from "../archive.js";
import { DATA_FOLDER, ON_BOARD } from "../build.js";
import { replaceSaves, saveAsFile } from "../save-files.js";
import { say } from "../words.js";
import { Agent } from "./agent.js";
import { filesAsBefore, filesFor } from "./game-files.js";
import { Link, Trouble } from "./link.js";

/** @import { Handheld } from "../handheld.js" */
/** @import { Word } from "../words.js" */

/**
 * @typedef {object} Connection
 * @property {Link} link
 * @property {Agent} agent
 * @property {{ machine: string, version: number[], unfit: string }} firmware
 * @property {(share: number) => void} onProgress
 */
/** @typedef {(connection: Connection) => Promise<string>} Job it returns what to tell the player */

/** @type {Record<string, Word>} */
const UNFIT = {
  "not-micropython": "noMicroPython",
  "not-pico": "notPico",
  old: "oldMicroPython",
  "risc-v": "riscV",
  newer: "newMicroPython",
};
/** @type {Record<string, Word | undefined>} */
const NOTES = { "kept-main": "keptMain", "kept-edited": "keptMain", "put-aside": "putAside" };

/**
 * Stop the board's program for the length of a job, and start it again afterwards.
 * @param {SerialPort} port
 * @param {Job} job
 * @param {(share: number) => void} onProgress
 */
export async function runJob(port, job, onProgress) {
  await port
    .open({ baudRate: 115_200, bufferSize: 8192 })
    .catch(() => Promise.reject(new Trouble("portBusy")));
  const link = new Link(port);
  try {
    await link.takeControl();
    const firmware = await link.evaluate(ON_BOARD.facts);
    const said = await job({ link, agent: new Agent(link), firmware, onProgress }).catch(async (error) => {
      if (error.word !== "unplugged") await link.restart();
      throw error;
    });
    const failure = await link.restart();
    return failure ? `${said} ${say("startFailed", failure)}` : said;
  } finally {
    await link.close();
  }
}

/**
 * @param {Handheld} handheld
 * @param {boolean} changesBoard whether the page's board is to replace the one that the Pico was set up as
 * @returns {Job}
 */
export function install({ board }, changesBoard) {
  return async ({ link, agent, firmware, onProgress }) => {
    if (firmware.unfit) throw new Trouble(UNFIT[firmware.unfit], firmware.version.join("."));
    await agent.start();
    const before = changesBoard ? undefined : await filesAsBefore(agent);
    if (!before && board.usesRadioPins && firmware.machine.split(" ").includes("W"))
      throw new Trouble("radioPins", board.product);
    const { product, files } = before ?? { product: board.product, files: await filesFor(board) };
    const notes = await agent.deliver("install", files, onProgress);
    const told = notes.flatMap(([kind, ...values]) => (NOTES[kind] ? say(NOTES[kind], ...values) : []));
    return [say("installed", product), ...told, link.isBootAtFault ? say("bootAtFault") : ""]
      .join(" ")
      .trim();
  };
}

/**
 * @param {Handheld} handheld
 * @returns {Job}
 */
export function fetchSaves(handheld) {
  return async ({ agent }) => {
    await agent.start();
    const files = await agent.readFolder(DATA_FOLDER);
    checkSaves(files);
    const present = handheld.files();
    if (present.size && !confirm(say("replaceFromPico"))) return "";
    if (present.size) await saveAsFile(present, "shortfuse-saves-replaced.zip");
    replaceSaves(handheld, files);
    return say("fetched");
  };
}

/**
 * @param {Handheld} handheld
 * @returns {Job}
 */
export function sendSaves(handheld) {
  return async ({ agent, onProgress }) => {
    const files = handheld.files();
    if (!files.size) return say("nothingSaved");
    await agent.start();
    const present = await agent.readFolder(DATA_FOLDER);
    if (present.size && !confirm(say("replaceOnPico"))) return "";
    if (present.size) await saveAsFile(present, "shortfuse-saves-replaced.zip");
    await agent.deliver("restore", files, onProgress);
    return say("sent");
  };
}
