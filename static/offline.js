// Keep the site for offline use, say how far that is true, and offer a new release when one is here.
(() => {
  "use strict";
  const LULL = 3000; // before the readers are fetched, so that the first answer has the network
  const $ = (id) => document.getElementById(id);
  const optional = () => caches.open(`wordsearch ${new URL(".", location)} optional`);
  let readers; // their names, once the rest of the site is kept

  async function absent() {
    const { lang } = document.documentElement; // whose puzzles the user is likely to bring
    const wanted = lang === "en" ? readers : [`${lang}.bin`, `prose_${lang}.bin`, ...readers];
    const kept = await Promise.all(wanted.map((name) => caches.match(host.address(name))));
    return wanted.filter((_, at) => !kept[at]);
  }

  async function report() {
    const lacksReaders = (await absent()).length > 0;
    host.show($("offline"), () =>
      lacksReaders
        ? host.tr("Text works offline now. A first picture or PDF needs a connection.")
        : host.tr("Works offline now, but for a first Office file, HEIC photo, saved PDF, Strands or other language."),
    );
    $("offline").hidden = false;
  }

  async function fetchReaders() {
    if (navigator.connection?.saveData || !navigator.onLine) return;
    try {
      for (const name of await absent()) await host.fetchFile(name, "low");
    } catch {} // the footer says what is so, and a picture will ask again
  }

  host.keepOffline = async (release, names) => {
    host.lock(`release ${release}`, { mode: "shared" }); // so that its files outlive an update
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
      if (!(await caches.match("./"))) return;
      readers = names;
      await report();
      setTimeout(fetchReaders, LULL);
      addEventListener("online", fetchReaders);
    } catch {} // as in some private windows; the page works without it
  };
  $("reload").onclick = () => location.reload();

  // An optional file is kept once it has been fetched.
  host.kept = async (url) => {
    try {
      return await (await (await optional()).match(url))?.blob();
    } catch {}
  };
  host.keep = async (url, content) => {
    try {
      const cache = await optional();
      if (!(await cache.match(url))) await cache.put(url, new Response(content));
      if (readers) await report();
    } catch {}
  };
})();
