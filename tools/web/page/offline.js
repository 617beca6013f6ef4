// Installing to the home screen, and hearing of a new version.

import { element } from "./elements.js";
import { notify } from "./notices.js";
import { hasRoom } from "./room.js";
import { say, write } from "./words.js";

/** Call this at once: the browser makes its offer only one time. */
export function listenForInstallOffer() {
  const button = element("install", HTMLButtonElement);
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      /** @type {Event & { prompt: () => void }} */ (offer).prompt();
    };
  });
  // Chromium grants lasting storage to an installed page, though it may have refused before.
  addEventListener("appinstalled", () => navigator.storage.persist());
}

/** The menu promises playing offline only once the whole site has been kept. */
export async function keepForOffline() {
  const help = element("offline-help", HTMLElement);
  if (hasRoom || !isSecureContext) {
    write(help, hasRoom ? "offlineNotInRoom" : "offlineNeedsHttps");
    return;
  }
  try {
    const { serviceWorker } = navigator;
    let isKept = Boolean(serviceWorker.controller);
    serviceWorker.addEventListener("controllerchange", () => {
      if (isKept) notify("version", say("updated"), { word: "reload", run: () => location.reload() });
      isKept = true;
    });
    const { installing, active } = await serviceWorker.register("service-worker.js");
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !active && !isKept) write(help, "offlineFailed");
    });
    const registration = await serviceWorker.ready;
    write(help, "offlineReady");
    element("home-screen-help", HTMLElement).hidden = false;
    // An installed page may go for weeks without being loaded again.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {}); // it fails with no network
    });
  } catch (error) {
    write(help, "offlineFailed");
    console.warn("Short Fuse will not work offline:", error);
  }
}
