"""A book from the file to its answers, report and keys, through the command and the page."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

from playwright.sync_api import Browser, Page

from wordsearch import Grid, Puzzle, solve, to_text
from wordsearch.site import site_files

from .. import drawn
from ..chromium import chromium, serving
from .browser import visit
from .inputs import listed, report, worksheets
from .methods import race

_WAIT = 600_000  # milliseconds
_PUZZLES, _ROUNDS = 100, 5
_PLUMBER = """import sys, pdfplumber
with pdfplumber.open(sys.argv[1]) as book:
    print(sum(len(page.chars) for page in book.pages))"""
_SMALL = """td { width: 17px; height: 15px; font-size: 13px; padding: 0 } table { margin: 8px 0 }
body { font: 12px serif } li { line-height: 1.2 } section:nth-of-type(odd) { break-after: auto }"""
_RULED = """td { width: 28px; height: 28px; font: bold 20px serif; border: 1px solid }
ul { columns: 2 } li { line-height: 1.3; text-transform: lowercase }"""
_KEY = """.key { display: inline-block; margin: 20px }
.key td { width: 16px; height: 16px; font-size: 11px }"""


def _table(rows: Sequence[str]) -> str:
    cells = "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows)
    return f"<table>{cells}</table>"


def _typed(rows: Sequence[str]) -> str:
    return '<pre style="font: 19px/1.4 monospace">' + "\n".join(map(" ".join, rows)) + "</pre>"


def _books() -> dict[str, str]:
    """The same puzzles, set in several ways."""
    puzzles = list(listed(_PUZZLES))

    def styled(style: str, is_typed: bool = False) -> str:
        sheets = (drawn.sheet(*one, style, _typed(one[0]) if is_typed else "") for one in puzzles)
        first, *rest = sheets
        return first + "".join(html[html.index("<section") :] for html in rest)

    keys = "".join(f"<div class=key>{_table(rows)}</div>" for rows, _ in puzzles)
    return {
        "one to a page": "".join(worksheets(_PUZZLES)),
        "two to a page": styled(_SMALL),
        "in typed rows": styled("", is_typed=True),
        "ruled, with keys at the back": f"{styled(_RULED + _KEY)}<h2>Solutions</h2>{keys}",
    }


def _against_pdfplumber(browser: Browser, folder: Path) -> None:
    """Whole processes, each of which finds its modules compiled, as it would once installed."""
    book = folder / "race.pdf"
    compiled = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder)}

    def run(*arguments: str) -> str:
        command = [sys.executable, *arguments, str(book)]
        return subprocess.run(
            command, env=compiled, capture_output=True, text=True, check=True
        ).stdout

    entrants = {
        "pdfplumber, listing letters": lambda _: run("-c", _PLUMBER),
        "ours, solve": lambda _: run("-m", "wordsearch", "solve"),
    }
    answers = to_text(solve(Puzzle(Grid(rows), tuple(words))) for rows, words in listed(_PUZZLES))
    for kind, html in _books().items():
        book.write_bytes(drawn.pdf(browser, html))
        if run("-m", "wordsearch", "solve").upper() != answers.upper():
            raise AssertionError(f"The book {kind} was misread.")
        report(f"A book of {_PUZZLES}, {kind}", race(entrants, _ROUNDS, same=False))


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
        _against_pdfplumber(tabs, Path(folder))
        book, keys = Path(folder) / "book.pdf", Path(folder) / "keys.pdf"
        for count in 100, 600:
            book.write_bytes(drawn.pdf(tabs, "".join(worksheets(count))))
            seconds, output = _command("proof", book)
            figures = {"command, proof": seconds}
            figures["command, --draw"] = _command("solve", book, "--draw", keys)[0]
            verdict = output.splitlines()[-1].partition(". ")[0]  # the page must come to the same
            with visit(tabs, url) as page:
                report(f"A book of {count}", figures | _in_page(page, book, verdict))
