// The sheet behind the menu button. The game is suspended while it is open.

import { BOARDS } from "./build.js";
import { element, make, onClick } from "./elements.js";
import { dismiss } from "./notices.js";
import { describePico, setUpPico } from "./pico/section.js";
import { setUpSaveFiles } from "./save-files.js";
import { describeSharing, setUpSharing } from "./sharing.js";
import { say } from "./words.js";

/** @import { Board } from "./build.js" */
/** @import { Handheld } from "./handheld.js" */

const menu = element("menu", HTMLDialogElement);
const notices = element("notices", HTMLElement);

/** @param {Handheld} handheld */
export function setUpMenu(handheld) {
  const open = () => {
    describeSharing(handheld);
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
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // so that Enter is A
    handheld.attend();
  });

  setUpSharing(handheld, () => menu.close());
  setUpSaveFiles(handheld);
  setUpPico(handheld);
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
