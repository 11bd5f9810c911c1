"""A solution, and the way to it from a puzzle."""

from collections.abc import Mapping
from functools import cached_property
from itertools import compress
from typing import NamedTuple

from ..language.dictionary import Dictionary, english
from ..language.letters import exact, plain
from ..puzzle import Puzzle
from ..puzzle.grid import HOLE, Cell, Grid
from ..search import Hits, Matches, by_word, coverage, search, words_in
from ..steps import Steps, finish
from .near_misses import BUDGET, NearMiss, NearMisses

_NOT = bytes.maketrans(b"\0\1", b"\1\0")


class Word(NamedTuple):
    text: str
    matches: Matches
    accents_ignored: bool = False
    near_misses: tuple[NearMiss, ...] = ()


class Solution:
    """Every occurrence of every word. The text, the JSON and the page are views of this."""

    def __init__(self, puzzle: Puzzle, sought: Dictionary, hits: Hits, loose: Hits) -> None:
        self.puzzle, self.grid = puzzle, puzzle.grid
        self._sought, self._hits, self._loose = sought, hits, loose
        self._near_misses: Mapping[str, tuple[NearMiss, ...]] = {}

    @cached_property
    def found(self) -> set[str]:
        """The words that are in the grid, in their compared form."""
        found = words_in(self._hits)
        if forms := words_in(self._loose):
            found |= {word for word, form in self._sought.accented.items() if form in forms}
            found |= {form for form in forms if self._sought.position(form) is not None}
        return found

    @cached_property
    def names(self) -> list[str]:
        """The listed words as typed or, with no list, those found in alphabetical order."""
        if self.puzzle.words:
            first: dict[str, str] = {}
            for word in self.puzzle.words:
                first.setdefault(exact(word), word)
            return list(first.values())
        found = sorted(self.found)
        return list(map(self._sought.spellings.get, found, found))

    @cached_property
    def words(self) -> tuple[Word, ...]:
        """A verdict for each of `names`."""
        exactly, loosely = by_word(self.grid, self._hits), by_word(self.grid, self._loose)

        def verdict(name: str) -> Word:
            if matches := exactly.get(exact(name)):
                return Word(name, matches)
            if matches := loosely.get(plain(name)):
                return Word(name, matches, accents_ignored=True)
            return Word(name, Matches(self.grid), near_misses=self._near_misses.get(name, ()))

        return tuple(map(verdict, self.names))

    @cached_property
    def used(self) -> bytes:
        """A byte for each index of `grid.flat`: 1 where a word uses the cell."""
        return finish(coverage(self.grid, (word.matches for word in self.words)))

    def needing(self, cell: Cell) -> list[str]:
        """The listed words that have no occurrence without a cell."""
        words = self.words if self.puzzle.words else ()
        return [w.text for w in words if w.matches and all(cell in m.cells for m in w.matches)]

    @cached_property
    def leftover(self) -> str:
        """The letters that no word uses, in reading order."""
        return unused(self.grid, self.used)


def unused(grid: Grid, used: bytes) -> str:
    return "".join(compress(grid.flat, used.translate(_NOT))).replace(HOLE, "")


def solve(puzzle: Puzzle, dictionary: Dictionary | None = None) -> Solution:
    """Find the puzzle's words or, if it lists none, those of `dictionary` (by default English)."""
    return finish(solving(puzzle, dictionary))


def solving(puzzle: Puzzle, dictionary: Dictionary | None = None) -> Steps[Solution]:
    """`solve`, in steps."""
    if not puzzle.words:
        return (yield from searching(puzzle, english() if dictionary is None else dictionary))
    solution = yield from searching(puzzle, Dictionary(puzzle.words))
    missing = [name for name in solution.names if exact(name) not in solution.found]
    finder, near_misses = NearMisses(puzzle.grid), {}
    for done, name in enumerate(missing[: BUDGET // len(puzzle.grid.flat)]):
        near_misses[name] = yield from finder.of(name)
        yield done / len(missing)
    solution._near_misses = near_misses
    solution.used = yield from coverage(puzzle.grid, (word.matches for word in solution.words))
    return solution


def searching(puzzle: Puzzle, words: Dictionary) -> Steps[Solution]:
    """Search as written and then, where there are accents to drop, without them."""
    grid = puzzle.grid
    hits = yield from search(grid, exact, words)
    loose: Hits = {}
    if words.accented or grid.folded(plain) != grid.folded(exact):
        loose = yield from search(grid, plain, words.unaccented)
    return Solution(puzzle, words, hits, loose)
