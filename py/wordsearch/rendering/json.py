"""Solutions as JSON, in pieces: a repetitive grid can hold millions of matches."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ..answer.solution import Solution, Word
from ..puzzle.grid import HOLE, Direction, Match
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
        for at, word in enumerate(solution.words):
            yield ", " * bool(at)
            yield from _word(word)
        cells = sorted(scans[number].doubtful) if scans else ()
        yield f'], "doubtful": {_dumps([{"row": row + 1, "col": col + 1} for row, col in cells])}'
        yield f', "leftover": {_dumps(solution.leftover)}}}'
    yield "]}\n"


def _word(word: Word) -> Iterator[str]:
    yield f'{{"word": {_dumps(word.text)}, "matches": ['
    for at, match in enumerate(word.matches):
        yield f"{', ' * bool(at)}{{{_match(match)}}}"
    misses = ", ".join(
        f'{{{_match(match)}, "wrong": '
        f"{_dumps({'row': row + 1, 'col': col + 1, 'has': has, 'needs': needs})}}}"
        for match, (row, col), has, needs in word.near_misses
    )
    yield f'], "accents_ignored": {_dumps(word.accents_ignored)}, "near_misses": [{misses}]}}'


def _match(match: Match) -> str:
    row, col, direction, length = match
    where = f'"row": {row + 1}, "col": {col + 1}'
    return f'{where}, "direction": "{_NAMES[direction]}", "length": {length}'
