// The files that a board is to hold, from the site's pico/ folder.

import { BOARDS } from "../build.js";
import { sha256 } from "../bytes.js";
import { Trouble } from "./link.js";

/** @import { Board } from "../build.js" */
/** @import { Files } from "../data-folder.js" */
/** @import { Agent } from "./agent.js" */

const WIRING = "shortfuse/board.json";
const RESCUE = "shortfuse/rescue.py"; // which holds the wiring too
const MANIFEST = "shortfuse/installed.json";

/**
 * Return the files for the board that a Pico was set up as, with any wiring of its own, if it was set up.
 * @param {Agent} agent
 */
export async function filesAsBefore(agent) {
  const wiring = await agent.read(`/${WIRING}`);
  const before = parse(wiring);
  if (!before?.name) return undefined;
  const preset = BOARDS.find(({ name }) => name === before.name);
  if (!preset && !("setup" in before)) throw new Trouble("oldWiring");
  const alike = preset ?? BOARDS.find(({ width }) => width === before.width) ?? BOARDS[0]; // for art of its size
  const files = await filesFor(alike);
  if (!preset || ("setup" in before && before.spi_mhz !== parse(files.get(WIRING)).spi_mhz)) {
    const manifest = parse(files.get(MANIFEST));
    const rescue = await agent.read(`/${RESCUE}`);
    for (const [path, content] of new Map([
      [WIRING, wiring],
      [RESCUE, rescue],
    ])) {
      if (!content.length) continue;
      files.set(path, content);
      manifest.files[path] = (await sha256(content)).slice(0, manifest.files[path].length);
    }
    files.set(MANIFEST, new TextEncoder().encode(JSON.stringify(manifest)));
  }
  return { product: String(before.product ?? before.name), files };
}

/**
 * @param {Board} board
 * @returns {Promise<Files>}
 */
export async function filesFor({ name }) {
  const folder = `pico/${name}/`;
  /** @type {{ urls: [string, string][] }} */
  const { urls } = await (await download(`${folder}package.json`)).json();
  const entries = urls.map(async ([path, address]) => {
    let content = new Uint8Array(await (await download(folder + address)).arrayBuffer());
    if (path.endsWith(".py")) content = content.filter((byte) => byte !== 13); // a host may change line endings
    if (!address.includes((await sha256(content)).slice(0, 16))) throw new Trouble("notFetched");
    return /** @type {const} */ ([path, content]);
  });
  return new Map(await Promise.all(entries));
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address, { cache: "no-cache" }).catch(() => undefined);
  if (!response?.ok) throw new Trouble("notFetched");
  return response;
}

/**
 * Return undefined for a damaged file.
 * @param {Uint8Array | undefined} content
 */
function parse(content) {
  try {
    return JSON.parse(new TextDecoder().decode(content));
  } catch {
    return undefined;
  }
}
