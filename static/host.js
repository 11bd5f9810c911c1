// What page/browser.py asks of the browser. All of it survives site data being blocked.
window.host = (() => {
  "use strict";
  const NAME = `wordsearch ${new URL(".", location).pathname}`;

  function setting(key, area = "localStorage") {
    const safely = (use) => {
      try {
        return use(window[area], `${NAME} ${key}`) ?? "";
      } catch {
        return "";
      }
    };
    return {
      get: () => safely((store, name) => store.getItem(name)),
      set: (value) => safely((store, name) => (value ? store.setItem(name, value) : store.removeItem(name))),
    };
  }

  // The database stays at version 1, because a tab of the first release would block any upgrade.
  let database;
  const listing = new Set();
  async function using(work, again = true) {
    database ??= idb.openDB(NAME, 1, {
      upgrade: (db) => db.createObjectStore("drafts").createIndex("recent", ["saved", "title"]),
      blocking: (_, __, { target }) => target.close(),
    });
    try {
      return await work(await database);
    } catch (error) {
      database = undefined; // the connection may have closed, as it does in the background on iOS
      if (again) return using(work, false);
      throw error;
    }
  }

  // WebKit freezes a page that is left, and its open transactions would block the next visit.
  addEventListener("pagehide", () => {
    for (const transaction of listing) {
      try {
        transaction.abort();
      } catch {} // it has just finished
    }
    database?.then((db) => db.close());
  });

  let persisting;
  const drafts = {
    get: (key) => using((db) => db.get("drafts", key)),
    has: (key) => using((db) => db.count("drafts", key)),
    keys: () => using((db) => db.getAllKeys("drafts")),
    remove: (key) => using((db) => db.delete("drafts", key)),
    put(key, record) {
      persisting ??= navigator.storage?.persist?.().catch(() => false);
      return using(async (db) => {
        const transaction = db.transaction("drafts", "readwrite");
        const putting = transaction.store.put(record, key);
        transaction.commit(); // at once, so that it survives a reload
        await Promise.all([putting, transaction.done]);
      });
    },
    // The key, time and title of each, newest first, without loading their texts.
    list: () =>
      using(async (db) => {
        const found = [];
        const transaction = db.transaction("drafts");
        listing.add(transaction);
        transaction.done.catch(() => {}).then(() => listing.delete(transaction));
        let cursor = await transaction.store.index("recent").openKeyCursor(null, "prev");
        for (; cursor; cursor = await cursor.continue()) found.push([cursor.primaryKey, ...cursor.key]);
        return found;
      }),
  };

  // Whether this tab now holds a lock, which it keeps for as long as it lives.
  const claim = (name, options = { ifAvailable: true }) =>
    new Promise((resolve) =>
      navigator.locks
        .request(`${NAME} ${name}`, options, (lock) => (resolve(Boolean(lock)), lock && new Promise(() => {})))
        .catch(() => resolve(false)),
    ).catch(() => false);

  let addressing;
  return {
    setting,
    drafts,
    claim,
    ask: (worker, message) =>
      new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.value));
        worker.onerror = () => reject(new Error("The worker failed."));
        worker.postMessage(message, [port2, ...message.filter((value) => value instanceof ImageBitmap || value instanceof ArrayBuffer)]);
      }),
    loaded: (image) => new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: () => reject(new Error("no picture")) })),
    tab: setting("draft", "sessionStorage"),
    hints: setting("hints"),
    dictionary: setting("dictionary"),
    when: (time) => new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
    copy: async (text) => navigator.clipboard?.writeText(text).then(() => true, () => false) ?? false,
    setFragment(fragment) {
      const url = location.href.split("#")[0] + (fragment && `#${fragment}`);
      clearTimeout(addressing);
      try {
        if (url !== location.href) history.replaceState(null, "", url);
      } catch {
        addressing = setTimeout(host.setFragment, 500, fragment); // WebKit allows only ten a second
      }
    },
    // On a phone, put the keyboard away so that the answer can be seen.
    toTop() {
      if (matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
      scrollTo(0, 0);
    },
  };
})();
