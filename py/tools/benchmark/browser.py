"""Start-up, search and responsiveness in Chromium."""

import gzip
import json
import random
import tempfile
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from wordsearch import english, read, solve, to_text
from wordsearch.language.store import CHECKOUT
from wordsearch.site import Files, site_files

from .. import drawn
from ..chromium import chromium, serving
from . import methods
from .inputs import LETTERS, batch, grids, report

STOCK_PAGE = b"""<!doctype html><html data-state="loading"><link rel="stylesheet" href="core.css">
<script type="module" src="core.js"></script>
<script type="py" config='{"interpreter": "./pyodide.mjs"}'>
import js; js.document.documentElement.dataset.state = "ready"</script>"""
WATCH = """
new MutationObserver(() => window.readyAt ??= performance.now())
  .observe(document, {subtree: true, attributeFilter: ["data-state"]});
window.longest = 0;
new PerformanceObserver(list => list.getEntries().forEach(task => {
  if (task.startTime > window.startedAt) longest = Math.max(longest, task.duration);
})).observe({type: "longtask"});"""
PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  setTimeout(() => {
    longest = 0;
    window.startedAt = performance.now();
    setTimeout(() => document.dispatchEvent(new ClipboardEvent("paste", {clipboardData})));
  }, 300);
}"""
SCROLL = """async () => {
  const frames = [];
  for (let last = performance.now(); frames.length < 120; last = performance.now()) {
    board.scrollBy(20, 30);
    await new Promise(requestAnimationFrame);
    frames.push(performance.now() - last);
  }
  return frames;
}"""


def main() -> None:
    modules = CHECKOUT / "node_modules"
    files = {f"ours/{name}": data for name, data in site_files().items()}
    for path in *(modules / "pyodide").iterdir(), *(modules / "@pyscript/core/dist").iterdir():
        files[f"stock/{path.name}"] = path.read_bytes()
    files["stock/index.html"] = STOCK_PAGE
    with serving(files) as address, chromium() as browser:
        print(f"\nChromium {browser.version}")
        _start_up(browser, address, files)
        _search(visit(browser, f"{address}ours/"))
        _large_inputs(browser, f"{address}ours/")


def visit(browser: Browser, url: str) -> Page:
    page = browser.new_page()
    page.add_init_script(WATCH)
    page.goto(url)
    page.wait_for_selector("html[data-state=ready]", state="attached")
    return page


def _start_up(browser: Browser, address: str, files: Files) -> None:
    times: dict[str, list[float]] = {"stock": [], "ours": []}
    sizes = {}
    for _ in range(5):
        for name, seconds in times.items():
            page = visit(browser, f"{address}{name}/")
            seconds.append(page.evaluate("readyAt") / 1000)
            urls = page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
            paths = {urlsplit(url).path[1:] for url in urls} & files.keys() | {f"{name}/index.html"}
            sizes[name] = paths  # a listed puzzle is answered with no more than this
            page.close()
    report("Page ready, first visit", {name: median(seconds) for name, seconds in times.items()})
    packed = {name: gzip.compress(files[name]) for paths in sizes.values() for name in paths}
    report(
        "Gzipped, before the first answer",
        {n: sum(len(packed[p]) for p in sizes[n]) for n in sizes},
        "MB",
    )


def _search(page: Page) -> None:
    page.click("#open-rules")  # which fetches the dictionary
    page.wait_for_selector("#dictionary-name:has-text('words')")
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")  # so that the page is idle
    for letters in LETTERS:
        code = f"""{Path(methods.__file__).read_text()}
import js, json, wordsearch
js.result = json.dumps(against_plain({grids(1, letters=letters)}, list(wordsearch.english())))"""
        page.evaluate(
            """text => new Promise(resolve => {
                window.result = null;
                addEventListener("py:done", resolve, {once: true});
                const script = document.createElement("script");
                document.body.append(Object.assign(script, {type: "py", text}));
            }).then(() => null)""",
            code,
        )
        report(
            f"One 300x300 grid in Pyodide, {letters} letters", json.loads(page.evaluate("result"))
        )
    page.close()


def _large_inputs(browser: Browser, url: str) -> None:
    page = visit(browser, url)
    spaced = "\n".join(map(" ".join, grids(1, 1000)[0]))
    for title, text in {
        "100 grids of 300x300": batch(100),
        "1000x1000, English letters": batch(1, 1000, "English"),
        "1000x1000, spaced, with a list": f"{spaced}\n\nplanet, comet, solver, instant",
        "100x100 with 90,000 words": "\n".join([*grids(1, 100)[0], "", *english()[:90_000]]),
    }.items():
        page.evaluate(PASTE, text)
        page.wait_for_selector("#stage", timeout=120_000)
        _report(page, f"Paste {title}")
        if page.text_content("#output") != to_text(map(solve, read(text).puzzles)):
            raise AssertionError(f"The page's answer for {title} is wrong.")
        frames = page.evaluate(SCROLL)
        print(f"  scrolling: median frame {median(frames):.0f} ms, slowest {max(frames):.0f} ms")
        page.click("#clear")
    words = [word + ending for ending in ("", "é", "ix") for word in english()]
    random.Random(1).shuffle(words)
    page.fill("#puzzle", batch(1, 20))
    title, own = f"a dictionary of {len(words):,} words", "#word-note:has-text('your dictionary')"
    _open(page, title, "\n".join(words).encode(), "[data-opens=dictionary]", own)
    page.click("#clear")
    photo = drawn.photo(browser, scale=drawn.TWELVE_MEGAPIXELS)
    _open(page, "a 12-megapixel photo", photo, "#file", "#stage")


def _open(page: Page, title: str, data: bytes, chooser: str, answer: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "file").write_bytes(data)
        page.evaluate("longest = 0, startedAt = performance.now()")
        page.set_input_files(chooser, path)
        page.wait_for_selector(answer, timeout=120_000)
        _report(page, f"Open {title}")


def _report(page: Page, title: str) -> None:
    first = page.evaluate("performance.now() - startedAt")
    page.wait_for_selector("html[data-state=solved]", timeout=120_000)
    total = page.evaluate("performance.now() - startedAt")
    page.wait_for_timeout(1000)  # for the advice, which follows the answer
    print(f"\n{title}\n  first grid {first:,.0f} ms, all {total:,.0f} ms", end=", ")
    print(f"longest task {page.evaluate('longest'):.0f} ms")
