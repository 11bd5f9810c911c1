"""Solutions as JSON, in pieces: a repetitive grid can hold millions of matches."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ..answer.solution import Solution, Word, unknown_letters
from ..puzzle.grid import HOLE, UNKNOWN, Direction, Grid, Match, Path
from ..puzzle.scan import Scan

_dumps = partial(json.dumps, ensure_ascii=False)
_NAMES = [direction.name for direction in Direction]


def to_json(solutions: Iterable[Solution]) -> str:
    """What `wordsearch solve --json` prints."""
    return "".join(json_pieces(solutions))


def json_pieces(solutions: Iterable[Solution], scans: Sequence[Scan] = ()) -> Iterator[str]:
    yield '{"puzzles": ['
    for number, solution in enumerate(solutions):
        grid = [[None if cell == HOLE else cell for cell in row] for row in solution.grid.rows]
        yield f'{", " * bool(number)}{{"grid": {_dumps(grid)}, '
        yield f'"listed": {_dumps(bool(solution.puzzle.words))}, "words": ['
        with_unknown = solution.grid if UNKNOWN in solution.grid.flat else None
        for at, word in enumerate(solution.words):
            yield ", " * bool(at)
            yield from _word(word, with_unknown)
        cells = sorted(scans[number].doubtful) if scans else ()
        yield f'], "doubtful": {_dumps([{"row": row + 1, "col": col + 1} for row, col in cells])}'
        yield ', "floor": true' * solution.is_floor
        yield f', "leftover": {_dumps(solution.leftover)}}}'
    yield "]}\n"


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
