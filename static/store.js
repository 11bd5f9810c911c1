// The drafts, for page/browser/store.py. Every failure is a plain Error, which Python can catch.
host.drafts = (() => {
  "use strict";
  const PATIENCE = 8000; // for a database that neither opens nor fails
  const STORE = "drafts";

  // The database stays at version 1, because a tab of the first release would block any upgrade.
  function open() {
    const opening = idb.openDB(host.name, 1, {
      upgrade: (db) => db.createObjectStore(STORE).createIndex("recent", ["saved", "title"]),
      blocking: (_, __, { target }) => target.close(),
    });
    return Promise.race([opening, new Promise((_, reject) => setTimeout(reject, PATIENCE))]);
  }

  let database;
  const reading = new Set();
  async function using(mode, work, again = true) {
    let transaction;
    try {
      transaction = (await (database ??= open())).transaction(STORE, mode);
      if (mode === "readonly") reading.add(transaction);
      const done = transaction.done.finally(() => reading.delete(transaction));
      done.catch(() => {});
      const result = work(transaction.store);
      if (mode === "readwrite") transaction.commit(); // at once, so that it survives a reload
      return (await Promise.all([result, done]))[0];
    } catch (error) {
      const cause = transaction?.error?.name ?? error?.name;
      if (cause === "QuotaExceededError") throw new Error(cause);
      database = undefined; // it may have been slow to open, or have closed, as in the background on iOS
      if (!again || !error) throw new Error(cause);
      return using(mode, work, false);
    }
  }

  // WebKit freezes a page that is left, and its open transactions would block the next visit.
  addEventListener("pagehide", () => {
    for (const transaction of reading) {
      try {
        transaction.abort();
      } catch {} // it has just finished
    }
    database?.then((db) => db.close(), () => {});
  });

  const tabs = new BroadcastChannel(host.name);
  let news;
  tabs.onmessage = () => {
    clearTimeout(news);
    news = setTimeout(host.take, 200, "storage");
  };
  const read = (work) => using("readonly", work);
  const write = (requests) => using("readwrite", (store) => Promise.all(requests(store))).then(() => tabs.postMessage(""));

  // Firefox asks the user about this, so the page does so only when they choose to.
  const keep = document.getElementById("keep");
  navigator.storage?.persisted?.().then((is) => (keep.hidden = is), () => {});
  keep.querySelector("button").onclick = async () => {
    const agreed = await navigator.storage.persist().catch(() => false);
    host.show(keep, () => (agreed ? host.tr("The browser will keep them.") : host.tr("The browser did not agree. Keep a link to what matters.")));
  };

  return {
    get: (key) => read((store) => store.get(key)),
    keys: () => read((store) => store.getAllKeys()),
    missing: (keys) =>
      read(async (store) => {
        const counts = await Promise.all(keys.map((key) => store.count(key)));
        return keys.filter((_, at) => !counts[at]);
      }),
    put: (key, record, files = {}) =>
      write((store) => [
        ...Object.entries(files).map(([name, data]) => store.put({ stored: Date.now(), data }, name)),
        store.put(record, key),
      ]),
    remove: (keys) => write((store) => keys.map((key) => store.delete(key))),
    // The time, key, title and date of each, newest first, without loading their texts.
    list: () =>
      read(async (store) => {
        const rows = [];
        const dates = new Intl.DateTimeFormat(host.speech.locale(), { dateStyle: "medium", timeStyle: "short" });
        for (let at = await store.index("recent").openKeyCursor(null, "prev"); at; at = await at.continue()) {
          rows.push([at.key[0], at.primaryKey, at.key[1], dates.format(at.key[0])]);
        }
        return rows;
      }),
  };
})();
