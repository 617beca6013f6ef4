// Installing to the home screen, and hearing of a new version.

import { element } from "./elements.js";
import { notify } from "./notices.js";
import { say } from "./words.js";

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
  // Keeps the saves from being evicted when the disk fills.
  addEventListener("appinstalled", () => navigator.storage.persist());
}

export async function keepForOffline() {
  if (!isSecureContext) {
    const help = element("offline-help", HTMLElement);
    help.dataset.word = "offlineNeedsHttps";
    help.textContent = say("offlineNeedsHttps");
    return;
  }
  try {
    const { serviceWorker } = navigator;
    let isKept = Boolean(serviceWorker.controller);
    serviceWorker.addEventListener("controllerchange", () => {
      if (isKept) notify("version", say("updated"), { word: "reload", run: () => location.reload() });
      isKept = true;
    });
    await serviceWorker.register("service-worker.js");
    const registration = await serviceWorker.ready;
    // An installed page may go for weeks without being loaded again.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {}); // it fails with no network
    });
  } catch (error) {
    console.warn("Short Fuse will not work offline:", error);
  }
}
