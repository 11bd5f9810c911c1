// The language that the page speaks. This chooses it, fetches its catalogue and translates what
// Python does not draw, all before Python has started. Python is handed the same catalogue.
(() => {
  "use strict";
  const CATALOGUES = {}; // the build lists the file of each language but English
  const PATIENCE = 2000; // for the first catalogue, after which English is shown meanwhile
  // py/tools/marked.py has the same rules.
  const ATTRIBUTES = ["aria-label", "title", "placeholder", "alt"];
  const UNSPOKEN = "[translate=no], template, py-config, mpy-config, noscript, script, textarea";

  const root = document.documentElement;
  const codes = ["en", ...Object.keys(CATALOGUES)];
  const primary = (tag) => tag.split("-")[0].toLowerCase();
  const first = [host.chosenSpeech.get(), ...navigator.languages].map(primary).find((code) => codes.includes(code)) ?? "en";
  let catalogue = new Uint8Array();
  let texts = new Map();
  let listener;

  // The entries of a .mo file. Its head gives their number, and where each half has its table.
  function entries({ buffer }) {
    const view = new DataView(buffer);
    const number = (at) => view.getUint32(at, true);
    const decoder = new TextDecoder();
    const text = (at) => decoder.decode(new Uint8Array(buffer, number(at + 4), number(at))).split("\0")[0];
    const [count, english, translated] = [8, 12, 16].map(number);
    return Array.from({ length: count }, (_, at) => [text(english + 8 * at), text(translated + 8 * at)]);
  }

  host.tr = (text, fields = {}) => (texts.get(text) ?? text).replace(/\{(\w+)\}/g, (field, name) => fields[name] ?? field);

  // Put `words()` in an element or an attribute's node, and again whenever the language changes.
  const shown = new Map();
  host.show = (node, words) => {
    node.textContent = words();
    shown.set(node, [words, node.textContent]);
  };

  function showAgain() {
    for (const [node, [words, last]] of shown) {
      if (node.textContent === last) host.show(node, words);
      else shown.delete(node); // Python has drawn there since
    }
  }

  function adopt(element) {
    const isDescription = element.matches("meta[name=description]");
    for (const node of (isDescription ? ["content"] : ATTRIBUTES).map((name) => element.getAttributeNode(name))) {
      const english = node?.value;
      if (english) shown.set(node, [() => host.tr(english), english]);
    }
    if (element.matches(UNSPOKEN)) return;
    for (const node of element.childNodes) {
      if (node instanceof Element) adopt(node);
      if (!(node instanceof Text) || !node.data.trim()) continue;
      const [, before, english, after] = node.data.replace(/[ \t\r\n]+/g, " ").match(/^( ?)(.*?)( ?)$/s);
      shown.set(node, [() => before + host.tr(english) + after, node.data]);
    }
  }

  async function fetched(code) {
    if (code === "en") return new Uint8Array();
    const packed = await host.fetchFile(CATALOGUES[code], "high");
    return new Uint8Array(await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
  }

  function nameOf(code) {
    const name = new Intl.DisplayNames(code, { type: "language" }).of(code);
    return name[0].toUpperCase() + name.slice(1);
  }

  let select;
  const trouble = Object.assign(document.createElement("span"), { id: "speech-trouble" });
  trouble.setAttribute("role", "status");

  // Whether the page now speaks what the select says.
  async function speak() {
    const code = select.value;
    const content = await fetched(code).catch(() => null);
    if (code !== select.value) return false; // the user has chosen again
    if (!content) {
      select.value = root.lang;
      host.show(trouble, () => host.tr("{language} could not be loaded. Check your connection and choose it again.", { language: nameOf(code) }));
      return false;
    }
    trouble.textContent = "";
    if (code !== root.lang) {
      [root.lang, catalogue, texts] = [code, content, new Map(content.length ? entries(content) : [])];
      showAgain();
      listener?.(code, catalogue);
    }
    return true;
  }

  const unveil = () => root.style.removeProperty("visibility");
  if (first !== "en") {
    root.style.visibility = "hidden";
    setTimeout(unveil, PATIENCE);
  }
  // The markup is taken as it was written, before any other script has changed it.
  if (document.readyState === "loading") document.addEventListener("readystatechange", () => adopt(root), { once: true });
  else adopt(root);

  host.speech = {
    // Once files can be fetched.
    start() {
      const options = codes.map((code) => Object.assign(new Option(nameOf(code), code), { lang: code }));
      select = document.getElementById("speech");
      select.append(...options.sort((one, other) => one.text.localeCompare(other.text, "en")));
      select.after(" ", trouble);
      select.value = first;
      select.onchange = async () => (await speak()) && host.chosenSpeech.set(root.lang);
      speak().finally(unveil);
    },
    connect(python) {
      listener = python;
      if (root.lang !== "en") listener(root.lang, catalogue);
    },
    // For dates: the browser's own variety of the language, if it has one.
    locale: () => navigator.languages.find((tag) => primary(tag) === root.lang) ?? root.lang,
  };
})();
