"""`wordsearch solve`"""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from functools import cache, partial

from ..answer.fitness import fitness
from ..answer.solution import Solution, solve
from ..answer.suggestion import other_paths
from ..answer.warnings import warnings
from ..language.guess import language_of
from ..language.word_lists import LANGUAGES
from ..rendering.json import json_pieces
from ..rendering.text import answer, notices, scan_notices
from ..steps import T, finish
from .inputs import dictionary_of, puzzles_of, say

_ADVISED = 3  # grids of a batch about which there is advice
_SHARED = 400_000  # cells in a batch that is worth spreading over the cores


class _Job:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options, self.dictionary = options, cache(partial(dictionary_of, options))
        if options.dictionary:
            self.dictionary()  # so that a bad one is refused whether or not it is needed
        self.reading = puzzles_of(options)

    def solved(self, at: int) -> tuple[Solution, list[str]]:
        """A grid's solution, and what is to be said of it."""
        puzzle = self.reading.puzzles[at]
        solution = solve(puzzle, None if puzzle.words else self.dictionary(), self.options.paths)
        said, is_judged = list[str](), not self.reading.classic
        if self.reading.items and (scan := self.reading.items[at].scan):
            said += (f"Warning: {text}" for text in finish(warnings(solution, scan)))
            is_judged = not said
            said += scan_notices(scan, puzzle.grid)
        advice = _advice(solution, self.options, is_judged) if at < _ADVISED else ()
        return solution, [*said, *notices(solution, self.dictionary), *advice]

    def told(self, results: Iterable[tuple[T, list[str]]]) -> Iterator[T]:
        """The results alone, with their notices and the progress on standard error."""
        total = len(self.reading.puzzles)
        progress = total > 1 and sys.stderr and sys.stderr.isatty()
        for number, (result, said) in enumerate(results, 1):
            if progress:
                print("\x1b[K", end="", file=sys.stderr, flush=True)
            if said:
                say(*(f"Grid {number}: " * (total > 1) + notice for notice in said))
            yield result
            if progress and number < total:
                sys.stdout.flush()
                print(
                    f"Solving grid {number + 1} of {total}", end="\r", file=sys.stderr, flush=True
                )


_job: _Job  # forked workers find it here, with its dictionary indexed


def solve_all(options: argparse.Namespace) -> None:
    global _job
    _job = _Job(options)
    numbers = range(len(_job.reading.puzzles))
    if options.json:
        pieces = json_pieces(_job.told(map(_job.solved, numbers)), _job.reading, options.file)
    else:
        pieces = _job.told(_answers(numbers))
    for piece in pieces:
        sys.stdout.buffer.write(piece.encode())
    sys.stdout.flush()


def _answer(at: int) -> tuple[str, list[str]]:
    solution, said = _job.solved(at)
    return answer(solution, at + 1), said


def _answers(numbers: range) -> Iterator[tuple[str, list[str]]]:
    yield _answer(0)
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1  # where forking is safe
    if (
        cores < 2
        or not numbers[2:]
        or sum(len(p.grid.flat) for p in _job.reading.puzzles) < _SHARED
    ):
        yield from map(_answer, numbers[1:])
        return
    from multiprocessing import get_context

    sys.stdout.flush()
    gc.freeze()  # so that the workers leave the pages that they share alone
    with get_context("fork").Pool(
        min(cores, 8), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        yield from pool.imap(_answer, numbers[1:], len(numbers) // 200 + 1)


def _advice(solution: Solution, options: argparse.Namespace, is_judged: bool) -> Iterator[str]:
    """The flag that this puzzle seems to call for, and what a teacher would want to know."""
    if suggestion := finish(other_paths(solution)):
        yield f"{suggestion}: try --paths {suggestion.paths}"
    chosen = options.language or options.dictionary
    if not (solution.puzzle.words or chosen) and (code := language_of(solution.grid)):
        yield f"This grid looks {LANGUAGES[code]}: try --language {code}"
    if is_judged and (fit := finish(fitness(solution, options.language or "en"))) and fit.flaws:
        yield str(fit)
