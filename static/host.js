// What page/browser/ asks of the browser. All of it survives site data being blocked.
window.host = (() => {
  "use strict";
  const NAME = `wordsearch ${new URL(".", location).pathname}`;
  const PATIENCE = 60_000; // for a worker, which may be killed without a word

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

  // Whether this tab has got a lock, which it keeps for as long as it lives.
  const lock = (name, options = { ifAvailable: true }) =>
    new Promise((resolve) =>
      navigator.locks
        .request(`${NAME} ${name}`, options, (lock) => (resolve(Boolean(lock)), lock && new Promise(() => {})))
        .catch(() => resolve(false)),
    ).catch(() => false);
  const held = new Set();
  const claim = async (name) => held.has(name) || ((await lock(name)) && Boolean(held.add(name)));

  // Each entry of the tab's history names the draft that it showed, so that Back can find it.
  const tab = setting("draft", "sessionStorage");
  let writing;
  const entry = {
    now: () => [location.hash.slice(1), history.state?.draft ?? ""],
    first: () => [location.hash.slice(1), history.state?.draft ?? tab.get()],
    set(fragment, draft) {
      const url = location.href.split("#")[0] + (fragment && `#${fragment}`);
      tab.set(draft);
      host.early.set("");
      clearTimeout(writing);
      try {
        if (url !== location.href || draft !== history.state?.draft) history.replaceState({ draft }, "", url);
      } catch {
        writing = setTimeout(entry.set, 500, fragment, draft); // WebKit allows only ten a second
      }
    },
  };

  return {
    name: NAME,
    lock,
    claim,
    tab,
    entry,
    hints: setting("hints"),
    habits: setting("habits"), // how each kind of board was last played
    chosenSpeech: setting("speech"), // the language of the page, if not the browser's
    early: setting("early"), // text that Python has not yet been given
    ask(worker, message) {
      let timer;
      return new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        const fail = () => reject(new Error("The worker failed."));
        timer = setTimeout(fail, PATIENCE);
        worker.onerror = fail;
        port1.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.value));
        worker.postMessage(message, [port2, ...message.filter((value) => value instanceof ImageBitmap || value instanceof ArrayBuffer)]);
      }).finally(() => clearTimeout(timer));
    },
    loaded: (image) => new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: () => reject(new Error("no picture")) })),
    copy: async (text) => navigator.clipboard?.writeText(text).then(() => true, () => false) ?? false,
    // Promise.withResolvers is newer than the oldest browsers that the page runs in.
    deferred() {
      const parts = {};
      return Object.assign(parts, { promise: new Promise((resolve) => (parts.resolve = resolve)) });
    },
    // On a phone, put the keyboard away so that the answer can be seen.
    toTop() {
      if (matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
      scrollTo(0, 0);
    },
  };
})();
