"""A book from the file to its report and its keys, through the command and the page."""

import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from playwright.sync_api import Page

from wordsearch.site import site_files

from .. import drawn
from ..chromium import chromium, serving
from .browser import visit
from .inputs import report, worksheets

_WAIT = 600_000  # milliseconds


def _command(*arguments: str | Path) -> tuple[float, str]:
    start = perf_counter()
    command = [sys.executable, "-m", "wordsearch", *arguments]
    output = subprocess.run(command, capture_output=True, text=True).stdout
    return perf_counter() - start, output


def _in_page(page: Page, book: Path, verdict: str) -> dict[str, float]:
    page.evaluate("longest = 0, startedAt = performance.now()")
    start, figures = perf_counter(), {}
    page.set_input_files("#file", book)
    page.wait_for_selector("#stage", timeout=_WAIT)
    figures["page, first puzzle"] = perf_counter() - start
    page.get_by_role("button", name=verdict, exact=True).wait_for(timeout=_WAIT)
    figures["page, whole report"] = perf_counter() - start
    figures["page, longest task"] = page.evaluate("longest") / 1000
    return figures


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, serving(site_files()) as url, chromium() as tabs:
        book, keys = Path(folder) / "book.pdf", Path(folder) / "keys.pdf"
        for count in 100, 600:
            book.write_bytes(drawn.pdf(tabs, "".join(worksheets(count))))
            seconds, output = _command("proof", book)
            figures = {"command, proof": seconds}
            figures["command, --draw"] = _command("solve", book, "--draw", keys)[0]
            verdict = output.splitlines()[-1].partition(". ")[0]  # the page must come to the same
            with visit(tabs, url) as page:
                report(f"A book of {count}", figures | _in_page(page, book, verdict))
