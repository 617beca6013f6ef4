// Keeps one whole version of the site for use with no network. The build writes RELEASE above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `shortfuse ${scope} `;
const CACHE = PREFIX + RELEASE.version;

// One missing or altered file fails the whole install, and the old version stays.
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address.startsWith(scope) && !address.startsWith(`${scope}pico/`)) {
    event.respondWith(answer(event.request, address === `${scope}index.html` ? scope : address));
  }
});

async function install() {
  // A host may vouch for a broken copy that the browser kept from an upload under way.
  await keepAll("no-cache").catch(() => keepAll("reload"));
  await worker.skipWaiting();
}

/** @param {RequestCache} cache */
async function keepAll(cache) {
  const requests = Object.entries(RELEASE.hashes).map(
    ([path, integrity]) => new Request(path, { integrity, cache }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

/** The version before this one is kept too, as an open page may still ask for its files. */
async function activate() {
  let kept = false;
  for (const name of (await caches.keys()).reverse()) {
    if (!name.startsWith(PREFIX) || name === CACHE) continue;
    if (!kept && (await caches.match(scope, { cacheName: name }))) kept = true;
    else await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} address
 */
async function answer(request, address) {
  const own = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}
