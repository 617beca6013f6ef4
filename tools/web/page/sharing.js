// The menu's puzzles and numbered deals: playing one, and copying a link to it.

import { GAMES, LAST_DEAL, LEVELS } from "./build.js";
import { element, onClick } from "./elements.js";
import { linkTo, puzzleOfTheDay, usualDeal } from "./links.js";
import { copy } from "./notices.js";
import { language, write } from "./words.js";

/** @import { Handheld } from "./handheld.js" */

const dealForm = element("deal", HTMLFormElement);
const dealGame = element("deal-game", HTMLSelectElement);
const dealNumber = element("deal-number", HTMLInputElement);

/**
 * @param {Handheld} handheld
 * @param {() => void} closeMenu
 */
export function setUpSharing(handheld, closeMenu) {
  for (const id of ["daily", "puzzles"]) element(id, HTMLElement).hidden = !puzzleOfTheDay(new Date());
  for (const id of ["daily", "play-daily"]) {
    onClick(id, () => {
      const puzzle = puzzleOfTheDay(new Date());
      closeMenu();
      if (puzzle) handheld.goTo(puzzle);
    });
  }
  onClick("copy-puzzle", () => {
    const puzzle = handheld.situation()?.puzzle ?? puzzleOfTheDay(new Date());
    if (puzzle) void copy(linkTo({ ...puzzle, kind: "puzzle" }));
  });

  dealNumber.max = String(LAST_DEAL);
  dealNumber.value = String(1 + Math.floor(9999 * Math.random()));
  dealForm.addEventListener("submit", (event) => {
    event.preventDefault();
    closeMenu();
    handheld.goTo(chosenDeal(handheld));
  });
  onClick("copy-link", () => dealForm.reportValidity() && copy(linkTo(chosenDeal(handheld))));
}

/** @param {Handheld} handheld */
export function describeSharing(handheld) {
  write(element("copy-puzzle", HTMLElement), handheld.situation()?.puzzle ? "copyThisPuzzle" : "copyLink");
  const chosen = dealGame.value;
  const options = GAMES.map(({ name, titles }) => new Option(titles[language], name, false, name === chosen));
  dealGame.replaceChildren(...options);
}

/**
 * Return the form's deal, with the player's last set-up of that game.
 * @param {Handheld} handheld
 */
function chosenDeal(handheld) {
  const deal = {
    ...usualDeal(dealGame.value, dealNumber.valueAsNumber),
    ...handheld.situation()?.setups[dealGame.value],
  };
  // The friend may not have met a rival yet.
  return { ...deal, seats: deal.seats.map((level) => (level > LEVELS.highest ? LEVELS.usual : level)) };
}
