"""Notice when the missing words are there after all, along paths that were not asked for."""

from collections import Counter
from math import comb, expm1, log, prod
from typing import NamedTuple

from ..language.letters import plain
from ..puzzle import Puzzle
from ..puzzle.grid import HOLE, Grid, Paths
from ..search import BUDGET
from ..steps import Steps
from ..translation import later, tr
from .solution import Solution, searching

_LARGEST, _MOST_WORDS, _BUDGET = 10_000, 300, 60_000
_CHOICES: dict[Paths, tuple[float, float]] = {"wrap": (2, 1), "snake": (3.7, 2.6), "bend": (7, 5.6)}
"""About how many ways a word has to take its first step, and each later one."""
_UNLIKELY = log(1000)
_MISPRINT = log(35)  # against the letter that a misprinted word lacks being just beside it
_BETTER = 1.2  # times as many words, for which a looser kind of path is offered
_OF_ONE = {
    # Translators: it leaves the grid at one edge, and goes on from the opposite one.
    "wrap": later("The missing word wraps round an edge"),
    # Translators: it turns at right angles.
    "snake": later("The missing word snakes"),
    # Translators: it turns any way, diagonally too.
    "bend": later("The missing word bends"),
}
_OF_SEVERAL = {
    # Translators: {missing} is 2 or more. Choose a wording that suits any numbers.
    "wrap": later("{found} of the {missing} missing words wrap round an edge"),
    "snake": later("{found} of the {missing} missing words snake"),
    "bend": later("{found} of the {missing} missing words bend"),
}


class Suggestion(NamedTuple):
    paths: Paths
    found: int
    missing: int

    def __str__(self) -> str:
        texts = _OF_ONE if self.missing == 1 else _OF_SEVERAL
        return tr(texts[self.paths], found=self.found, missing=self.missing)


def other_paths(solution: Solution) -> Steps[Suggestion | None]:
    """The plainest kind of path on which more turn up than chance explains, and none is lost."""
    missing = tuple(word.text for word in solution.missing)
    is_large = len(solution.grid.flat) > _LARGEST or len(missing) > _MOST_WORDS
    if solution.paths != "straight" or not missing or is_large:
        return None
    # A misprint explains a word nearly as well as a bend does, so one such word is not enough.
    misprinted = {word.text for word in solution.missing if word.near_misses}
    best = None
    for paths in _CHOICES:
        found = yield from _found(solution, missing, paths, _BUDGET)
        surprise = _surprise(found - misprinted, solution.grid, paths)
        surprise += _MISPRINT * len(found & misprinted)
        is_unlikely = surprise - log(comb(len(missing), len(found))) > _UNLIKELY
        if is_unlikely and (not best or len(found) > best.found * _BETTER):
            best = Suggestion(paths, len(found), len(missing))
    if not best:
        return None
    # Words that snake never run diagonally, but those that bend may do either.
    had = {word.text for word in solution.found if not word.pattern}
    kinds: list[Paths] = ["snake", "bend"] if best.paths == "snake" else [best.paths]
    for paths in kinds:
        found = yield from _found(solution, solution.puzzle.words, paths, BUDGET)
        if found > had:
            return Suggestion(paths, len(found.intersection(missing)), len(missing))
    return None


def _found(
    solution: Solution, words: tuple[str, ...], paths: Paths, budget: int
) -> Steps[set[str]]:
    puzzle = Puzzle(solution.grid, words)
    other = yield from searching(puzzle, None, paths, budget, solution.directions)
    return {word.text for word in other.found}


def _surprise(words: set[str], grid: Grid, paths: Paths) -> float:
    """The log-odds against chance having put them all on such paths."""
    letters, (first, further) = Counter(grid.folded(plain)), _CHOICES[paths]
    del letters[HOLE]
    size, surprise = letters.total(), 0.0
    for word in map(plain, words):
        places = size * first * further ** min(len(word) - 2, 50)
        expected = places * prod(max(letters[c], 1) / size for c in word)
        surprise -= log(-expm1(-expected) or 1e-99)
    return surprise
