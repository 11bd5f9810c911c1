"""Tell the language of a grid from how its words start, without any language's dictionary."""

from collections import Counter
from functools import cache
from math import log

from ..puzzle.grid import HOLE, Grid
from .letters import plain
from .store import load
from .word_lists import english

START = 6
"""starts.txt has the first so many letters of common words, but for those that English has too."""
_LARGEST = 2500  # cells; in a larger grid, chance drowns the planted words
_ENOUGH = 1.3  # starts, beyond what chance and English explain


@cache
def _starts() -> dict[str, set[str]]:
    lines = map(str.split, load("starts.txt").decode().splitlines())
    return {code: set(starts) for code, *starts in lines}


def language_of(grid: Grid) -> str | None:
    """The code of the language that the grid is plainly in, if that is not English."""
    if len(grid.flat) > _LARGEST:
        return None
    runs = HOLE.join(grid.lines(plain)).split()
    letters = Counter("".join(grid.folded(plain)).replace(HOLE, ""))
    places, total = sum(max(len(run) - START + 1, 0) for run in runs), letters.total()
    weights: dict[str, float] = {}
    for run in runs:
        ends: dict[str, int] = {}  # one word may hold several starts, and counts once
        for at in range(len(run) - START + 1):
            start = run[at : at + START]
            codes = [code for code, starts in _starts().items() if start in starts]
            for code in codes or ["en"] * english().has_prefix(start):
                # Some thousands of starts could have turned up, so one of common letters says less.
                odds = sum(log(total / letters[char]) for char in start) - log(places * 300)
                if at >= ends.get(code, 0):
                    weights[code] = weights.get(code, 0) + max(min(odds / 4, 1), 0.2)
                    ends[code] = at + START - 1
    against = weights.pop("en", 0)
    best = max(weights, key=weights.__getitem__, default=None)
    return best if best and weights[best] > _ENOUGH + against / 5 + places / 5000 else None
