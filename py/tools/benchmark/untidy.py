"""Long text that is no neat puzzle, through the command and the page. Linux gives the memory."""

import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import Browser

from wordsearch import english
from wordsearch.limits import MAX_BYTES
from wordsearch.site import site_files

from ..chromium import chromium, serving
from .browser import PASTE, visit
from .inputs import grids, listed
from .memory import COMMAND, _peak

_SMALL_WORDS = "the of and to a in is that it was for on are as with they at be this from"
_SEPARATORS = {"spaces": " ", "commas": ", ", "semicolons": ";", "tabs": "\t"}
_TABLES = {
    "CSV": ("", ",", ""),
    "tabs": ("", "\t", ""),
    "pipes": ("| ", " | ", " |"),
    "HTML": ("<tr><td>", "</td><td>", "</td></tr>"),
}


class Input(NamedTuple):
    name: str
    text: str
    words: str = ""
    """A separate list."""


class _Writer(random.Random):
    def words(self, count: int) -> list[str]:
        return self.sample(english(), count)

    def sentence(self, length: int) -> str:
        small = _SMALL_WORDS.split()
        words = [self.choice(small) if self.random() < 0.5 else one for one in self.words(length)]
        words[self.randrange(length - 1)] += self.choice(["", ","])
        return " ".join(words).capitalize() + "."

    def prose(self, count: int) -> str:
        lines = (f"{self.sentence(self.randint(3, 6))} {self.sentence(6)}" for _ in range(count))
        return "".join(line + self.choice(["\n"] * 7 + ["\n\n"]) for line in lines)

    def lines(self, count: int, form: str) -> str:
        """`form` may have the line's number `n`, a number `k`, the words 0 to 3, and a `clue`."""
        return "".join(
            form.format(*self.words(4), n=n, k=self.randrange(60), clue=self.sentence(6)) + "\n"
            for n in range(1, count + 1)
        )


def _spaced(rows: Sequence[str]) -> str:
    return "\n".join(map(" ".join, rows)) + "\n\n"


def inputs(seed: int = 1) -> Iterator[Input]:
    """The first is the plain grid that the others are compared with."""
    write, plain = _Writer(seed), "\n".join(grids(1, 1000)[0]) + "\n\n"
    rows, words = next(listed(1))
    grid = _spaced(rows)
    sheet = grid + "\n".join(words) + "\n\n"

    def alone_and_after(name: str, text: str) -> Iterator[Input]:
        yield Input(name, text)
        yield Input(f"{name}, after a grid", grid + text)

    yield Input("plain 1000x1000", plain)
    yield Input("100,000 listed words", plain + "\n".join(english()[:100_000]))
    for name, separator in _SEPARATORS.items():
        yield from alone_and_after(f"99,000 words, {name}", separator.join(write.words(99_000)))
    yield from alone_and_after("500 lines of two words", write.lines(500, "{0} {1}"))
    for name, (start, between, end) in _TABLES.items():
        form = start + between.join(["{n}", "{0}", "{1}", "{k}", "{2}"]) + end
        yield from alone_and_after(f"1,000 rows, {name}", write.lines(1000, form))
    yield Input("10,000 lines of prose", write.prose(10_000))
    yield Input("the same round a puzzle", f"{write.prose(5000)}\n{sheet}{write.prose(5000)}")
    small = "".join(map(_spaced, grids(1000, 10)))
    yield Input("1,000 grids, 10,000 --words", small, "\n".join(write.words(10_000)))

    yield from alone_and_after("one word of a million", "".join(write.words(100_000)))
    yield from alone_and_after("one line of prose", write.prose(5000).replace("\n", " "))
    yield Input("100,000 blank lines", grid + "\n" * 100_000 + "\n".join(words))
    for name, form in {
        "numbered words": "{n}. {0}",
        "clues": "{0} - {clue}",
        "lines of a log": "2024-03-01 12:{k:02}:07 INFO [{0}] {1} {2} took {k} ms",
        "lines of code": "    {0} = {1}({2}, {k}) if {3} else None",
        "titles": "Puzzle {n}: {0} and {1}\n",
    }.items():
        yield from alone_and_after(f"3,000 {name}", write.lines(3000, form))
    sheets = (
        f"Puzzle {n}\n\n{_spaced(r)}{', '.join(w)}\n\n" for n, (r, w) in enumerate(listed(100))
    )
    yield Input("100 worksheets", "".join(sheets))
    absent = (_spaced(rows) + write.lines(15, "{0}") + "\n" for rows, _ in listed(100))
    yield Input("100 lists of absent words", "".join(absent))


def _run(folder: Path, *arguments: str, **files: str) -> tuple[float, int]:
    """The seconds and the MiB that the command takes, in a folder with those files."""
    for name, text in files.items():
        (folder / name).write_text(text)
    start, command = perf_counter(), [sys.executable, "-c", COMMAND, *arguments]
    status = subprocess.run(command, capture_output=True, check=True, text=True, cwd=folder).stdout
    return perf_counter() - start, _peak(status)


def _longest_task(browser: Browser, url: str, one: Input) -> float:
    """A separate list is pasted under the text."""
    page = visit(browser, url)
    page.evaluate(PASTE, one.text + one.words)
    page.wait_for_selector("html:is([data-state=solved], [data-state=error])", timeout=300_000)
    page.wait_for_timeout(1000)  # for the advice, which follows the answer
    longest: float = page.evaluate("longest")
    page.close()
    return longest


def _long_lines() -> Iterator[tuple[str, str, str]]:
    rows, words = next(listed(1))
    sheet, bare = _spaced(rows) + "\n".join(words), _spaced(rows)
    for name, unit in ("letters", "abcde"), ("spaced letters", "a b c "), ("words", "owl hen "):
        line = unit * (MAX_BYTES // len(unit))
        yield f"a puzzle of {name}", line, ""
        yield f"an output of {name}, for a list", sheet, line
        yield f"an output of {name}, for no list", bare, f"Words Found Grid #1:\n{line[30:]}"


def main() -> None:
    with tempfile.TemporaryDirectory() as name, serving(site_files()) as url, chromium() as browser:
        print("\nUntidy text: the whole process, and the longest task in the page")
        folder, first = Path(name), 0.0
        for one in inputs():
            flags = ["--words", "words"] if one.words else []
            seconds, _ = _run(folder, "solve", "text", *flags, text=one.text, words=one.words)
            first, task = first or seconds, _longest_task(browser, url, one)
            print(
                f"  {one.name:<44}{seconds:>6.2f} s{seconds / first:>7.2f}x{task:>7.0f} ms",
                flush=True,
            )
        print(f"\n`check` on one line of {MAX_BYTES // 10**6} MB")
        for title, text, output in _long_lines():
            seconds, memory = _run(folder, "check", "text", "output", text=text, output=output)
            print(f"  {title:<44}{seconds:>6.2f} s{memory:>7} MiB", flush=True)
