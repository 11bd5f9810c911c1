"""Inputs inside the limits that are hard for some part of the solver, through the command."""

import random
import string
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from time import perf_counter

from wordsearch import english

from .inputs import grids, report


def _grid(letters: Sequence[str], side: int, between: str = "") -> str:
    pick = random.Random(2).choices
    return "\n".join(between.join(pick(letters, k=side)) for _ in range(side)) + "\n\n"


def _one_grid() -> Iterator[tuple[str, str, list[str]]]:
    letters, plain = list(string.ascii_uppercase), "\n".join(grids(1, 1000)[0]) + "\n\n"
    yield "plain 1000x1000", plain, []
    yield "English letters", "\n".join(grids(1, 1000, "English")[0]), []
    yield "CH and Ñ cells", _grid([*letters, "CH", "Ñ"], 1000, " "), []
    yield "one ß", f"ß{plain[1:]}", []
    yield (
        "one letter, 41 nested words",
        _grid("A", 1000) + ", ".join("A" * n for n in range(2, 43)),
        [],
    )
    yield "99% A, a word of 273", _grid("A" * 99 + "B", 547) + "A" * 273 + ",", []
    yield "only PAPAPA", "\n".join(["pa" * 500] * 1000), []
    yield "100,000 listed words", plain + "\n".join(english()[:100_000]), []
    yield "unknown cells", plain.replace("qq", "q?"), []
    yield "--paths wrap", plain, ["--paths", "wrap"]
    yield "--paths bend", plain, ["--paths", "bend"]
    yield "--language ru", _grid("абвгдежзиклмнопрстуя", 1000), ["--language", "ru"]


def _many(folder: Path) -> Iterator[tuple[str, str, list[str]]]:
    def small(count: int, after: str = "") -> str:
        return "".join("\n".join(map(" ".join, rows)) + f"\n\n{after}" for rows in grids(count, 10))

    for count, step in (300, 38), (1000, 11):
        (folder / str(count)).write_text("\n".join(words := english()[::step]))
        yield (
            f"{count:,} grids, {len(words):,} --words",
            small(count),
            ["--words", str(folder / str(count))],
        )
    for count in 1000, 10_000:
        yield f"{count:,} grids with lists", small(count, "word\nsearch\n\n"), []


def _seconds(text: str, options: list[str]) -> float:
    start, command = perf_counter(), [sys.executable, "-m", "wordsearch", "solve", *options]
    subprocess.run(command, input=text.encode(), capture_output=True, check=True)
    return perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for title, inputs in ("One grid", _one_grid()), ("Many grids", _many(Path(folder))):
            report(
                f"{title}, whole process",
                {name: _seconds(text, flags) for name, text, flags in inputs},
            )
