// Drafts in IndexedDB (docs/storage.md). They are JavaScript because typing starts before Python.
const drafts = (() => {
  "use strict";
  const VERSION = 1;
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  const database = (async () => {
    const request = indexedDB.open(`wordsearch ${new URL(".", location).pathname}`, VERSION);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("drafts").createIndex("recent", ["saved", "title"]);
    return done(request);
  })();
  const store = async (mode) => (await database).transaction("drafts", mode).objectStore("drafts");

  async function write(change) {
    const target = await store("readwrite");
    change(target);
    target.transaction.commit(); // at once, so that it survives a reload
    await new Promise((resolve, reject) => {
      target.transaction.oncomplete = resolve;
      target.transaction.onabort = reject;
    });
  }

  return {
    get: async (id) => (await done((await store()).get(id)))?.fields,
    remove: (id) => write((target) => target.delete(id)),
    put(id, fields) {
      const start = (fields.puzzle || fields.words || fields.dictionaryName).slice(0, 200);
      const title = start.trim().replace(/\s+/g, " ").slice(0, 50);
      return write((target) => target.put({ version: VERSION, saved: Date.now(), title, fields }, id));
    },
    // The newest first, without loading their texts.
    async list() {
      const request = (await store()).index("recent").openKeyCursor(null, "prev");
      const found = [];
      for (let cursor; (cursor = await done(request)); cursor.continue()) {
        found.push({ id: cursor.primaryKey, saved: cursor.key[0], title: cursor.key[1] });
      }
      return found;
    },
  };
})();
