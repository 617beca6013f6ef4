export default {
  screen: "The game's screen",
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  press: "Press the stick: confirm",
  confirm: "A: confirm",
  back: "B: back, or hold for the menu",
  xMenu: "X: menu",
  yMenu: "Y: menu",
  previous: "X: previous",
  next: "Y: next",
  mute: "Mute",
  more: "Boards, saves and more",
  close: "Close",
  loading: "Lighting the fuse…",
  failed: "Short Fuse cannot run here: {0}",
  reload: "Reload",

  daily: "Puzzle of the day",
  deal: "Play a numbered deal",
  dealHelp: "The same number gives everyone the same cards. Send the link, and compare your scores.",
  game: "Game",
  dealNumber: "Deal number",
  play: "Play",
  copyLink: "Copy the link",
  copied: "The link is copied.",
  copyByHand: "Copy this link: {0}",
  noSuchGame: "This link names a game that is not here: {0}",
  noSuchPuzzle: "This link names a puzzle that is not here: {0}",
  noSuchDeal: "A deal's number is from 0 to {1}, but this link has: {0}",

  board: "Board",
  boardHelp: "Try the screen and buttons of each before you buy one. Your saves go with you.",
  stick: "stick",
  pad: "pad",
  led: "LED",
  buzzer: "buzzer",

  saves: "Saves",
  savesHelp:
    "They are kept in this browser, which may erase them if you stay away for long. " +
    "One file holds them all, for another browser, the desktop simulator or a Pico.",
  download: "Download the saves",
  load: "Load a file of saves",
  nothingSaved: "Nothing has been saved yet.",
  replace: "Replace the games, statistics and settings here with those in {0}?",
  loaded: "The saves in {0} are loaded.",
  refused: "{0} was not loaded: {1}. Your saves are unchanged.",
  tooLarge: "it holds over {0} files or {1} MB",
  notZip: "it is not a zip file, or it is damaged",
  notSaves: "it holds no saves or settings of Short Fuse",
  badName: "it holds a file with an impossible name, {0}",
  password: "it needs a password",
  newer: "it is from a newer Short Fuse",
  unreadable: "none of its saves or settings can be read",
  noRoom: "this browser has no room for it",
  full: "This browser's storage is full, so nothing new is saved. You can play on, and download your saves.",
  blocked: "This browser blocks storage, so nothing is saved. You can play on, and download your saves.",
  damaged: "The saves that this browser kept cannot be read. Load a file of saves, if you have one.",
  elsewhere: "The game went on in another tab.",
  playHere: "Play here",

  offline: "Play offline",
  offlineHelp:
    "Add Short Fuse to your home screen from the browser's menu, or with Share on an iPhone. " +
    "It then works with no network.",
  offlineNeedsHttps: "This copy works only with a network: playing offline needs an https address.",
  install: "Install",
  updated: "A new version is ready. It keeps your saves.",

  controls: "Controls",
  keyboardHelp: "Keyboard: the arrow keys, A or Enter, B or Esc, X, Y, and Space to press the stick.",
  gamepadHelp: "A gamepad works too. On every board, holding B opens the menu.",

  pico: "Get it on a Pico",
  picoHelp: "This page runs the very firmware of the pocket console. To build one, you need:",
  partPico: "a Raspberry Pi Pico, Pico W or Pico 2 with header pins, unless the board has its own chip",
  partBoard: "the board chosen above: {0}",
  partCable: "a USB cable that carries data",
  dragHelp:
    "Hold BOOTSEL while you plug the Pico in, and copy its file to the drive that appears. " +
    "This erases all that the Pico holds, saves included.",
  mipHelp:
    "With MicroPython 1.24 or later on the Pico, run these commands, then unplug it and plug it in again:",
  mipUpgrade:
    "That replaces any main.py of your own. To upgrade, first remove the old version, which keeps the saves:",
  untried: "The firmware is tested on an emulated chip. It has not yet run on a physical board.",

  credits:
    "Explosiv is by Michael Schacht, published by Piatnik. Unstable Explosives is published by FakeName Games, " +
    "and Boom Goes the Dynamite by ok2win. None of them has endorsed this unofficial adaptation.",
  licences: "Licences",
};
