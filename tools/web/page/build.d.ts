// The types of build.js, which tools/web/site.py writes.

export interface Board {
  name: string;
  product: string;
  width: number;
  height: number;
  keys: string[];
  hasLed: boolean;
  hasBuzzer: boolean;
  usesRadioPins: boolean;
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
  fewestPlayers: number;
  mostPlayers: number;
  /** The values of each option, its default first. */
  options: number[][];
}

/** The path and length of each file in firmware.bin. */
export const PROGRAM: [string, number][];
export const DATA_FOLDER: string;
export const BOARDS: Board[];
/** The board whose wiring suits a build from loose parts. */
export const LOOSE_PARTS: string;
export const GAMES: Game[];
export const LANGUAGES: string[];
export const LAST_DEAL: number;
/** A seat is 0 for a person, or a computer's level. */
export const LEVELS: { usual: number; highest: number };
/** The scripts that `shortfuse flash` runs on a board. */
export const ON_BOARD: { calm: string; facts: string; agent: string };
export const SAVES: { version: number; mostFiles: number; mostBytes: number; mostArchiveBytes: number };
