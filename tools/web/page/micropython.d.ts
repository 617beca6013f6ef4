// What the page uses of micropython.js, whose npm package has no types.

export interface FileSystem {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, content: Uint8Array): void;
  write(...values: unknown[]): unknown;
  rename(...values: unknown[]): unknown;
  unlink(...values: unknown[]): unknown;
  rmdir(...values: unknown[]): unknown;
}

export interface Emscripten {
  HEAPU8: Uint8Array<ArrayBuffer>;
  _malloc(length: number): number;
}

export interface MicroPython {
  _module: Emscripten;
  FS: FileSystem;
  registerJsModule(name: string, module: object): void;
  pyimport(name: string): unknown;
}

export function loadMicroPython(options: { heapsize: number }): Promise<MicroPython>;
