// Holds what the user has entered, and saves it, from before Python has loaded.
// Python hears of it through "editor" events, and calls the methods at the end.
window.editor = (() => {
  "use strict";
  const LARGE = 300_000; // characters that would make a text area slow
  const NO_CHOICES = { width: null, roles: [], off: [] };
  const BLANK = { puzzle: "", words: "", dictionary: "", dictionaryName: "", ...NO_CHOICES };
  const $ = (id) => document.getElementById(id);
  const box = $("puzzle");
  let fields = { ...BLANK };
  let connected = false;
  let waiting = null; // the last request made before Python was there to hear it
  let changes = 0;

  function request(kind, file = null) {
    if (connected) dispatchEvent(new CustomEvent("editor", { detail: { kind, file } }));
    else waiting = [kind, file];
  }

  // history.state names this tab's draft. One that it does not own is copied before any change.
  function setAddress(state, fragment = "") {
    const url = location.href.split("#")[0] + (fragment && `#${fragment}`);
    const same = url === location.href && JSON.stringify(state) === JSON.stringify(history.state);
    if (!same) history.replaceState(state, "", url);
  }

  function save() {
    changes++;
    const owned = history.state?.owned;
    const draft = owned ? history.state.draft : `${Date.now()}-${Math.random()}`;
    setAddress({ draft, owned: true });
    const empty = !(fields.puzzle || fields.words || fields.dictionary);
    const saving = empty ? drafts.remove(draft) : drafts.put(draft, fields);
    saving.then(() => owned || listDrafts()).catch(() => ($("unsaved").hidden = false));
  }

  function display(hold = fields.puzzle.length > LARGE) {
    const shown = hold ? "" : fields.puzzle;
    if (box.value !== shown) box.value = shown;
    $("held").hidden = !hold;
    if (hold) $("held-size").textContent = fields.puzzle.length.toLocaleString("en");
    $("words").value = fields.words;
    $("words-box").open ||= Boolean(fields.words);
  }

  // Begin again with other text. The draft so far stays in the list of earlier ones.
  function replace(changed) {
    changes++;
    fields = { ...fields, ...NO_CHOICES, ...changed };
    setAddress({ draft: null });
    display();
    listDrafts();
  }

  function load(puzzle) {
    replace({ puzzle: puzzle.replace(/\r\n?/g, "\n") }); // as a text area would
    save();
    request("solve");
  }

  async function restore(draft, owned = false) {
    const before = ++changes;
    const stored = draft && (await drafts.get(draft).catch(() => null));
    if (changes !== before) return; // the user has begun to type
    fields = { ...BLANK, ...stored };
    setAddress({ draft, owned }, location.hash.slice(1));
    display();
    listDrafts();
    request(location.hash && fields.puzzle ? "solve" : "restored");
  }

  async function arrive() {
    const before = changes;
    if (history.state?.draft) return restore(history.state.draft, history.state.owned);
    listDrafts();
    if (location.hash) return request("link");
    const [latest] = history.state ? [] : await drafts.list().catch(() => []);
    if (changes === before) restore(latest?.id ?? null);
  }

  async function listDrafts() {
    const all = await drafts.list().catch(() => []);
    const others = all.filter(({ id }) => id !== history.state?.draft);
    const make = (name, properties) => Object.assign(document.createElement(name), properties);
    $("drafts").hidden = !others.length;
    $("draft-list").replaceChildren(
      ...others.map(({ id, saved, title }) => {
        const when = new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
        const open = () => (setAddress(null), restore(id, true).then(() => box.focus()));
        const remove = () => drafts.remove(id).then(listDrafts).then(() => box.focus());
        const item = make("li");
        item.append(
          make("button", { textContent: title || "(blank)", onclick: open }),
          make("span", { textContent: when, className: "hint" }),
          make("button", { textContent: "Delete", ariaLabel: `Delete ${title}`, onclick: remove }),
        );
        return item;
      }),
    );
  }

  function edited(event) {
    if (event.target === box) {
      if (!$("held").hidden) setAddress(null); // the held puzzle stays as a draft of its own
      $("held").hidden = true;
      fields = { ...fields, ...NO_CHOICES, puzzle: box.value };
    } else fields = { ...fields, words: event.target.value };
    save();
    const pasted = /^insertFrom(Paste|Drop)/.test(event.inputType) && (fields.puzzle || event.target === box);
    request(pasted ? "solve" : "edited");
  }

  box.onpaste = (event) => {
    const text = event.clipboardData.getData("text/plain");
    if (text.length <= LARGE) return;
    event.preventDefault();
    load(box.value.slice(0, box.selectionStart) + text + box.value.slice(box.selectionEnd));
  };
  for (const area of [box, $("words")]) {
    area.oninput = edited;
    area.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) request("solve");
    };
  }
  for (const button of document.querySelectorAll("[data-example]")) {
    button.onclick = () => {
      replace({ puzzle: $(button.dataset.example).content.textContent, words: "" });
      request("solve");
    };
  }
  $("solve").onclick = () => request("solve");
  $("unhold").onclick = () => (display(false), box.focus());
  $("clear").onclick = () => (replace({ puzzle: "", words: "" }), request("edited"), box.focus());
  $("file").onchange = ({ target }) => (request("file", target.files[0]), (target.value = ""));
  ondragover = (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  };
  ondrop = (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    request("file", event.dataTransfer.files[0]);
  };
  onpopstate = arrive;
  arrive();

  return {
    connect() {
      connected = true;
      dispatchEvent(new Event("python-ready"));
      if (waiting) request(...waiting);
    },
    bytes: (name) => new TextEncoder().encode(fields[name]),
    settings: () => JSON.stringify({ ...fields, puzzle: "", words: "", dictionary: "" }),
    setFragment: (fragment) => setAddress(history.state, fragment),
    openText: (bytes) => load(new TextDecoder().decode(bytes)),
    openLink(json) {
      const fragment = location.hash.slice(1);
      replace(JSON.parse(json));
      setAddress(history.state, fragment);
    },
    update(json) {
      fields = { ...fields, ...JSON.parse(json) };
      display();
      save();
    },
    select(start, end) {
      display(false);
      box.setSelectionRange(start, start);
      box.focus();
      box.setSelectionRange(start, end);
    },
  };
})();
