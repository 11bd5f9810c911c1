// Fetch the site's files, and know how much of each has come.
(() => {
  "use strict";
  const FILES = {}; // the build lists the address of each file that is fetched when it is needed
  const LENGTHS = {}; // and the size in bytes of those, and of Python's
  const PYTHON = []; // and the names of the large files that start Python
  const PICTURES = []; // and of those that read a picture

  const release = new URL("..", document.currentScript.src);
  const plainFetch = fetch.bind(window);
  const arrived = {}; // bytes of each file
  const downloads = {}; // those under way, which a second request joins
  const sum = (names, bytes) => names.reduce((total, name) => total + (bytes[name] ?? 0), 0);
  const hasAll = (names) => sum(names, arrived) === sum(names, LENGTHS);
  const python = host.deferred(); // until its files are here, they have the network to themselves
  let together = []; // files that are waited for as one

  // The same bytes, counted as they pass. They fail at the end if they are too few or too many.
  function counted(name, body, onPart = () => {}) {
    arrived[name] = 0;
    const transform = (part, next) => {
      arrived[name] += part.length;
      next.enqueue(part);
      onPart();
    };
    const flush = () => {
      if (arrived[name] !== LENGTHS[name]) throw new Error("wrong size");
      if (hasAll(PYTHON)) python.resolve();
    };
    return body.pipeThrough(new TransformStream({ transform, flush }));
  }

  // A blob, which takes none of the tab's memory.
  async function download(name, priority) {
    const url = host.address(name);
    const kept = await host.kept(url);
    if (kept) {
      arrived[name] = kept.size;
      return kept;
    }
    const response = await plainFetch(url, { priority });
    if (!response.ok) throw new Error(response.status);
    const headers = { "Content-Type": response.headers.get("Content-Type") };
    const content = await new Response(counted(name, response.body), { headers }).blob();
    if (FILES[name].startsWith("../")) await host.keep(url, content);
    return content;
  }

  host.address = (name) => new URL(FILES[name] ?? name, release).href;
  host.fetchFile = (name, priority = "auto") => (downloads[name] ??= download(name, priority).finally(() => delete downloads[name]));
  host.downloads = {
    ofPython: PYTHON,
    ofPictures: PICTURES,
    counted,
    hasAll,
    // From 0 to 1.
    share(names) {
      if (together.includes(names[0])) names = together;
      return sum(names, arrived) / sum(names, LENGTHS);
    },
    ahead: null,
    // The user is about to choose a picture. If this fails, the picture asks again.
    expectPicture() {
      const absent = () => PICTURES.filter((name) => arrived[name] !== LENGTHS[name]);
      this.ahead = python.promise.then(() => Promise.allSettled(absent().map((name) => host.fetchFile(name))));
    },
    // One has come before Python, so one bar shows both downloads.
    havePicture() {
      together = [...PYTHON, ...PICTURES];
      this.expectPicture();
    },
  };
})();
