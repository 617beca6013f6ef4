// Where the page starts.

import { element } from "./elements.js";
import { listenToGamepads } from "./gamepad.js";
import { Handheld, reportFailure } from "./handheld.js";
import { listenToKeyboard } from "./keyboard.js";
import { readLink } from "./links.js";
import { setUpMenu } from "./menu.js";
import { notify } from "./notices.js";
import { keepForOffline, listenForInstallOffer } from "./offline.js";
import { startRuntime } from "./runtime.js";
import { listenToTouch } from "./touch.js";
import { browserLanguage, speak } from "./words.js";

const runtime = startRuntime();
speak(browserLanguage());
listenForInstallOffer();
const handheld = new Handheld();

try {
  handheld.start(await runtime);
  listenToTouch(handheld.keys);
  listenToKeyboard(handheld);
  listenToGamepads(handheld.keys);
  setUpMenu(handheld);
  followLink();
} catch (error) {
  reportFailure(error);
}
element("loading", HTMLElement).remove();
void keepForOffline();

function followLink() {
  const route = readLink(new URLSearchParams(location.search));
  if (!route) return;
  history.replaceState(null, "", location.pathname); // or a reload would start the deal again
  if (typeof route === "string") notify("link", route);
  else handheld.goTo(route);
}
