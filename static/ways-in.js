// Typing, pasting, dropping and opening. They work before Python has loaded, and wait for it.
(() => {
  "use strict";
  const LARGE = 300_000; // characters that would make a text area slow
  const $ = (id) => document.getElementById(id);
  const box = $("puzzle");
  const early = host.setting("early"); // text that Python has not yet saved
  let waiting = [];
  let take = (...request) => {
    waiting = [...(request[0] === "solve" ? waiting : []), request];
    if (request[0] === "example" || request[0] === "pasted-outside") box.value = request[1];
    if (request[0] !== "solve") early.set(box.value);
  };

  function pasted(text, kind) {
    if (text.length > LARGE) take("large", new TextEncoder().encode(text));
    else if (text.trim()) take(kind, text);
  }

  box.oninput = (event) => {
    const wasPasted = /^insertFrom(Paste|Drop)/.test(event.inputType);
    take(wasPasted ? "pasted" : "typed", box.value);
  };
  box.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) take("solve");
  };
  document.onpaste = (event) => {
    const { files } = event.clipboardData;
    const text = event.clipboardData.getData("text/plain");
    // A spreadsheet's cells come with a picture of them, and a copied file with its name.
    if (files.length && !text.trim().includes("\n")) take("file", files[0]);
    else if (event.target === box && text.length > LARGE) {
      pasted(box.value.slice(0, box.selectionStart) + text + box.value.slice(box.selectionEnd));
    } else if (event.target.closest?.("textarea, input:not([type=checkbox], [type=file])")) return;
    else pasted(text, "pasted-outside");
    event.preventDefault();
  };
  $("paste").onclick = async () => {
    try {
      const [item] = await navigator.clipboard.read();
      const type = item.types.find((type) => type === "text/plain") ?? item.types.find((type) => type.startsWith("image/"));
      const content = await item.getType(type);
      if (type === "text/plain") pasted(await content.text(), "pasted-outside");
      else take("file", new File([content], "The pasted picture"));
    } catch {
      box.focus();
      box.placeholder = "Press and hold here, then choose Paste.";
    }
  };
  for (const input of document.querySelectorAll("[data-opens]")) {
    input.onchange = () => {
      if (input.files.length) take(input.dataset.opens, input.files[0]);
      input.value = "";
    };
  }
  for (const button of document.querySelectorAll("[data-example]")) {
    button.onclick = () => {
      $("tools").close();
      take("example", $(button.dataset.example).content.textContent);
    };
  }
  ondragover = (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  };
  ondrop = (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    take("file", event.dataTransfer.files[0]);
  };
  $("solve").onclick = () => take("solve");
  onhashchange = () => take("address");
  $("hints").checked = Boolean(host.hints.get());
  $("hints").addEventListener("change", ({ target }) => host.hints.set(target.checked ? "on" : ""));
  // A menu closes once something in it, or anything outside it, is chosen.
  addEventListener("click", ({ target }) => {
    if (!target.closest("#share > summary, #share label")) $("share").open = false;
  });

  if (!box.value && !location.hash) box.value = early.get();
  if (box.value) take("typed", box.value);
  host.saved = () => early.set("");
  host.waiting = () => waiting.some(([kind]) => kind !== "solve");
  host.connect = (listener) => {
    take = listener;
    for (const request of waiting.splice(0)) listener(...request);
  };
})();
