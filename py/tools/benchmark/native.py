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
        report(f"One 300x300 grid, {letters} letters", against_plain(some[:1], words))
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
        path, cores = Path(folder) / "batch.txt", sorted(os.sched_getaffinity(0))

        def run(count: int, *arguments: str | Path) -> bytes:
            command = [sys.executable, "-X", f"pycache_prefix={folder}", *arguments, path]
            cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # as an installed copy is
            return subprocess.check_output(
                command, env=cached, preexec_fn=lambda: os.sched_setaffinity(0, cores[:count])
            )

        entrants = {
            "pyahocorasick script": lambda _: run(1, peers.__file__, DICTIONARY),
            f"wordsearch solve, {len(cores)} cores": lambda _: run(
                len(cores), "-m", "wordsearch", "solve"
            ),
            "wordsearch solve, one core": lambda _: run(1, "-m", "wordsearch", "solve"),
        }
        for letters in LETTERS:
            path.write_text(batch(100, letters=letters))
            report(f"100 grids of 300x300, {letters} letters, whole process", race(entrants, 3))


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
        "grids": {"3 grids": batch(3), "30 grids": batch(30)},
        "cells, one letter": {"100x100": repeated(100), "316x316": repeated(316)},
    }.items():
        entrants = {name: partial(answer, text) for name, text in texts.items()}
        report(f"Ten times the {title}: time", race(entrants, 3, same=False))
        report(f"Ten times the {title}: memory", {n: peak(t) for n, t in texts.items()}, "MB")
