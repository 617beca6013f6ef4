// Starts MicroPython, with the firmware in its file system and the translated viper functions at hand.

import { PROGRAM } from "./build.js";
import { link } from "./kernels.js";
import { attach, refresh } from "./memory.js";
import { loadMicroPython } from "./micropython.js";

const HEAP_BYTES = 4 * 2 ** 20;

export async function startRuntime() {
  const [python, program] = await Promise.all([loadMicroPython({ heapsize: HEAP_BYTES }), fetchProgram()]);
  let at = 0;
  for (const [path, length] of PROGRAM) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, program.subarray(at, (at += length)));
  }
  attach(python._module);
  const kernels = Object.entries(link()).map(([name, kernel]) => [
    name,
    (/** @type {number[]} */ ...values) => {
      refresh();
      return kernel(...values);
    },
  ]);
  python.registerJsModule("kernels", Object.fromEntries(kernels));
  return python;
}

async function fetchProgram() {
  const response = await fetch(new URL("firmware.bin", import.meta.url));
  if (!response.ok) throw new Error(`firmware.bin: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
