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
  const paths = ["./", ...Object.keys(RELEASE.hashes)];
  const responses = await Promise.all(paths.map((path) => fetchWhole(path, cache)));
  const kept = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => kept.put(path, responses[index])));
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchWhole(path, cache) {
  const response = await fetch(path, { cache });
  const copy = response.clone();
  // Hosts add things to a page, so that one has only to lead to this version, and to be all there.
  const isWhole =
    path === "./"
      ? new RegExp(`${RELEASE.folder}/main[^]*id="notices"`).test(await copy.text())
      : (await hash(new Uint8Array(await copy.arrayBuffer()))) === RELEASE.hashes[path];
  if (!isWhole) throw new Error(`${path} is not of this version`);
  return response;
}

/**
 * Carriage returns do not count, as git and FTP add them on the way to a host.
 * @param {Uint8Array<ArrayBuffer>} content
 */
async function hash(content) {
  const digest = await crypto.subtle.digest(
    "SHA-256",
    content.filter((byte) => byte !== 13),
  );
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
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
