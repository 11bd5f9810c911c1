// Typing, pasting, dropping and opening. They work before Python has loaded, and wait for it.
(() => {
  "use strict";
  const LARGE = 300_000; // characters that would make a text area slow
  const MANY_LINES = 4000; // and lines
  const $ = (id) => document.getElementById(id);
  const box = $("puzzle");
  const isPicture = ({ type }) => type.startsWith("image/");
  let waiting = [];

  // A photo or a paste may have no other copy. page/jobs/inbox.py opens it if this tab ends before Python starts.
  const holding = [];
  function hold(file) {
    host.show($("early-file"), () => host.tr("{name} will be opened when it is ready.", { name: file.name }));
    if (/^image\/|\/pdf$/.test(file.type)) keep(file);
  }
  function keep(file) {
    const key = `waiting ${Date.now()}-${Math.random()}`;
    const source = `file ${key}`;
    const stored = Promise.all([file.arrayBuffer(), host.lock(key)]).then(([data]) =>
      host.drafts.put(key, { name: file.name, tries: 0, files: { source } }, { [source]: new Uint8Array(data) }),
    );
    holding.push(() => stored.then(() => host.drafts.remove([key, source])).catch(() => {}));
    stored.catch(() => {});
  }

  // A text that is too large for the box comes as bytes. Like a file, it outlasts any change there.
  const isBytes = (value) => value instanceof Uint8Array;
  const isApart = ([kind, ...values]) => kind.startsWith("file") || values.some(isBytes);

  // Until Python is here, all that comes in is queued, and its text is shown and kept.
  host.take = (kind, ...values) => {
    if (kind === "typed" || kind === "example") waiting = waiting.filter(isApart);
    waiting.push([kind, ...values]);
    if (kind.startsWith("file") && [values[0]].flat().some(isPicture)) host.downloads.havePictureEarly();
    if (kind === "file") hold(values[0]);
    if (kind === "files") host.show($("early-file"), () => host.tr("The files will be opened when it is ready."));
    if (values.some(isBytes)) host.show($("early-file"), () => host.tr("What you pasted will be opened when it is ready."));
    for (const text of values.filter(isBytes)) keep(new File([text], ""));
    if (kind === "example") box.value = values[0];
    if (kind === "pasted" && typeof values[0] === "string") box.value += (box.value && "\n\n") + values[0];
    if (["typed", "spliced", "pasted"].includes(kind)) host.early.set(box.value);
  };
  const take = (...request) => host.take(...request);
  function open(files, use = "any") {
    if (files.length && [...files].every((file) => file.type && !isPicture(file))) host.downloads.expectNoPicture();
    if (files.length > 1) take("files", [...files], [...files].map(({ name }) => name), false);
    else if (files.length) take("file", files[0], use);
  }
  // A folder gives its entries a few at a time.
  async function within(entry) {
    if (entry.isFile) return [[await new Promise(entry.file.bind(entry)), entry.fullPath.slice(1)]];
    const reader = entry.createReader();
    const found = [];
    for (let some; (some = await new Promise(reader.readEntries.bind(reader))).length; ) {
      for (const one of some) found.push(...(await within(one)));
    }
    return found;
  }
  const isTooLarge = (text) => text.length > LARGE || text.split("\n").length > MANY_LINES;
  const bytes = (text) => new TextEncoder().encode(text);
  const handed = (text) => (text.length > LARGE ? bytes(text) : text);
  const around = () => [box.value.slice(0, box.selectionStart), box.value.slice(box.selectionEnd)];

  // A spreadsheet's cells come with a picture of them, and a picture with its name or its address.
  const isMoreThanALabel = (text) => /[\t\n]/.test(text.trim()) && !/^\w+:\/\//m.test(text);

  let sides;
  box.onbeforeinput = (event) => void (sides = event.inputType === "insertFromPaste" && around());
  box.oninput = () => {
    if (!sides) return take("typed", box.value);
    const [before, after] = sides;
    sides = null;
    take("spliced", before, box.value.slice(before.length, box.value.length - after.length), after);
  };
  box.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) take("solve");
  };
  document.onpaste = (event) => {
    const { files } = event.clipboardData;
    const text = event.clipboardData.getData("text/plain");
    if (files.length && !isMoreThanALabel(text)) open(files);
    else if (event.target === box && isTooLarge(text)) take("spliced", around()[0], bytes(text), around()[1]);
    else if (event.target.closest?.("textarea, input:not([type=checkbox], [type=file])")) return;
    else if (text.trim()) take("pasted", handed(text));
    event.preventDefault();
  };
  $("paste").onclick = async () => {
    try {
      const items = await navigator.clipboard.read();
      const offers = items.flatMap((item) => item.types.map((type) => [type, item]));
      const content = (wanted) => {
        const [type, item] = offers.find(([type]) => type.startsWith(wanted)) ?? [];
        return item?.getType(type);
      };
      const [picture, plain] = await Promise.all([content("image/"), content("text/plain")]);
      const text = (await plain?.text()) ?? "";
      if (picture && !isMoreThanALabel(text)) take("file", new File([picture], host.tr("the pasted picture")), "any");
      else if (text.trim()) take("pasted", handed(text));
      else throw new Error("There is nothing to paste.");
    } catch {
      box.focus();
      box.placeholder = host.tr("Press and hold here, then choose Paste.");
    }
  };
  for (const input of document.querySelectorAll("[data-opens]")) {
    // The reader comes while the user aims. Someone who is saving data may be after a text file.
    input.onclick = () => {
      const mayBePicture = input.dataset.opens === "any" && !navigator.connection?.saveData;
      if (mayBePicture || input.accept.startsWith("image/")) host.downloads.expectPicture();
    };
    input.onchange = () => {
      open(input.files, input.dataset.opens);
      input.value = "";
    };
  }
  for (const button of document.querySelectorAll("[data-example]")) {
    button.onclick = () => {
      $("tools").close();
      take("example", $(button.dataset.example).content.textContent);
    };
  }
  ondragenter = ({ dataTransfer }) => {
    if ([...dataTransfer.items].some(isPicture)) host.downloads.expectPicture();
  };
  ondragover = (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  };
  ondrop = async (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
    if (!entries.some((entry) => entry.isDirectory)) return open(event.dataTransfer.files);
    const found = (await Promise.all(entries.map(within))).flat();
    take("files", found.map(([file]) => file), found.map(([, name]) => name), true);
  };
  $("solve").onclick = () => take("solve");
  onhashchange = () => take("address", ...host.entry.now());
  $("hints").checked = Boolean(host.hints.get());
  $("hints").addEventListener("change", ({ target }) => host.hints.set(target.checked ? "on" : ""));

  if (!box.value && !location.hash) box.value = host.early.get();
  if (box.value) take("typed", box.value);
  host.connect = (listener) => {
    host.take = listener;
    for (const request of waiting.splice(0)) listener(...request);
    for (const letGo of holding) setTimeout(letGo, 500); // by when Python has its own copy
  };

  // What another app hands to the installed one.
  function receive(files) {
    if (files.length > 1 && !host.started) files.forEach(hold); // `take` holds a single one
    open(files);
  }
  // Any website can post a form that looks like a share, but that does not open in the app's window.
  function shared({ data: { files, text } }) {
    const isApp = matchMedia("(display-mode: standalone)").matches && window === top;
    if (isApp && files.length) return receive(files);
    if (isApp && text) return take("pasted", handed(text));
    const note = Object.assign(document.createElement("p"), { className: "bar warn", role: "alert" });
    note.textContent = host.tr("What was shared could not be opened. Choose it with Open files, or paste it.");
    $("problem").after(note);
    addEventListener("click", () => note.remove(), { once: true });
  }
  try {
    navigator.serviceWorker.addEventListener("message", shared);
  } catch {} // as in some private windows
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload"; // which repeats a launch
  if (!isReload) window.launchQueue?.setConsumer(async ({ files }) => receive(await Promise.all(files.map((file) => file.getFile()))));
})();
