// Fetch the site's files, and know how much of each has come.
(() => {
  "use strict";
  const FILES = {}; // the build lists the address of each file that is fetched when it is needed
  const LENGTHS = {}; // and the size in bytes of those, and of Python's
  const PYTHON = []; // and the names of the large files that start Python
  const PICTURES = []; // and of those that read a picture
  const SHARE = 0.85; // of a bar, whose rest is for the work that follows

  const release = new URL("..", document.currentScript.src);
  const plainFetch = fetch.bind(window);
  const arrived = {}; // bytes of each file
  const downloads = {}; // those under way, which a second request joins
  const sum = (names, bytes) => names.reduce((total, name) => total + (bytes[name] ?? 0), 0);
  const hasAll = (names) => sum(names, arrived) === sum(names, LENGTHS);
  const python = host.deferred(); // until its files are here, they have the network to themselves
  let ahead; // stops what is fetched in case it is wanted
  let joint; // the bar of a picture that came before Python, whose files it shares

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
  async function download(name, options) {
    const url = host.address(name);
    const kept = await host.kept(url);
    if (kept) {
      arrived[name] = kept.size;
      return kept;
    }
    const response = await plainFetch(url, options);
    if (!response.ok) throw new Error(response.status);
    const headers = { "Content-Type": response.headers.get("Content-Type") };
    const content = await new Response(counted(name, response.body), { headers }).blob();
    if (FILES[name].startsWith("../")) await host.keep(url, content);
    return content;
  }

  const join = (name, options) => (downloads[name] ??= download(name, options).finally(() => delete downloads[name]));

  // How far a bar has come. It moves from `start` as the bytes after the first `before` arrive.
  function progress(names, start = 0, before = 0) {
    const [done, total] = [sum(names, arrived) - before, sum(names, LENGTHS) - before];
    return total ? start + ((SHARE - start) * Math.max(done, 0)) / total : SHARE;
  }

  host.address = (name) => new URL(FILES[name] ?? name, release).href;
  host.fetchFile = (name, priority = "auto") => {
    if (PICTURES.includes(name)) ahead = null; // it is wanted now
    return join(name, { priority });
  };
  host.downloads = {
    ofPython: PYTHON,
    ofPictures: PICTURES,
    counted,
    hasAll,
    progress: (names) => (joint?.[0].includes(names[0]) ? progress(...joint) : progress(names)),
    expected: null,
    // The user is about to choose a picture. If this fails, the picture asks again.
    expectPicture() {
      const { signal } = (ahead ??= new AbortController());
      const absent = () => PICTURES.filter((name) => arrived[name] !== LENGTHS[name]);
      this.expected = python.promise.then(() => Promise.allSettled(absent().map((name) => join(name, { signal }))));
    },
    // They chose something else, which may need the network.
    expectNoPicture() {
      if (joint) return;
      ahead?.abort();
      ahead = null;
    },
    havePictureEarly() {
      const names = [...PYTHON, ...PICTURES];
      joint ??= [names, progress(PYTHON), sum(names, arrived)];
      this.expectPicture();
    },
  };
})();
