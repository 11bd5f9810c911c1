"""Solutions as JSON, in pieces: a repetitive grid can hold millions of matches."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ..answer.solution import Filled, Solution, Word
from ..answer.unknowns import unknown_letters
from ..answer.warnings import warnings
from ..puzzle.grid import HOLE, UNKNOWN, Direction, Grid, Match, Path
from ..puzzle.item import Item, Unread
from ..reading.result import Reading
from ..steps import finish
from .text import disagreements

_dumps = partial(json.dumps, ensure_ascii=False)
_NAMES = [direction.name for direction in Direction]


def to_json(solutions: Iterable[Solution], reading: Reading | None = None) -> str:
    """What `wordsearch solve --json` prints. Titles and doubts are in the puzzles' `reading`."""
    if not reading:
        return "".join(json_pieces(((one, Item(0, one.puzzle), []) for one in solutions), ()))
    puzzles = []
    for at, (solution, item) in enumerate(zip(solutions, reading.as_items(), strict=False)):
        said = finish(warnings(solution, item))
        puzzles.append((solution, item, [*said, *map(str, reading.doubts_about(at))]))
    return "".join(json_pieces(puzzles, reading.unread))


def json_pieces(
    puzzles: Iterable[tuple[Solution, Item, Sequence[str]]], unread: Sequence[Unread]
) -> Iterator[str]:
    """Each of the puzzles comes with its warnings."""
    yield '{"puzzles": ['
    for number, (solution, item, said) in enumerate(puzzles):
        grid = [[None if cell == HOLE else cell for cell in row] for row in solution.grid.rows]
        yield f'{", " * bool(number)}{{"grid": {_dumps(grid)}, '
        yield f'"listed": {_dumps(bool(solution.puzzle.words))}, "words": ['
        with_unknown = solution.grid if UNKNOWN in solution.grid.flat else None
        for at, word in enumerate(solution.words):
            yield ", " * bool(at)
            yield from _word(word, with_unknown)
        doubtful = sorted(item.scan.doubtful if item.scan else ())
        facts = {
            "doubtful": [{"row": row + 1, "col": col + 1} for row, col in doubtful],
            "warnings": [*said, *disagreements(solution)],
            "title": item.title or None,
            "file": item.file or None,
            "page": item.page or None,
        }
        yield f"], {_dumps(facts)[1:-1]}"
        yield ', "floor": true' * solution.is_floor
        if isinstance(solution, Filled):
            yield ', "cover": true'
        yield f', "leftover": {_dumps(solution.leftover)}}}'
    yield f'], "unread": {_dumps([one.said for one in unread])}}}\n'


def _word(word: Word, grid: Grid | None) -> Iterator[str]:
    """`grid` is given if it has unknown cells."""
    pattern = f'"pattern": {_dumps(word.pattern)}, ' if word.pattern else ""
    yield f'{{"word": {_dumps(word.text)}, {pattern}"matches": ['
    for at, match in enumerate(word.matches):
        letters = unknown_letters(grid, word.text, match) if grid else {}
        unknown = [
            {"row": row + 1, "col": col + 1, "needs": letter}
            for (row, col), letter in letters.items()
        ]
        extra = f', "unknown": {_dumps(unknown)}' if unknown else ""
        yield f"{', ' * bool(at)}{{{_match(match)}{extra}}}"
    misses = ", ".join(
        f'{{{_match(match)}, "spelled": {_dumps(spelled)}, "wrong": '
        f"{_dumps({'row': row + 1, 'col': col + 1, 'has': has, 'needs': needs})}}}"
        for match, (row, col), has, needs, spelled in word.near_misses
    )
    yield f'], "accents_ignored": {_dumps(word.accents_ignored)}, "near_misses": [{misses}]}}'


def _match(match: Match | Path) -> str:
    where = f'"row": {match.row + 1}, "col": {match.col + 1}'
    cells = (
        f', "cells": {[[row + 1, col + 1] for row, col in match.cells]}'
        if isinstance(match, Path)
        else ""
    )
    return f'{where}, "direction": "{_NAMES[match.direction]}", "length": {match.length}{cells}'
