// The sheet behind the menu button. The game is suspended while it is open.

import { BOARDS, GAMES, LAST_DEAL } from "./build.js";
import { element, make, onClick } from "./elements.js";
import { linkToDeal } from "./links.js";
import { dismiss, notify } from "./notices.js";
import { setUpSaveFiles } from "./save-files.js";
import { language, say } from "./words.js";

/** @import { Board } from "./build.js" */
/** @import { Handheld } from "./handheld.js" */
/** @import { Route } from "./links.js" */

const menu = element("menu", HTMLDialogElement);
const notices = element("notices", HTMLElement);
const dealForm = element("deal", HTMLFormElement);
const dealGame = element("deal-game", HTMLSelectElement);
const dealNumber = element("deal-number", HTMLInputElement);

/** @param {Handheld} handheld */
export function setUpMenu(handheld) {
  const open = () => {
    listGames();
    listBoards(handheld);
    describePico(handheld.board);
    menu.showModal();
    menu.append(notices); // all that is outside an open dialog is out of reach
    handheld.attend();
  };
  onClick("more", open);
  onClick("product", () => {
    open();
    element("board-section", HTMLElement).scrollIntoView();
  });
  onClick("close-menu", () => menu.close());
  menu.addEventListener("click", ({ target }) => target === menu && menu.close());
  menu.addEventListener("close", () => {
    dismiss("menu");
    document.body.append(notices);
    handheld.attend();
  });

  dealNumber.max = String(LAST_DEAL);
  dealNumber.value = String(1 + Math.floor(9999 * Math.random()));
  dealForm.addEventListener("submit", (event) => {
    event.preventDefault();
    menu.close();
    handheld.goTo(chosenDeal());
  });
  onClick("copy-link", () => dealForm.reportValidity() && copy(linkToDeal(chosenDeal())));
  setUpSaveFiles(handheld);
}

/** @returns {Route} */
function chosenDeal() {
  return { kind: "deal", game: dealGame.value, number: dealNumber.valueAsNumber };
}

/** @param {string} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link);
    notify("menu", say("copied"));
  } catch {
    notify("menu", say("copyByHand", link));
  }
}

function listGames() {
  const chosen = dealGame.value;
  const options = GAMES.map(({ name, titles }) => new Option(titles[language], name, false, name === chosen));
  dealGame.replaceChildren(...options);
}

/** @param {Handheld} handheld */
function listBoards(handheld) {
  const choices = BOARDS.map((board) => {
    const onchange = () => {
      handheld.setBoard(board);
      describePico(board);
    };
    const radio = make("input", {
      type: "radio",
      name: "board",
      checked: board === handheld.board,
      onchange,
    });
    return make("label", {}, radio, make("b", {}, board.product), make("small", {}, features(board)));
  });
  element("boards", HTMLElement).replaceChildren(...choices);
}

/** @param {Board} board */
function features({ width, height, keys, hasLed, hasBuzzer }) {
  const letters = keys.filter((key) => key.length === 1).map((key) => key.toUpperCase());
  const directions = keys.includes("up") && say(keys.includes("press") ? "stick" : "pad");
  const all = [
    `${width}×${height}`,
    directions,
    letters.join(" "),
    hasLed && say("led"),
    hasBuzzer && say("buzzer"),
  ];
  return all.filter(Boolean).join(" · ");
}

/** @param {Board} board */
function describePico({ name, product, images }) {
  element("part-board", HTMLElement).textContent = say("partBoard", product);
  const address = new URL(`pico/${name}/package.json`, location.href).href;
  const quoted = address.replace(/[^\w:/.%[\]-]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`); // for any shell
  element("mip", HTMLElement).textContent = `pip install mpremote\nmpremote mip install --target / ${quoted}`;
  const links = Object.entries(images).map(([pico, href]) =>
    make("a", { className: "button", href, download: "" }, `${pico} (.uf2)`),
  );
  element("images", HTMLElement).replaceChildren(...links);
  element("drag-and-drop", HTMLElement).hidden = !links.length;
}
