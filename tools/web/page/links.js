// Links to a game (?game=boom), a deal (&deal=42&seats=0-2-2&options=3-0-3) or a puzzle (?puzzle=explosiv-17).

import { GAMES, LAST_DEAL, LEVELS } from "./build.js";
import { brief } from "./notices.js";
import { say } from "./words.js";

/** @import { Game } from "./build.js" */
/** @typedef {{ kind: "deal", game: string, number: number, seats: number[], options: number[] }} Deal */
/** @typedef {{ kind: "puzzle", game: string, number: number }} Puzzle */
/** @typedef {Deal | Puzzle | { kind: "game", game: string }} Route */

const DAY_MS = 86_400_000;
const GOLDEN_SHARE = 0.382; // steps of this much of a list never stay long in one part of it
const USUAL_PLAYERS = 3;

/**
 * Return where a link leads, or what is wrong with it, or undefined if it names nothing.
 * @param {URLSearchParams} query
 * @returns {Route | string | undefined}
 */
export function readLink(query) {
  const names = ["puzzle", "game", "deal", "seats", "options"];
  const [puzzle, game, deal, seats, options] = names.map((name) => query.get(name)?.trim());
  if (puzzle !== undefined) return readPuzzle(puzzle);
  if (!game) return deal === undefined ? undefined : say("noGame");
  const found = findGame(game);
  if (!found) return say("noSuchGame", brief(game));
  if (!deal) return { kind: "game", game: found.name };
  if (!/^\d+$/.test(deal) || Number(deal) > LAST_DEAL) return say("noSuchDeal", brief(deal), LAST_DEAL);
  const route = usualDeal(found.name, Number(deal));
  if (seats) route.seats = numbersIn(seats);
  if (options) route.options = [...numbersIn(options), ...route.options.slice(numbersIn(options).length)];
  return isPossible(found, route)
    ? route
    : say("noSuchSetUp", brief(`${seats ?? ""} ${options ?? ""}`.trim()));
}

/**
 * Return a deal with the set-up that a link stands for when it gives none. It is the same for everyone.
 * @param {string} name of a game that is here
 * @param {number} number
 * @returns {Deal}
 */
export function usualDeal(name, number) {
  const game = /** @type {Game} */ (findGame(name));
  const length = Math.min(Math.max(USUAL_PLAYERS, game.fewestPlayers), game.mostPlayers);
  const seats = Array.from({ length }, (_, seat) => (seat ? LEVELS.usual : 0));
  return { kind: "deal", game: name, number, seats, options: game.options.map(([first]) => first) };
}

/** @param {Deal | Puzzle} route */
export function linkTo(route) {
  const link = new URL(location.pathname, location.href);
  if (route.kind === "puzzle") {
    link.search = `puzzle=${route.game}-${route.number}`;
  } else {
    link.search = `game=${route.game}&deal=${route.number}&seats=${route.seats.join("-")}`;
    if (route.options.length) link.search += `&options=${route.options.join("-")}`;
  }
  return link.href;
}

/**
 * Return the same puzzle for everyone whose calendar shows this day, if any game has puzzles.
 * @param {Date} date
 * @returns {Puzzle | undefined}
 */
export function puzzleOfTheDay(date) {
  const games = GAMES.filter(({ puzzles }) => puzzles);
  if (!games.length) return undefined;
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  const { name, puzzles } = games[day % games.length];
  // With no factor in common, every puzzle comes once before any comes twice.
  let stride = Math.ceil(GOLDEN_SHARE * puzzles);
  while (commonFactor(stride, puzzles) > 1) stride++;
  return { kind: "puzzle", game: name, number: ((Math.floor(day / games.length) * stride) % puzzles) + 1 };
}

/**
 * @param {string} text
 * @returns {Puzzle | string}
 */
function readPuzzle(text) {
  const [, name = "", digits] = /^(.+)-(\d+)$/.exec(text) ?? [];
  const found = findGame(name);
  const number = Number(digits);
  if (!found || number < 1 || number > found.puzzles) return say("noSuchPuzzle", brief(text));
  return { kind: "puzzle", game: found.name, number };
}

/** @param {string} text */
function numbersIn(text) {
  return text.split("-").map((digits) => (/^\d+$/.test(digits) ? Number(digits) : NaN));
}

/**
 * @param {Game} game
 * @param {Deal} deal
 */
function isPossible(game, { seats, options }) {
  const hasRoom = game.fewestPlayers <= seats.length && seats.length <= game.mostPlayers;
  const hasOptions = options.every((value, index) => game.options[index]?.includes(value));
  return hasRoom && hasOptions && seats.every((level) => level <= LEVELS.highest);
}

/** @type {(one: number, other: number) => number} */
const commonFactor = (one, other) => (other ? commonFactor(other, one % other) : one);

/** @param {string} name */
function findGame(name) {
  return GAMES.find((game) => game.name === name.toLowerCase());
}
