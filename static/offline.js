// Keep the site for offline use, say so once it is true, and offer a new release when one is here.
host.keepOffline = async (release) => {
  "use strict";
  const $ = (id) => document.getElementById(id);
  host.claim(`release ${release}`, { mode: "shared" }); // so that its files outlive an update
  try {
    const workers = navigator.serviceWorker;
    if (workers.controller) workers.oncontrollerchange = () => ($("update").hidden = false);
    const registration = await workers.register("worker.js");
    const switchOver = () => registration.waiting?.postMessage("switch");
    const watch = () => registration.installing?.addEventListener("statechange", switchOver);
    registration.onupdatefound = watch;
    watch();
    switchOver();
    (await workers.ready).active.postMessage("tidy");
    $("offline").hidden = !(await caches.match("./"));
  } catch {} // as in some private windows; the page works without it
};
document.getElementById("reload").onclick = () => location.reload();

// An optional file is kept once it has been used.
host.keep = async (response) => {
  try {
    const cache = await caches.open(`wordsearch ${new URL(".", location)} optional`);
    if (!(await cache.match(response.url))) await cache.put(response.url, response);
  } catch {}
};
