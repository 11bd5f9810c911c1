"""Solutions as JSON, in pieces: a repetitive grid can hold millions of matches."""

import json
from collections.abc import Iterable, Iterator
from functools import partial

from ..answer.solution import Solution, Word, unknown_letters
from ..answer.warnings import warnings
from ..puzzle.grid import HOLE, UNKNOWN, Direction, Grid, Match, Path
from ..reading.result import Reading
from ..steps import finish

_dumps = partial(json.dumps, ensure_ascii=False)
_NAMES = [direction.name for direction in Direction]


def to_json(solutions: Iterable[Solution], reading: Reading | None = None) -> str:
    """What `wordsearch solve --json` prints. Titles and doubts are in the puzzles' `reading`."""
    return "".join(json_pieces(solutions, reading))


def json_pieces(
    solutions: Iterable[Solution], reading: Reading | None, file: str = "-"
) -> Iterator[str]:
    titles = list(reading.titles()) if reading else []
    yield '{"puzzles": ['
    for number, solution in enumerate(solutions):
        grid = [[None if cell == HOLE else cell for cell in row] for row in solution.grid.rows]
        yield f'{", " * bool(number)}{{"grid": {_dumps(grid)}, '
        yield f'"listed": {_dumps(bool(solution.puzzle.words))}, "words": ['
        with_unknown = solution.grid if UNKNOWN in solution.grid.flat else None
        for at, word in enumerate(solution.words):
            yield ", " * bool(at)
            yield from _word(word, with_unknown)
        scan = reading.items[number].scan if reading and reading.items else None
        said = finish(warnings(solution, scan)) if scan else []
        facts = {
            "doubtful": [
                {"row": r + 1, "col": c + 1} for r, c in sorted(scan.doubtful if scan else ())
            ],
            "warnings": [*said, *map(str, reading.doubts_about(number) if reading else ())],
            "title": (titles and titles[number]) or None,
            "file": None if file == "-" else file.encode(errors="replace").decode(),
            "page": scan.page + 1 if scan and reading and reading.is_paged else None,
        }
        yield f"], {_dumps(facts)[1:-1]}"
        yield ', "floor": true' * solution.is_floor
        yield f', "leftover": {_dumps(solution.leftover)}}}'
    yield f'], "unread": {_dumps(reading.unread if reading else ())}}}\n'


def _word(word: Word, grid: Grid | None) -> Iterator[str]:
    """`grid` is given if it has unknown cells."""
    yield f'{{"word": {_dumps(word.text)}, "matches": ['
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
