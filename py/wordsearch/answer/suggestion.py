"""Notice when the missing words are there after all, along paths that were not asked for."""

from collections import Counter
from math import comb, expm1, log, prod
from typing import NamedTuple

from ..language.letters import plain
from ..puzzle import Puzzle
from ..puzzle.grid import HOLE, Paths
from ..steps import Steps
from .solution import Solution, searching

_LARGEST, _MOST_WORDS, _BUDGET = 10_000, 300, 60_000
_CHOICES: dict[Paths, tuple[float, float]] = {"wrap": (2, 1), "snake": (3.7, 2.6), "bend": (7, 5.6)}
"""About how many ways a word has to take its first step, and each later one."""
_UNLIKELY = log(1000)


class Suggestion(NamedTuple):
    paths: Paths
    found: int
    missing: int

    def __str__(self) -> str:
        verb = {"wrap": "wrap round an edge", "snake": "snake", "bend": "bend"}[self.paths]
        if self.missing == 1:
            return f"The missing word {verb.replace(' ', 's ', 1) if ' ' in verb else verb + 's'}"
        return f"{self.found} of the {self.missing} missing words {verb}"


def other_paths(solution: Solution) -> Steps[Suggestion | None]:
    """The plainest kind of path on which more of them turn up than chance explains."""
    grid = solution.grid
    missing = (
        tuple(word.text for word in solution.words if not (word.matches or word.barred))
        if solution.puzzle.words
        else ()
    )
    if (
        solution.paths != "straight"
        or not 0 < len(missing) <= _MOST_WORDS
        or len(grid.flat) > _LARGEST
    ):
        return None
    letters = Counter(grid.folded(plain))
    del letters[HOLE]
    # A misprint explains a word as well as a bend does, so such a word is no evidence.
    misprinted = {plain(word.text) for word in solution.words if word.near_misses}
    best = None
    for paths, (first, later) in _CHOICES.items():
        other = yield from searching(Puzzle(grid, missing), None, paths, _BUDGET)
        found = [plain(word.text) for word in other.words if word.matches]
        size, surprise = letters.total(), -log(comb(len(missing), len(found)))
        for word in set(found) - misprinted:
            expected = (
                size
                * first
                * later ** min(len(word) - 2, 50)
                * prod(max(letters[c], 1) / size for c in word)
            )
            surprise -= log(-expm1(-expected) or 1e-99)
        if surprise > _UNLIKELY and (not best or len(found) > best.found * 1.2):
            best = Suggestion(paths, len(found), len(missing))
    return best
