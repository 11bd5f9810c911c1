// One release, cached whole or not at all, and each optional file once it has been fetched.
const RELEASE = { name: "", hashes: {}, optional: [] }; // the build fills this in
const PREFIX = `wordsearch ${registration.scope} `;
const CACHE = PREFIX + RELEASE.name;
const OPTIONAL = `${PREFIX}optional`;
const ours = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function install() {
  // A host may add to the page, so it is known by the release that it names and not by its hash.
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE.name)) throw new Error("Another release.");
  const requests = Object.entries(RELEASE.hashes).map(([path, integrity]) => {
    const named = path.startsWith(RELEASE.name); // such a file never changes
    return new Request(path, { integrity, cache: named ? "default" : "reload" });
  });
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  await cache.put("./", page);
}

// Delete what no open tab needs. Each holds a lock that names its release.
async function tidy() {
  if (registration.installing || registration.waiting) return;
  const held = (await navigator.locks.query()).held.map(({ name }) => PREFIX + name.split(" release ")[1]);
  const old = (await ours()).filter((name) => name !== CACHE && name !== OPTIONAL);
  await Promise.all(old.filter((name) => !held.includes(name)).map((name) => caches.delete(name)));
  if (old.some((name) => held.includes(name))) return;
  const optional = await caches.open(OPTIONAL);
  for (const request of await optional.keys()) {
    if (!RELEASE.optional.some((path) => request.url.endsWith(path))) await optional.delete(request);
  }
}

// A port on this computer is lent to one site after another. Leave when another has it.
async function otherSite(request) {
  if (!/^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname)) return null;
  const response = await fetch("./", { cache: "no-store" }).catch(() => null);
  if (!response || (await response.text()).includes("rescue.js")) return null;
  await Promise.all([registration.unregister(), ...(await ours()).map((name) => caches.delete(name))]);
  return fetch(request);
}

async function respond(request) {
  const url = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  const isPage = request.mode === "navigate" && url === registration.scope;
  const found =
    (isPage && (await otherSite(request))) ||
    (await caches.match(url, { cacheName: CACHE })) ||
    (!isPage && (await caches.match(url)));
  return found || fetch(request);
}

// A share is a POST, which must never reach the network. Its fields go to the one page that it
// leads to, and are not kept here. The redirect is so that a reload does not post it again.
async function receive(event) {
  const fields = await event.request.formData().catch(() => new FormData());
  const share = { files: fields.getAll("files"), text: fields.get("text") };
  event.waitUntil(clients.get(event.resultingClientId).then((page) => page?.postMessage(share)));
  return Response.redirect(registration.scope, 303);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim().then(tidy)));
addEventListener("fetch", (event) => event.respondWith(event.request.method === "POST" ? receive(event) : respond(event.request)));
// A page asks for the switch once it has started.
addEventListener("message", (event) => event.waitUntil(event.data === "tidy" ? tidy() : skipWaiting()));
