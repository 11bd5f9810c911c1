// Start Python, show how far that has come, and say so if it fails: PyScript itself would hang.
(() => {
  "use strict";
  const MODULES = []; // the build lists each script of the runtime here, PyScript's entry point first
  const READERS = []; // and the names of the files that pictures and PDFs need
  const PATIENCE = 30_000; // how long nothing may happen
  const FIRST = 'import sys; sys.path.insert(0, "wordsearch.zip")'; // with `pyscript`, precompiled
  const MAIN = "from wordsearch.page.browser.main import start; start()";

  const $ = (id) => document.getElementById(id);
  const release = new URL("..", document.currentScript.src);
  const root = document.documentElement;
  const plainFetch = fetch.bind(window);
  const { downloads } = host;
  const isBuilt = downloads.ofPython.length > 0;
  let watchdog;
  let failed = false;

  // Each is a function that gives a sentence, since the language may change.
  function fail(cause, advice = () => host.tr("Check your connection and reload.")) {
    if (failed || root.dataset.state !== "loading") return;
    failed = true;
    root.dataset.state = "error";
    host.show($("error"), () => `${cause()} ${advice()}`);
    $("problem").hidden = false;
    $("problem").scrollIntoView({ block: "nearest" });
    keepOffline();
  }

  // WebKit now and then traps while Python starts, and one more load gets past it. Typed text
  // outlives a load, but a file that is waiting may not.
  const RETRIED = `${host.name} retried`;
  function crashed(cause) {
    if (failed || root.classList.contains("python") || $("early-file").textContent) return fail(cause);
    try {
      if (sessionStorage.getItem(RETRIED)) return fail(cause);
      sessionStorage.setItem(RETRIED, "yes");
    } catch {
      return fail(cause); // with site data blocked, nothing would end the reloading
    }
    failed = true;
    location.reload();
  }
  addEventListener("python-ready", () => {
    try {
      sessionStorage.removeItem(RETRIED);
    } catch {}
  });

  function alive() {
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, PATIENCE, () => host.tr("The solver has stopped loading."));
  }

  // On a timer, because painting for every chunk would slow the start.
  function showProgress() {
    $("loaded").value = downloads.progress(downloads.ofPython);
    if (downloads.hasAll(downloads.ofPython)) host.show($("loading-text"), () => host.tr("Starting the solver. You can paste already."));
    if (!failed && !host.started) setTimeout(showProgress, 400);
  }

  // Left alone, the runtime would ask for its files one after another. Fetch them all at once.
  function prefetch(path) {
    const broken = () => fail(() => host.tr("The solver could not load {file}.", { file: path.split("/").pop() }));
    const url = host.address(path);
    const fetched = plainFetch(url).then((response) => {
      if (!response.ok) throw new Error(response.status);
      downloads.counted(path, response.clone().body, alive).pipeTo(new WritableStream()).catch(broken);
      const headers = { "Content-Type": "application/wasm" }; // which some hosts get wrong
      const mistyped = path.endsWith(".wasm") && response.headers.get("Content-Type") !== headers["Content-Type"];
      return mistyped ? new Response(response.body, { headers }) : response;
    });
    return [url, fetched.catch(() => new Promise(broken))];
  }

  async function start() {
    alive();
    showProgress();
    // Pyodide would run every task on a stack of its own, which now and then crashes Chromium's tab.
    delete WebAssembly.Suspending;
    const scripts = MODULES.map(host.address);
    for (const href of scripts) document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
    const early = new Map(downloads.ofPython.map(prefetch));
    window.fetch = (url, options) => early.get(new URL(url, location).href) ?? plainFetch(url, options);
    addEventListener("unhandledrejection", (event) => {
      // PyScript opens a database that it never uses here, which fails if site data is blocked.
      const ofStorage = event.reason instanceof DOMException || event.reason instanceof Event;
      if (ofStorage) event.preventDefault();
      else crashed(() => host.tr("The solver could not start ({reason}).", { reason: String(event.reason) }));
    });
    addEventListener("py:done", () => host.started || crashed(() => host.tr("The solver could not start.")));
    addEventListener("python-ready", () => {
      clearTimeout(watchdog);
      root.classList.add("python");
      window.fetch = plainFetch;
      early.clear();
      Promise.resolve(downloads.expected).then(keepOffline); // a picture has the network first
    });
    for (const href of scripts) await import(href); // in turn, or WebKit can run one before what it imports
    const { hooks } = await import(scripts[0]);
    hooks.main.onReady.add(({ interpreter }) => interpreter.runPython(FIRST));
    hooks.worker.onBeforeRunAsync.clear(); // unused here, and it would need 'unsafe-eval'
    const script = Object.assign(document.createElement("script"), { type: "py", text: MAIN });
    document.body.append(script);
  }

  const keepOffline = () => isBuilt && location.protocol !== "file:" && host.keepOffline(release.pathname.split("/").at(-2), READERS);

  host.hasBooted = true;
  host.speech.start();
  const serve = () => host.tr("Run “wordsearch serve” and open the address that it prints.");
  if (location.protocol === "file:") fail(() => host.tr("Browsers cannot run this page from a file."), serve);
  else if (!isBuilt) fail(() => host.tr("This is the source of the page, not the built site."), serve);
  else if (!window.WebAssembly) fail(() => host.tr("This browser has WebAssembly turned off."), () => host.tr("Turn it on, or try another."));
  else start().catch(() => fail(() => host.tr("The solver could not load its Python runtime.")));
})();
