// MicroPython's memory as typed arrays, and the arithmetic in which viper differs from JavaScript.

/** @import { Emscripten } from "./micropython.js" */

export let bytes = new Uint8Array();
export let halves = new Uint16Array();
export let words = new Int32Array();
/** @type {Emscripten} */
let runtime;

/** @param {Emscripten} module */
export function attach(module) {
  runtime = module;
}

/** Call this on each entry from Python: the arrays go stale when the memory grows. */
export function refresh() {
  if (bytes !== runtime.HEAPU8) {
    bytes = runtime.HEAPU8;
    halves = new Uint16Array(bytes.buffer);
    words = new Int32Array(bytes.buffer);
  }
}

/**
 * Put constant bytes in the memory for good, and return their address.
 * @param {number[]} content
 */
export function place(content) {
  const address = runtime._malloc(content.length);
  runtime.HEAPU8.set(content, address);
  return address;
}

/** @typedef {(left: number, right: number) => number} Operator */

/** @type {Operator} */
export const divide = (left, right) => Math.floor(left / right) | 0;
/** @type {Operator} */
export const modulo = (left, right) => (left - Math.imul(divide(left, right), right)) | 0;
/** @type {Operator} */
export const shiftLeft = (left, right) => (right > 31 ? 0 : left << right);
/** @type {Operator} */
export const shiftRight = (left, right) => left >> (right > 31 ? 31 : right);
