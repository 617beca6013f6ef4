// The types of build.js, which tools/web/site.py writes.

export interface Board {
  name: string;
  product: string;
  width: number;
  height: number;
  keys: string[];
  hasLed: boolean;
  hasBuzzer: boolean;
  /** The board.json that the firmware is run with. */
  wiring: string;
  /** The drag-and-drop files, by the Pico that each is for. */
  images: Record<string, string>;
}

export interface Game {
  name: string;
  /** By language. */
  titles: Record<string, string>;
  puzzles: number;
}

/** The path and length of each file in firmware.bin. */
export const PROGRAM: [string, number][];
export const DATA_FOLDER: string;
export const BOARDS: Board[];
export const GAMES: Game[];
export const LANGUAGES: string[];
export const LAST_DEAL: number;
export const SAVES: { version: number; mostFiles: number; mostBytes: number; mostArchiveBytes: number };
