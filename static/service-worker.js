// The service worker: one release, cached whole or not at all. The build fills in RELEASE.
const RELEASE = { name: "", hashes: {} };
const PREFIX = `wordsearch ${registration.scope} `;
const CACHE = PREFIX + RELEASE.name;

async function install() {
  const requests = Object.entries(RELEASE.hashes).map(([path, integrity]) => {
    const named = path.startsWith(RELEASE.name); // such a file never changes
    return new Request(path, { integrity, cache: named ? "default" : "reload" });
  });
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const url = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  return (await caches.match(url, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
// A page asks for the switch once it has loaded all that it needs of the old release.
addEventListener("message", () => skipWaiting());
