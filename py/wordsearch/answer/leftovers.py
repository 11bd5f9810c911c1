"""Leftover letters, and the occurrences that put them in doubt."""

from collections import Counter
from collections.abc import Container, Iterable

from ..puzzle.grid import Grid, Match
from .solution import Solution, Word

MOST_OCCURRENCES = 2000
"""With more than this in a grid, there is no message to look for one occurrence at a time."""


def repeats(solution: Solution) -> list[Word]:
    """The words that occur more than once, where it matters which occurrence was meant."""
    found = solution.found
    if sum(len(word.matches) for word in found) > MOST_OCCURRENCES:
        return []
    repeated = [w for w in found if len(w.matches) > 1 and not w.matches.walked]
    settled = {
        cell
        for word in found
        if len(word.matches) == 1
        for match in word.matches
        for cell in match.cells
    }

    def matters(word: Word) -> bool:
        own = Counter(cell for match in word.matches for cell in match.cells if cell not in settled)
        return any(count < len(word.matches) for count in own.values())

    return list(filter(matters, repeated))


def used_by(grid: Grid, words: Iterable[Word], off: Container[Match]) -> bytes:
    """As `Solution.used`, for some of the words and with some occurrences switched off."""
    used = bytearray(len(grid.flat))
    for word in words:
        for match in word.matches:
            for cell in match.cells if match not in off else ():
                used[grid.index(*cell)] = 1
    return bytes(used)
