// Bytes as text, and their hashes.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {Uint8Array} content */
export function toBase64(content) {
  return btoa(Array.from(content, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/** @param {Uint8Array} content */
export function toHex(content) {
  return Array.from(content, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} text */
export function fromHex(text) {
  return Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** @param {Bytes} content */
export async function sha256(content) {
  return toHex(new Uint8Array(await crypto.subtle.digest("SHA-256", content)));
}
