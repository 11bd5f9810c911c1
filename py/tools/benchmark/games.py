"""Boggle, Strands and fillwords, through the API, the command and the page."""

import subprocess
import sys
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from wordsearch import Grid, Puzzle, solve, to_text
from wordsearch.puzzle.game import BOGGLE, FILLWORD, STRANDS, Game
from wordsearch.site import site_files

from ..chromium import chromium, serving
from .browser import visit
from .covers import common_words, fillword
from .inputs import grids, report

BOARDS = 5
PLAY = """async ({paths, shortest, cover}) => {
  const change = (control, properties) =>
    Object.assign(control, properties).dispatchEvent(new Event("change", {bubbles: true}));
  longest = 0;
  window.startedAt = performance.now();
  change(window.cover, {checked: cover});
  change(window.paths, {value: paths});
  change(window.shortest, {value: shortest || ""});
  while (root.dataset.state === "solving") await new Promise(done => setTimeout(done, 2));
  return [(performance.now() - startedAt) / 1000, longest];
}"""


def _times(grid: Grid, game: Game, page: Page) -> tuple[float, float, float, float]:
    """Those of the API, the command and the page, and the page's longest task."""
    text, start = "\n".join(map(" ".join, grid.rows)), perf_counter()
    wanted = to_text(
        [solve(Puzzle(grid), None, game.paths, min_length=game.shortest, cover=game.cover)]
    )
    api, start = perf_counter() - start, perf_counter()
    flags = ["--paths", game.paths, "--min-length", str(game.shortest or 4)]
    flags += ["--cover"] if game.cover else []
    command = [sys.executable, "-m", "wordsearch", "solve", *flags]
    subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    whole = perf_counter() - start
    page.evaluate("host.habits.set('')")
    page.fill("#puzzle", text)
    page.wait_for_selector("html[data-state=solved]")
    page.wait_for_timeout(1000)  # for the advice, which follows the answer
    seconds, longest = page.evaluate(PLAY, game._asdict())
    if page.text_content("#output") != wanted:
        raise AssertionError(f"The page and the API differ on {grid}.")
    page.click("#clear")
    return api, whole, seconds, longest


def main() -> None:
    words, random = common_words("en"), Random(1)

    def filled(height: int, width: int) -> list[Grid]:
        return [fillword(height, width, words, random)[0] for _ in range(BOARDS)]

    jobs = {
        "Boggle, 4 x 4": (BOGGLE, list(map(Grid, grids(BOARDS, 4, "English")))),
        "Boggle, 6 x 6": (BOGGLE, list(map(Grid, grids(BOARDS, 6, "English")))),
        "Strands, 8 x 6": (STRANDS, filled(8, 6)),
        "fillword, 10 x 10": (FILLWORD, filled(10, 10)),
        "fillword, 30 x 30": (FILLWORD, filled(30, 30)),
    }
    with serving(site_files()) as address, chromium() as browser:
        page = visit(browser, address)
        for name, (game, boards) in jobs.items():
            *times, longest = zip(*(_times(grid, game, page) for grid in boards), strict=True)
            report(name, dict(zip(("API", "command", "page"), map(median, times), strict=True)))
            print(
                f"  slowest in the page {max(times[-1]):.1f} s, longest task {max(longest):.0f} ms"
            )
