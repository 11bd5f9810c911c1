"""Find words in a grid (docs/search.md). How places are packed stays inside this package."""

from collections.abc import Callable
from functools import cached_property

from ..language.dictionary import Dictionary
from ..puzzle.grid import UNKNOWN, Grid, Paths
from ..steps import Steps
from .matches import Matches, by_word, coverage, only_inside_longer
from .presence import present
from .straight import Hits, search, words_in
from .walk import BUDGET, Walked, walk

__all__ = ["BUDGET", "Found", "Matches", "coverage", "find", "only_inside_longer", "present"]


class Found:
    """What a search found. Words are in their compared form."""

    def __init__(self, grid: Grid, hits: Hits | None = None, walked: Walked | None = None) -> None:
        self._grid, self._hits = grid, hits or {}
        self._walked, self.is_floor = walked or ({}, False)

    @cached_property
    def words(self) -> set[str]:
        return words_in(self._hits) | self._walked.keys()

    @cached_property
    def matches(self) -> dict[str, Matches]:
        return by_word(self._grid, self._hits, self._walked)


def find(
    grid: Grid, fold: Callable[[str], str], words: Dictionary, paths: Paths, budget: int = BUDGET
) -> Steps[Found]:
    """Where `words` are in the grid, once `fold` has been applied to its letters."""
    hits = (yield from search(grid, fold, words)) if paths in ("straight", "wrap") else None
    if paths == "straight" and UNKNOWN not in grid.flat:
        return Found(grid, hits)
    return Found(grid, hits, (yield from walk(grid, fold, words, paths, budget)))
