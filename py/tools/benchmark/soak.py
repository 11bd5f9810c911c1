"""Many loads and many photos in one WebKit, on Linux. It needs a display, as from `xvfb-run`.

A step that fails, or leaves the page silent for `engines.PATIENCE` seconds, ends the run.
"""

import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

from wordsearch import Grid, Puzzle, solve, to_text
from wordsearch.site import site_files

from .. import drawn
from ..chromium import chromium, serving
from ..engines import Tab, webkit
from .inputs import listed, worksheets

LOADS, PHOTOS = 100, 30
PASTE = """const clipboardData = new DataTransfer();
clipboardData.setData("text/plain", arguments[0]);
document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));"""
Sheet = tuple[Sequence[str], Sequence[str]]


def main() -> None:
    with chromium() as browser:
        style = next(worksheets(1)).partition("<section")[0]
        photos = [drawn.photo(browser, style + html, 3) for html in worksheets(PHOTOS)]
    with tempfile.TemporaryDirectory() as folder, serving(site_files()) as url, webkit() as driver:
        driver.set_window_size(1280, 900)
        print(f"\nWebKitGTK {driver.capabilities['browserVersion']}")
        tab, process = Tab(driver, url), driver.service.process.pid
        loads = [partial(_load, tab, n, sheet) for n, sheet in enumerate(listed(LOADS))]
        _soak("Load the page and solve a puzzle", loads, process)
        reads = [partial(_read, tab, n, Path(folder), photo) for n, photo in enumerate(photos)]
        _soak("Read a photo", reads, process)


def _load(tab: Tab, number: int, sheet: Sheet) -> None:
    """A page that is left may be kept for Back, and one that is reloaded is not."""
    rows, words = sheet
    if number % 2:
        tab.reload()
    else:
        tab.open()
    _clear(tab)
    tab.driver.execute_script(PASTE, "\n".join([*rows, "", *words]))
    tab.shows("#output", to_text([solve(Puzzle(Grid(rows), tuple(words)))]))


def _read(tab: Tab, number: int, folder: Path, photo: bytes) -> None:
    """The first half share one page, and each of the rest has its own."""
    if number >= PHOTOS // 2:
        tab.reload()
    _clear(tab)
    tab.choose(folder / f"{number}.jpg", photo)
    tab.shows("html[data-state=solved] #looks", False, "hidden")


def _clear(tab: Tab) -> None:
    tab.driver.execute_script("document.getElementById('clear').click()")
    tab.shows("html[data-state=ready] #output", "")


def _soak(title: str, steps: Sequence[Callable[[], None]], driver: int) -> None:
    print(f"\n{title}, {len(steps)} times")
    times = []
    for number, step in enumerate(steps, 1):
        start = perf_counter()
        try:
            step()
        except Exception as error:
            error.add_note(f"That was step {number}.")
            raise
        times.append(perf_counter() - start)
        if number in (1, len(steps) // 2, len(steps)):
            print(f"  after {number}: {', '.join(_web_processes(driver))}", flush=True)
    slowest = times.index(max(times))
    print(f"  median {median(times):.1f} s, slowest {times[slowest]:.1f} s (step {slowest + 1})")


def _web_processes(driver: int) -> Iterator[str]:
    """The memory of each one that the driver's browser has started."""
    table = subprocess.check_output(["ps", "-eHo", "pid=,ppid=,rss=,comm="], text=True)
    family = {str(driver)}
    for process, parent, size, name in (line.split(None, 3) for line in table.splitlines()):
        if parent in family:
            family.add(process)
            if name.startswith("WebKitWeb"):
                yield f"{int(size) // 1024:,} MiB in web process {process}"


if __name__ == "__main__":
    main()
