"""`wordsearch solve`"""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING

from ..answer.games import game_of
from ..answer.rules import Rules
from ..answer.solution import Filled, Solution
from ..answer.suggestion import other_paths
from ..answer.warnings import warnings
from ..language.guess import language_of
from ..language.word_lists import LANGUAGES
from ..puzzle.item import Item
from ..rendering.json import json_pieces
from ..rendering.phrases import likeness, names_of
from ..rendering.text import answer, notices, scan_notices
from ..steps import T, finish
from .inputs import Book, book_of, dictionary_of, explain
from .terminal import explained, progress, say

if TYPE_CHECKING:
    from ..drawing.plan import Plan
    from ..drawing.target import Target

_ADVISED = 3  # grids of a file about which there is advice
_SHARED = 400_000  # cells in a batch that is worth spreading over the cores

_Result = tuple[T, list[str], "Plan | None"]
"""An answer, what is to be said of it, and what is to be drawn."""


class _Job:
    def __init__(self, options: argparse.Namespace) -> None:
        self.target = _target(options) if options.draw else None
        self.options, self.dictionary = options, cache(partial(dictionary_of, options))
        self.own = self.dictionary() if options.dictionary else None
        chosen = options.language or "", options.min_length, options.cover
        self.rules = Rules(options.paths, options.directions, *chosen)
        self.book = book_of(options)
        _tell_of(self.book)
        self.items = [item for reading in self.book.readings for item in reading.as_items()]
        self.places = [(one, at) for one in self.book.readings for at in range(len(one.puzzles))]
        if self.target:
            self.target.check(self.book.readings, self.book.files)

    def solved(self, number: int) -> _Result[tuple[Solution, Item, list[str]]]:
        """A puzzle's solution with its warnings."""
        item, (reading, at) = self.items[number], self.places[number]
        solution = finish(self.rules.solving(item.puzzle, self.own))
        doubts, said = [], list[str]()
        if item.scan:
            doubts = finish(warnings(solution, item))
            said += (f"Warning: {text}" for text in doubts)
            said += scan_notices(item.scan, item.puzzle.grid)
        said += notices(solution, self.dictionary)
        if at < _ADVISED:
            said += _advice(solution, self.options, not (self.items[1:] or reading.classic))
        plan = self.target.plan(item, solution) if self.target else None
        return (solution, item, [*doubts, *map(str, reading.doubts_about(at))]), said, plan

    @cached_property
    def _names(self) -> list[str]:
        if self.book.files[1:]:
            return [f"{name}: " for name in names_of(self.items)]
        if not self.items[1:]:
            return [""]
        pages = (f", page {item.page}" if item.page else "" for item in self.items)
        return [f"Grid {number}{page}: " for number, page in enumerate(pages, 1)]

    def told(self, results: Iterable[_Result[T]]) -> Iterator[T]:
        """The results alone, with their notices and the progress on standard error."""
        for number, (result, said, plan) in enumerate(results):
            if self.target and plan:
                self.target.plans.append(plan)
            if said:
                say(*(self._names[number] + notice for notice in said))
            progress("")
            yield result
            if number + 1 < len(self.items):
                progress(f"Solving grid {number + 2} of {len(self.items)}")


_job: _Job  # forked workers find it here, with its dictionary indexed


def solve_all(options: argparse.Namespace) -> int:
    global _job
    _job = _Job(options)
    book, numbers = _job.book, range(len(_job.items))
    if options.json:
        unread = book.unread
        if book.files[1:]:
            unread = [one._replace(said=f"{one.file}: {one.said}") for one in unread]
        pieces = json_pieces(_job.told(map(_job.solved, numbers)), unread)
    else:
        pieces = _job.told(_answers(numbers))
    for piece in pieces:
        sys.stdout.buffer.write(piece.encode())
    sys.stdout.flush()
    if _job.target and book.readings:
        progress("Drawing")
        _job.target.write(book.readings)
        progress("")
    return int(bool(book.errors))


def _tell_of(book: Book) -> None:
    if book.errors and not book.files[1:]:
        raise book.errors[0][1]
    for reading in book.readings:
        explain(reading, f"{reading.file}: " if book.files[1:] else "")
    for file, error in book.errors:
        say(f"{file} was not read. {explained(error, with_name=False)}")


def _target(options: argparse.Namespace) -> "Target":
    from ..drawing.target import Target  # solving alone should not pay for these imports

    return Target(options.draw, [*options.files, options.words, options.dictionary])


def _answer(number: int) -> _Result[str]:
    (solution, _, _), said, plan = _job.solved(number)
    return answer(solution, number + 1), said, plan


def _answers(numbers: range) -> Iterator[_Result[str]]:
    yield from map(_answer, numbers[:1])
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1  # where forking is safe
    if (
        cores < 2
        or not numbers[2:]
        or sum(len(item.original.grid.flat) for item in _job.items) < _SHARED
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


def _advice(solution: Solution, options: argparse.Namespace, may_be_a_game: bool) -> Iterator[str]:
    """The flags that this puzzle seems to call for."""
    if suggestion := finish(other_paths(solution)):
        yield f"{suggestion}: try --paths {suggestion.paths}"
    chosen = options.language or options.dictionary
    if not (solution.puzzle.words or chosen) and (code := language_of(solution.grid)):
        yield f"This grid looks {LANGUAGES[code]}: try --language {code}"
    elif isinstance(solution, Filled):
        if solution.leftover and solution.paths == "straight":
            yield "Only straight words were sought: try --paths snake or --paths bend"
    elif may_be_a_game and (game := finish(game_of(solution, options.language or ""))):
        cover = " --cover" if game.cover else ""
        shortest = f" --min-length {game.shortest}" if game.shortest else ""
        yield f"{likeness(game)}: try --paths {game.paths}{cover}{shortest}"
