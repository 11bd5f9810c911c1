"""Find every occurrence of a dictionary's words in a grid. See docs/search.md."""

import re
from array import array
from collections.abc import Callable
from functools import lru_cache

from ..language.dictionary import Dictionary, Runs
from ..puzzle.grid import HOLE, Grid
from ..steps import Steps
from .sieve import LONG, SHORT, SPAN, Sieve

Hits = dict[Runs, "array[int]"]
"""What starts at a place, and every place where just that starts.

A place is `cell * 8 + direction`, and places ascend. Each is stored once, however many words
start there, so memory is bounded by the grid even when it is one repeated letter.
"""

_SLICE = 1 << 14  # places to try between pauses
_UNSIEVED = 4  # a verdict beside SHORT and LONG
_PASSED = bytes([0] + [1] * 255)


def search(grid: Grid, fold: Callable[[str], str], words: Dictionary) -> Steps[Hits]:
    """Where `words` are in the grid, once `fold` has been applied to its letters."""
    flat = grid.folded(fold)
    start_of: Callable[..., int | None] = words.starts.get
    yield 0  # the first search builds that index, and then the sieve
    if isinstance(flat, str):
        verdicts = yield from _sieve(words).verdicts(flat, grid.steps)
    else:  # a cell of several characters has no five-bit code, so every place is tried
        verdicts = bytearray([_UNSIEVED]) * (8 * len(flat))

    # Going backwards, count cells from the end, so that a slice stops at the start of `flat`.
    ways = [(step, -len(flat) * (step < 0)) for step in grid.steps]
    reach, five = min(words.longest, max(grid.height, grid.width)), SPAN + 1
    short, spelled = _remembering(words)
    flags, passed = verdicts.translate(_PASSED), re.compile(b"\1").finditer
    hits: Hits = {}
    for first in range(0, len(flags), _SLICE):
        for place in map(re.Match.start, passed(flags, first, first + _SLICE)):
            step, at = ways[place & 7]
            at += place >> 3
            verdict = verdicts[place]
            runs = short(flat[at : at + SPAN * step : step]) if verdict & SHORT else ()
            if verdict & LONG:
                if (low := start_of(flat[at : at + five * step : step])) is not None:
                    line = str(flat[at : at + reach * step : step]).partition(HOLE)[0]
                    runs += spelled(line, five, low)
            elif verdict == _UNSIEVED:
                runs = spelled(flat[at : at + reach * step : step])
            if runs:
                if places := hits.get(runs):
                    places.append(place)
                else:
                    hits[runs] = array("I", (place,))
        yield first / len(flags)
    return hits


def words_in(hits: Hits) -> set[str]:
    return {run if isinstance(run, str) else "".join(run) for runs in hits for run in runs}


@lru_cache(2)
def _sieve(words: Dictionary) -> Sieve:
    return Sieve(words.starts)


@lru_cache(1)
def _remembering(words: Dictionary) -> tuple[Callable[..., Runs], Callable[..., Runs]]:
    """Look-ups with a memory: short words recur in any grid, and long ones in a repetitive grid."""

    def short(cells: str) -> Runs:
        return words.spelled(cells, words.shortest, words.starts.get(cells[: words.shortest], 0))

    return lru_cache(1 << 13)(short), lru_cache(1 << 10)(words.spelled)
