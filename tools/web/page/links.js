// Links to a puzzle (?puzzle=explosiv-17) or a deal (?game=boom&deal=42), and the puzzle of the day.

import { GAMES, LAST_DEAL } from "./build.js";
import { brief } from "./notices.js";
import { say } from "./words.js";

/** @typedef {{ kind: "deal" | "puzzle", game: string, number: number }} Route */

const DAY_MS = 86_400_000;
const STRIDE = 7919; // a prime: it takes every puzzle once before any twice, and mixes the easy with the hard

/**
 * Return where a link leads, or what is wrong with it, or undefined if it names nothing.
 * @param {URLSearchParams} query
 * @returns {Route | string | undefined}
 */
export function readLink(query) {
  const [puzzle, game, deal] = ["puzzle", "game", "deal"].map((name) => query.get(name)?.trim());
  if (puzzle !== undefined) {
    const [, name = "", digits] = /^(.+)-(\d+)$/.exec(puzzle) ?? [];
    const found = findGame(name);
    const number = Number(digits);
    if (!found || number < 1 || number > found.puzzles) return say("noSuchPuzzle", brief(puzzle));
    return { kind: "puzzle", game: found.name, number };
  }
  if (game === undefined && deal === undefined) return undefined;
  const found = findGame(game ?? "");
  if (!found) return say("noSuchGame", brief(game || "?"));
  if (!/^\d+$/.test(deal ?? "") || Number(deal) > LAST_DEAL)
    return say("noSuchDeal", brief(deal || "?"), LAST_DEAL);
  return { kind: "deal", game: found.name, number: Number(deal) };
}

/** @param {Route} route */
export function linkToDeal({ game, number }) {
  return new URL(`?game=${game}&deal=${number}`, location.href).href;
}

/**
 * Return the same puzzle for everyone whose calendar shows this day, if any game has puzzles.
 * @param {Date} date
 * @returns {Route | undefined}
 */
export function puzzleOfTheDay(date) {
  const games = GAMES.filter(({ puzzles }) => puzzles);
  if (!games.length) return undefined;
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  const { name, puzzles } = games[day % games.length];
  return { kind: "puzzle", game: name, number: ((Math.floor(day / games.length) * STRIDE) % puzzles) + 1 };
}

/** @param {string} name */
function findGame(name) {
  return GAMES.find((game) => game.name === name.toLowerCase());
}
