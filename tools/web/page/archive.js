// One file of saves: a zip of the data folder's contents. It refuses what tools/files/save_archive.py does.

import { SAVES } from "./build.js";
import { brief } from "./notices.js";
import { say } from "./words.js";

/** @import { Files } from "./data-folder.js" */

const LITTER = /(^|\/)(\.[^/]*|__macosx|thumbs\.db|desktop\.ini)(\/|$)/i;
const ESCAPING = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i;
const POSSIBLE_NAME = /^[^/\0]{1,200}(\/[^/\0]{1,200}){0,8}$/;
const STORED_PATH = /^([a-z][^/]*\.(dat|bak)|\d+\.(page|twin)|(playing|finished)\/[^/]+)$/;
const BOARDS_FOLDER = "shortfuse-data/";

/** Its message says why a file is not taken. */
export class Refusal extends Error {}

/** @param {Files} files */
export async function pack(files) {
  const zip = await library();
  const writer = new zip.ZipWriter(new zip.BlobWriter("application/zip"), { level: 0 });
  for (const [name, content] of files) await writer.add(name, new zip.Uint8ArrayReader(content));
  return writer.close();
}

/** @param {Blob} archive */
export async function unpack(archive) {
  if (archive.size > SAVES.mostArchiveBytes) throw tooLarge();
  const zip = await library();
  let files;
  try {
    files = unwrapped(await read(zip, archive));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(say("notZip"));
  }
  checkSaves(files);
  return files;
}

/** @param {Files} files */
export function checkSaves(files) {
  if (!holdsGameData(files)) throw new Refusal(say("notSaves"));
  const versions = storedFiles(files).map(version);
  if (versions.some((each) => each > SAVES.version)) throw new Refusal(say("newer"));
  if (!versions.some(Boolean)) throw new Refusal(say("unreadable"));
}

/** It is loaded only now, as most visits never need it. */
async function library() {
  const zip = await import("./zip.js");
  zip.configure({ useWebWorkers: false });
  return zip;
}

/**
 * @param {typeof import("./zip.js")} zip
 * @param {Blob} archive
 */
async function read(zip, archive) {
  const reader = new zip.ZipReader(new zip.BlobReader(archive), {
    checkCrc32: true,
    filenameValidation: "tolerant",
  });
  const entries = [];
  let total = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    total += entry.uncompressedSize; // the library stops at an entry that holds more than it claims
    if (entries.push(entry) > SAVES.mostFiles || total > SAVES.mostBytes) throw tooLarge();
  }
  /** @type {Files} */
  const files = new Map();
  for (const entry of entries) {
    const path = entry.filename.replaceAll("\\", "/").replace(/^\.\//, ""); // as PowerShell and tar write them
    if (ESCAPING.test(path)) throw badName(path);
    if (entry.directory || path.endsWith("/") || LITTER.test(path)) continue;
    const clashes = (/** @type {string} */ other) =>
      `${path}/`.startsWith(`${other}/`) || other.startsWith(`${path}/`);
    if (!POSSIBLE_NAME.test(path) || [...files.keys()].some(clashes)) throw badName(path);
    if (entry.encrypted) throw new Refusal(say("password"));
    files.set(path, new Uint8Array(await entry.arrayBuffer()));
  }
  return files;
}

/**
 * A file manager zips a folder together with its own name, and `backup --all` a whole board.
 * @param {Files} files
 * @returns {Files}
 */
function unwrapped(files) {
  const paths = [...files.keys()];
  const top = paths.some((path) => path.startsWith(BOARDS_FOLDER))
    ? BOARDS_FOLDER
    : `${paths[0]?.split("/")[0]}/`;
  const inside = [...files].filter(([path]) => path.startsWith(top));
  const isWrapper = top === BOARDS_FOLDER || (inside.length === files.size && !holdsGameData(files));
  if (!inside.length || !isWrapper) return files;
  return unwrapped(new Map(inside.map(([path, content]) => [path.slice(top.length), content])));
}

/** @param {Files} files */
function holdsGameData(files) {
  return storedFiles(files).length > 0;
}

/** @param {Files} files */
function storedFiles(files) {
  const inPlace = [...files].filter(([path]) => STORED_PATH.test(path)).map(([, content]) => content);
  return inPlace.filter((content) => String.fromCharCode(...content.subarray(0, 4)) === "FUSE");
}

/**
 * Return the format of a stored file, or 0 if its head is damaged. docs/storage.md describes a head.
 * @param {Uint8Array} content
 */
function version(content) {
  const end = 6 + content[4] + 256 * content[5];
  const isWhole =
    end + 4 <= content.length &&
    new DataView(content.buffer).getInt32(end, true) === crc32(content.subarray(0, end));
  return isWhole ? content[6] : 0;
}

/** @param {Uint8Array} content */
function crc32(content) {
  let crc = -1;
  for (const byte of content) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function tooLarge() {
  return new Refusal(say("tooLarge", SAVES.mostFiles, SAVES.mostBytes / 2 ** 20));
}

/** @param {string} path */
function badName(path) {
  return new Refusal(say("badName", brief(path)));
}
