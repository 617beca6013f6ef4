// The menu's section on building a console: its parts, its three buttons, and the ways without Web Serial.

import { Refusal } from "../archive.js";
import { BOARDS, LOOSE_PARTS } from "../build.js";
import { element, make, onClick } from "../elements.js";
import { copy } from "../notices.js";
import { say } from "../words.js";
import { fetchSaves, install, runJob, sendSaves } from "./jobs.js";
import { Trouble } from "./link.js";

/** @import { Board } from "../build.js" */
/** @import { Handheld } from "../handheld.js" */
/** @import { Job } from "./jobs.js" */

const RASPBERRY_PI = 0x2e8a;
const buttons = element("serial", HTMLFieldSetElement);
const progress = element("serial-progress", HTMLProgressElement);
const status = element("serial-status", HTMLElement);
const command = element("mip", HTMLElement);

/** @param {Handheld} handheld */
export function setUpPico(handheld) {
  const hasSerial = "serial" in navigator;
  buttons.hidden = !hasSerial;
  element("no-serial", HTMLElement).hidden = hasSerial;
  element("without-serial", HTMLDetailsElement).open = !hasSerial;
  onClick("install-game", () => run(install(handheld, element("change-board", HTMLInputElement).checked)));
  onClick("send-saves", () => run(sendSaves(handheld)));
  onClick("fetch-saves", () => run(fetchSaves(handheld)));
  onClick("copy-mip", () => copy(command.textContent));
  addEventListener("beforeunload", (event) => buttons.disabled && event.preventDefault());
}

/** @param {Board} board */
export function describePico({ name, product, images }) {
  element("part-board", HTMLElement).textContent = say("partBoard", product);
  element("wiring", HTMLImageElement).src = `pico/${name}/wiring.svg`;
  const alike = BOARDS.find((board) => board.name === LOOSE_PARTS)?.product ?? LOOSE_PARTS;
  element("loose-parts", HTMLElement).textContent = say("looseParts", alike);
  element("loose-wiring", HTMLImageElement).src = `pico/${LOOSE_PARTS}/wiring.svg`;
  const [prepare, game] = ["shortfuse_prepare.py", "package.json"].map((file) =>
    forAnyShell(`pico/${name}/${file}`),
  );
  command.textContent =
    `mpremote mip install --target . ${prepare} + exec "import shortfuse_prepare" + ` +
    `soft-reset + mip install --target . ${game}`;
  const links = Object.entries(images).map(([pico, href]) =>
    make("a", { className: "button", href, download: "" }, `${pico} (.uf2)`),
  );
  element("images", HTMLElement).replaceChildren(...links);
  element("drag-and-drop", HTMLElement).hidden = !links.length;
}

/** @param {Job} job */
async function run(job) {
  const request = navigator.serial.requestPort({ filters: [{ usbVendorId: RASPBERRY_PI }] });
  const port = await request.catch(() => undefined);
  status.textContent = say(port ? "working" : "noPort");
  if (!port) return;
  buttons.disabled = true;
  progress.hidden = false;
  progress.removeAttribute("value");
  try {
    status.textContent = await runJob(port, job, (share) => (progress.value = share));
  } catch (error) {
    status.textContent = explain(error);
  }
  buttons.disabled = false;
  progress.hidden = true;
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Trouble) return say(error.word, ...error.values);
  if (error instanceof Refusal) return say("notFromPico", error.message);
  return say("boardFailed", String(error));
}

/** @param {string} path */
function forAnyShell(path) {
  const address = new URL(path, location.href).href;
  return address.replace(/[^\w:/.%[\]-]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
}
