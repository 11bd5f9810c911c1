"""The search, and the whole command, in CPython."""

import os
import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from wordsearch import Dictionary, read, solve, to_text
from wordsearch.language.store import CHECKOUT

from . import peers
from .inputs import LETTERS, batch, grids, report
from .methods import against_plain, our_index, our_method, race

DICTIONARY = CHECKOUT / "dictionary.txt"
BUILDERS: dict[str, Callable[[list[str]], peers.Search]] = {
    "ours": lambda words: partial(our_method, dictionary=our_index(words)),
    "pyahocorasick": peers.pyahocorasick,
    "ahocorasick-rs": peers.ahocorasick_rs,
}


def load() -> list[str]:
    return DICTIONARY.read_text().split()[1:]


def main() -> None:
    words = load()
    builds = {name: partial(_build, build, words) for name, build in BUILDERS.items()}
    report("Build the index", race(builds, 9, same=False))
    for letters in LETTERS:
        some = grids(9, letters=letters)
        report(f"One 300x300 grid, {letters} letters", against_plain(some[:3], words))
        searches = {name: partial(_search, build(words), some) for name, build in BUILDERS.items()}
        report(f"Search alone, {letters} letters", race(searches, 9))
        cold = {name: partial(_cold, build, some) for name, build in BUILDERS.items()}
        report(f"Load, build and search, {letters} letters", race(cold, 9))
    _whole_process()
    _growth(our_index(words))


def _build(build: Callable[[list[str]], peers.Search], words: list[str], _: int) -> object:
    return build(words)


def _search(search: peers.Search, some: list[list[str]], turn: int) -> list[str]:
    return search(some[turn])


def _cold(
    build: Callable[[list[str]], peers.Search], some: list[list[str]], turn: int
) -> list[str]:
    return build(load())(some[turn])


def _whole_process() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "batch.txt").write_text(batch(20))

        def run(*arguments: str | Path) -> bytes:
            command = [sys.executable, "-X", f"pycache_prefix={folder}", *arguments, path]
            cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # as an installed copy is
            return subprocess.check_output(command, env=cached).replace(b"\r", b"")

        entrants = {
            "pyahocorasick script": lambda _: run(peers.__file__, DICTIONARY),
            "wordsearch solve": lambda _: run("-m", "wordsearch", "solve"),
        }
        report("20 uniform 300x300 grids, whole process", race(entrants, 9))


def _growth(dictionary: Dictionary) -> None:
    def repeated(side: int) -> str:
        return ("a" * side + "\n") * side + "\nAAA\nAAAAAAAA\nAAAAB\n"

    def answer(text: str, _: int = 0) -> str:
        return to_text(solve(puzzle, dictionary) for puzzle in read(text).puzzles)

    def peak(text: str) -> int:
        tracemalloc.start()
        answer(text)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    for title, texts in {
        "cells": {"316x316": batch(1, 316), "1000x1000": batch(1, 1000)},
        "grids": {"10 grids": batch(10), "100 grids": batch(100)},
        "cells, one letter": {"100x100": repeated(100), "316x316": repeated(316)},
    }.items():
        entrants = {name: partial(answer, text) for name, text in texts.items()}
        report(f"Ten times the {title}: time", race(entrants, 5, same=False))
        report(f"Ten times the {title}: memory", {n: peak(t) for n, t in texts.items()}, "MB")
