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
  hideKeys: "Hide the keys, and tap the picture",
  more: "Boards, saves and more",
  close: "Close",
  loading: "Lighting the fuse…",
  failed: "Short Fuse cannot run here: {0}",
  reload: "Reload",

  daily: "Puzzle of the day",
  puzzles: "Puzzles",
  puzzlesHelp: "Everyone gets the same one today. Open any other, and you can send a link to that.",
  copyThisPuzzle: "Copy a link to the open puzzle",
  leavePlay: "The clock is running, and this turn or attempt will be lost. Leave it?",
  deal: "Play a numbered deal",
  dealHelp:
    "The link carries the number, and the seats and options of your last set-up, " +
    "so everyone gets the same cards.",
  game: "Game",
  dealNumber: "Deal number",
  play: "Play",
  copyLink: "Copy the link",
  copied: "Copied.",
  copyByHand: "Copy this: {0}",
  noGame: "This link has a deal, but names no game.",
  noSuchGame: "This link names a game that is not here: {0}",
  noSuchPuzzle: "This link names a puzzle that is not here: {0}",
  noSuchDeal: "A deal's number is from 0 to {1}, but this link has: {0}",
  noSuchSetUp: "This link has seats or options that the game does not: {0}",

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
  needsCode: "To play together, this room needs the code that its host's computer shows.",
  enterCode: "Enter it",
  roomAway: "The room is full, or does not answer. Still trying…",

  offline: "Play offline",
  offlineNotYet: "Fetching what is needed to play with no network…",
  offlineReady: "This page now works with no network.",
  offlineFailed: "This copy works only with a network: the browser could not keep all of it.",
  homeScreenHelp:
    "You can add it to your home screen. On an iPhone or iPad that copy starts with no saves: " +
    "download them here first, and load the file there.",
  offlineNeedsHttps: "This copy works only with a network: playing offline needs an https address.",
  offlineNotInRoom:
    "This copy works while its host keeps the room open. Download your saves to take them with you.",
  install: "Install",
  updated: "A new version is ready. It keeps your saves.",

  controls: "Controls",
  tapHelp:
    "Tap or click the picture: once to select, and again to choose. " +
    "The labels along its foot act at once, and a swipe turns a page.",
  keyboardHelp:
    "Keyboard: the arrow keys, A or Enter, B or Esc, X, Y, and Space to press the stick. " +
    "Names and deal numbers can be typed.",
  gamepadHelp: "A gamepad works too. On every board, holding B opens the menu.",

  pico: "Get it on a Pico",
  picoHelp: "This page runs the very firmware of the pocket console. To build one, you need:",
  partPico: "a Raspberry Pi Pico, Pico W or Pico 2 with header pins, unless the board has its own chip",
  partBoard: "the board chosen above: {0}",
  partCable: "a USB cable that carries data",
  wiring: "Which wire goes where",
  wiringPicture: "The Pico's pins, with each wire named",
  looseParts:
    "Or build one from a 240×240 ST7789 panel, six buttons and a piezo, wired like this, " +
    "and choose {0} above.",
  stepMicroPython:
    "A new Pico needs MicroPython first. Download its .uf2 file, " +
    "hold BOOTSEL while you plug the Pico in, and copy the file to the drive that appears. " +
    "On a Pico 2 take the Arm build, not RISC-V.",
  changeMicroPython:
    "If it holds files already, copy them off first: a new MicroPython can damage them, " +
    "above all on a Pico 2.",
  stepInstall:
    "Plug it in, without BOOTSEL, and install the game. An update is the same. Your saves are kept, " +
    "and so is a copy of any main.py of your own.",
  installGame: "Install or update",
  changeBoard: "This Pico was set up for another board: change it to the one chosen above",
  sendSaves: "Send the saves to the Pico",
  fetchSaves: "Take the saves from the Pico",
  noSerial:
    "This browser cannot reach a Pico. Open this page's https address on a computer, in Chrome, " +
    "Edge or a recent Firefox, or use the command below.",
  withoutSerial: "Other ways to install",
  mipHelp:
    "Get mpremote 1.25 or later (pipx install mpremote) and run this command, to install or to update. " +
    "Then unplug the Pico and plug it in again.",
  copyCommand: "Copy the command",
  dragHelp:
    "For a blank Pico only: one file with both MicroPython and the game, to copy to it as in step 1. " +
    "Never update this way: it erases all that the Pico holds, saves included.",
  working: "Working. Leave the Pico plugged in…",
  noPort:
    "No Pico was chosen. If none was listed, check that it has MicroPython, " +
    "and that the cable carries data.",
  portBusy:
    "The Pico's port cannot be opened. Close any other program that uses it, such as Thonny. On Linux, " +
    "join the dialout group.",
  noMicroPython: "No MicroPython answers. Begin with step 1, or plug the Pico in again and retry at once.",
  notPico: "This board is not a Pico, Pico W or Pico 2. Nothing was changed.",
  oldMicroPython: "MicroPython {0} is too old: 1.24 or later is needed. See step 1. Nothing was changed.",
  riscV:
    "This Pico 2 has the RISC-V build of MicroPython, and needs the Arm one. See step 1. " +
    "Nothing was changed.",
  newMicroPython: "MicroPython {0} is too new for this Short Fuse. Nothing was changed.",
  radioPins: "{0} uses pins that belong to this Pico's radio. Choose your board above. Nothing was changed.",
  oldWiring:
    "This Pico has wiring of its own from an early version: update it with shortfuse flash. " +
    "Nothing was changed.",
  notFetched: "The game's files could not be downloaded. Check the network. Nothing was changed.",
  boardFull:
    "The Pico has {1} KB free, and {0} KB are needed. Nothing was changed. Delete files of your own, " +
    "or use shortfuse flash, which can pack older saves.",
  flashFull: "The Pico is full. Delete some files of your own, and try again.",
  inTheWay: "{0} on the Pico is in the way. Move it, and try again. Nothing was changed.",
  garbled: "A file was garbled on its way. Try again, with another cable.",
  unplugged:
    "Contact with the Pico was lost. No file of yours is lost: plug it in, " +
    "and press the same button again.",
  boardFailed: "The Pico reported an error: {0}",
  installed: "Short Fuse is installed, for {0}.",
  keptMain: "Your main.py is kept on the Pico as {0}.",
  putAside: "{0} is now called {1}, as it would have hidden a part of the game.",
  bootAtFault: "But the Pico's boot.py keeps it from starting: mend that file, or move it away.",
  startFailed: "As it started, the Pico said: {0}",
  replaceFromPico: "Replace the saves here with the Pico's? The present ones will be downloaded as a file.",
  replaceOnPico:
    "Replace the Pico's saves with the ones here? Its present ones will be downloaded as a file.",
  updateFirst: "The Pico's Short Fuse is too old for these saves: update it first. Nothing was changed.",
  notFromPico: "The Pico's saves were not taken: {0}. Yours are unchanged.",
  fetched: "The Pico's saves are now here too.",
  sent: "The saves are now on the Pico too.",
  untried: "The firmware is tested on an emulated chip. It has not yet run on a physical board.",

  credits:
    "Explosiv is by Michael Schacht, published by Piatnik. Unstable Explosives is published by FakeName Games, " +
    "and Boom Goes the Dynamite by ok2win. None of them has endorsed this unofficial adaptation.",
  licences: "Licences",
};
