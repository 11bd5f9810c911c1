"""Each feature on a worksheet's scale, through the API, the command and the page."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Collection
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from wordsearch import built_in, read_file, solve, to_text
from wordsearch.puzzle.grid import Paths
from wordsearch.site import Files, site_files

from .. import drawn
from ..chromium import chromium, serving
from ..trial import samples
from .browser import visit
from .inputs import listed, report, worksheets

_SEEDS, _KINDS = range(7000, 7050), ("worksheet", "game", "photo")
_REST = 500  # milliseconds
# Read between runs, since the last two readings are remembered.
OTHERS = "a b c\nd e f\ng h i\n\nabc", "j k l\nm n o\np q r\n\njkl"
OPEN = """async ([name, choices]) => {
  const transfer = new DataTransfer();
  transfer.items.add(new File([await (await fetch(`../${name}`)).blob()], name));
  const timed = async (control, properties) => {
    const start = performance.now();
    Object.assign(control, properties).dispatchEvent(new Event("change", {bubbles: true}));
    while (root.dataset.state === "solving") await new Promise(done => setTimeout(done, 2));
    return (performance.now() - start) / 1000;
  };
  let seconds = await timed(file, {files: transfer.files});
  for (const [id, value] of Object.entries(choices))
    if (window[id].value !== value) seconds = await timed(window[id], {value});
  return seconds;
}"""
TESSERACT = """async name => {
  window.reader ??= await Tesseract.createWorker("eng", 1, {
    workerPath: "worker.min.js", corePath: location.href, langPath: location.href,
    workerBlobURL: false, cacheMethod: "none",
  });
  const picture = await (await fetch(`../${name}`)).blob();
  const start = performance.now();
  await reader.recognize(picture);
  return (performance.now() - start) / 1000;
}"""


class Job(NamedTuple):
    data: bytes
    paths: Paths = "straight"
    language: str = "en"


def _jobs(browser: Browser) -> dict[str, Job]:
    (rows, words), html = next(listed(1)), next(worksheets(1))
    grid = "\n".join(map(" ".join, rows))
    return {
        "worksheet": Job(f"Title\n\n{grid}\n\nWords:\n{', '.join(words)}".encode()),
        "no list": Job(grid.encode()),
        "bend": Job(grid.encode(), paths="bend"),
        "Spanish": Job(grid.encode(), language="es"),
        "screenshot": Job(drawn.screenshot(browser, html, 1.5)),
        "photo": Job(drawn.photo(browser, html, drawn.TWELVE_MEGAPIXELS)),
        "PDF": Job(drawn.pdf(browser, html)),
    }


def _tesseract(folder: Path) -> Files:
    packages = ["tesseract.js@7.0.0", "@tesseract.js-data/eng@1.0.0"]
    subprocess.run(
        ["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, *packages],
        check=True,
    )
    patterns = "tesseract.js/dist/*.js", "tesseract.js-core/*.wasm*", "@*/eng/4.0.0_best_int/*"
    files = {
        f"peer/{p.name}": p.read_bytes()
        for g in patterns
        for p in (folder / "node_modules").glob(g)
    }
    return files | {"peer/index.html": b'<script src="tesseract.min.js"></script>'}


def _warm(seconds: Callable[[], float]) -> float:
    return median([seconds() for _ in range(7)][2:])


def _timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def _in_page(page: Page, name: str, job: Job) -> float:
    """It ends with a rest, since the page's advice and saving would slow whatever is timed next."""
    for other in OTHERS:
        page.fill("#puzzle", other)
        page.wait_for_selector("html[data-state=solved]")
    seconds = page.evaluate(OPEN, [name, {"paths": job.paths, "language": job.language}])
    page.wait_for_timeout(_REST)
    return float(seconds)


def _compare(name: str, job: Job, page: Page, peer: Page) -> None:
    def api() -> str:
        words = built_in(job.language)
        return to_text(solve(puzzle, words, job.paths) for puzzle in read_file(job.data).puzzles)

    def command() -> None:
        flags = ["solve", "--paths", job.paths, "--language", job.language]
        subprocess.run(
            [sys.executable, "-m", "wordsearch", *flags],
            input=job.data,
            capture_output=True,
            check=True,
        )

    figures = {
        "page": _warm(lambda: _in_page(page, name, job)),
        "API": _warm(lambda: _timed(api)),
        "command": _warm(lambda: _timed(command)),
    }
    if page.text_content("#output") != api():
        raise AssertionError(f"The page and the API differ on the {name}.")
    if name in ("screenshot", "photo"):
        figures = {"tesseract.js": _warm(lambda: float(peer.evaluate(TESSERACT, name)))} | figures
    report(f"{name}, warm", figures)


def _pictures(browser: Browser, folder: Path) -> Files:
    """Of other kinds, fonts and languages, from the trial's generator."""
    samples.write(browser, _SEEDS, folder)
    paths = (path for kind in _KINDS for path in sorted(folder.glob(f"*-{kind}.*")))
    return {path.name: path.read_bytes() for path in paths}


def _against_tesseract(names: Collection[str], page: Page, peer: Page) -> None:
    print("\nOther pictures, the page's time as a multiple of tesseract.js's")
    for kind in _KINDS:
        ratios = [
            _in_page(page, name, Job(b"")) / float(peer.evaluate(TESSERACT, name))
            for name in names
            if kind in name
        ]
        spread = f"from {min(ratios):.2f} to {max(ratios):.2f}"
        print(f"  {len(ratios)} of kind {kind:<12}median {median(ratios):.2f}x, {spread}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        jobs, pictures = _jobs(browser), _pictures(browser, Path(folder) / "pictures")
        files = {f"ours/{name}": data for name, data in site_files().items()}
        files |= _tesseract(Path(folder)) | pictures
        files |= {name: job.data for name, job in jobs.items()}
        with serving({name.replace(" ", "%20"): data for name, data in files.items()}) as address:
            page, peer = visit(browser, f"{address}ours/"), browser.new_page()
            peer.goto(f"{address}peer/")
            for name, job in jobs.items():
                _compare(name, job, page, peer)
            _against_tesseract(pictures, page, peer)
