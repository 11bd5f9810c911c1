"""A solution, and the way to it from a puzzle."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import compress, filterfalse
from typing import NamedTuple

from ..language.accents import one_of_each, unaccented
from ..language.dictionary import Dictionary
from ..language.letters import dotted, exact, loose_forms, plain
from ..language.patterns import compared, is_pattern
from ..language.word_lists import english
from ..puzzle import Puzzle
from ..puzzle.grid import (
    ANY_DIRECTION,
    HOLE,
    Cell,
    Directions,
    Grid,
    Match,
    Path,
    Paths,
)
from ..search import BUDGET, Found, Matches, coverage, find
from ..steps import Steps, finish, paced, remembered
from .near_misses import NearMiss, NearMisses

_NOT = bytes.maketrans(b"\0\1", b"\1\0")
_THEMED = 20  # missing words


class Word(NamedTuple):
    text: str
    matches: Matches
    accents_ignored: bool = False
    near_misses: tuple[NearMiss, ...] = ()
    barred: Match | Path | None = None
    """Where it lies, if that is only in a direction that does not count."""
    pattern: str = ""
    """The entry that it fills in, such as `T____`."""
    rivals: tuple[str, ...] = ()
    """Other words in the grid that fit the pattern."""


class Solution:
    """Every occurrence of every word. The text, the JSON and the page are views of this."""

    def __init__(
        self,
        puzzle: Puzzle,
        paths: Paths,
        directions: Directions,
        sought: Dictionary,
        spell: Callable[[str], str],
        exactly: Found,
        loosely: Found,
        meanings: Mapping[str, list[str]],
    ) -> None:
        self.puzzle, self.grid, self.paths, self.sought = puzzle, puzzle.grid, paths, sought
        self._spell, self._exactly, self._loosely = spell, exactly, loosely
        self.directions, self._meanings = directions, meanings
        self.is_floor = exactly.walked.is_floor or loosely.walked.is_floor
        """Whether there were too many paths to walk, so that there may be more occurrences."""
        self.unsought = 0
        """How many missing words were too many to seek near misses for."""
        self.nowhere = Matches(self.grid)

    @cached_property
    def names(self) -> list[str]:
        """The listed words as typed or, with no list, those found in alphabetical order."""
        if self.puzzle.words:
            return list(_distinct(self.puzzle.words, self._spell).values())
        found, loosely = self._exactly.words, self._loosely.words
        if loosely:
            twins = (self._meanings.get(form, [form]) for form in sorted(loosely))
            found = one_of_each(self.sought, found, twins, set(self.grid.folded(exact)))
        words = sorted(found)
        return (
            list(map(self.sought.spellings.get, words, words)) if self.sought.spellings else words
        )

    def placing(self) -> Steps[None]:
        """Work out in steps what `words` would at once."""
        for found in self._exactly, self._loosely:
            yield from found.placing()
        if "words" not in vars(self):
            self.words = tuple((yield from paced(self._verdicts())))

    def _verdicts(self) -> Iterator[Word]:
        exactly, loosely, nowhere = self._exactly.matches, self._loosely.matches, self.nowhere
        listed = _distinct(self.puzzle.words, self._spell).items() if self.puzzle.words else None
        for word, name in listed or ((exact(self._spell(name)), name) for name in self.names):
            own = exactly.get(word, nowhere)
            if not loosely or own.is_whole:
                yield Word(name, own)
                continue
            loose = next((loosely[form] for form in loose_forms(word) if form in loosely), nowhere)
            is_loose = loose.is_whole or bool(loose and not own)
            yield Word(name, loose if is_loose else own, accents_ignored=is_loose)

    @cached_property
    def words(self) -> tuple[Word, ...]:
        """A verdict for each of `names`."""
        return tuple(self._verdicts())

    @cached_property
    def found(self) -> list[Word]:
        return [word for word in self.words if word.matches]

    @cached_property
    def missing(self) -> list[Word]:
        """The listed words that lie nowhere, in any direction."""
        words = self.words if self.puzzle.words else ()
        return [w for w in words if not (w.matches or w.barred or is_pattern(w.text))]

    @property
    def is_themed(self) -> bool:
        """Whether the list is a long one, such as every country, of which the grid has a few."""
        return len(self.missing) >= _THEMED and 0 < len(self.found) < len(self.missing)

    @cached_property
    def used(self) -> bytes:
        """A byte for each index of `grid.flat`: 1 where a word uses the cell."""
        return finish(coverage(self.grid, [word.matches for word in self.found]))

    def needing(self, cell: Cell) -> list[str]:
        """The listed words that have no occurrence without a cell."""
        words = self.found if self.puzzle.words else ()
        return [w.text for w in words if all(cell in m.cells for m in w.matches)]

    @cached_property
    def leftover(self) -> str:
        """The letters that no word uses, in reading order."""
        return unused(self.grid, self.used)


class Filled(Solution):
    """The likeliest words that use every cell once. Those that are `known` were given."""

    def __init__(
        self,
        grid: Grid,
        paths: Paths,
        sought: Dictionary,
        placed: Iterable[tuple[str, Match | Path]],
        known: tuple[str, ...],
    ) -> None:
        none = Found(grid)
        super().__init__(Puzzle(grid), paths, ANY_DIRECTION, sought, _as_it_is, none, none, {})
        words = {text: Word(text, Matches(grid, walked=[match])) for text, match in placed}
        self.known, self.names = known, sorted(words, key=exact)
        unplaced = [Word(text, self.nowhere) for text in known if text not in words]
        self.words = (*(words[name] for name in self.names), *unplaced)


@lru_cache(2)
def _distinct(words: tuple[str, ...], spell: Callable[[str], str]) -> dict[str, str]:
    """The first of each word as it was typed, under its compared form."""
    first: dict[str, str] = {}
    for word in words:
        first.setdefault(compared(spell(word)), word)
    return first


def unused(grid: Grid, used: bytes) -> str:
    return "".join(compress(grid.flat, used.translate(_NOT))).replace(HOLE, "")


def explain_missing(solution: Solution) -> Steps[None]:
    """Seek each missing word in the directions that do not count, and then as a near miss."""
    missing = tuple(word.text for word in solution.missing)
    barred, misses = {}, dict[str, tuple[NearMiss, ...]]()
    if missing and solution.directions != ANY_DIRECTION:
        anyhow = yield from searching(Puzzle(solution.grid, missing), None, solution.paths)
        barred = {word.text: next(iter(word.matches)) for word in anyhow.found}
    if solution.paths in ("straight", "wrap"):
        absent = [word for word in missing if word not in barred]
        seeker = NearMisses(solution.grid, solution.directions)
        misses, solution.unsought = yield from seeker.of_all(absent)
    solution.words = tuple(
        word._replace(near_misses=misses.get(word.text, ()), barred=barred.get(word.text))
        if misses.get(word.text) or word.text in barred
        else word
        for word in solution.words
    )
    del solution.missing


def searching(
    puzzle: Puzzle,
    dictionary: Dictionary | None,
    paths: Paths = "straight",
    budget: int = BUDGET,
    directions: Directions = ANY_DIRECTION,
) -> Steps[Solution]:
    """Search as written and then, where there are accents to drop, without them."""
    grid, spell = puzzle.grid, _as_it_is
    words = english() if dictionary is None and not puzzle.words else dictionary
    is_turkish = "İ" in grid.flat or "ı" in grid.flat
    if is_turkish and (puzzle.words or (words and (yield from unaccented(words)).meanings)):
        grid, spell = Grid([list(map(dotted, row)) for row in grid.rows]), dotted
        words = words and words.respelled(dotted)
    if puzzle.words or words is None:
        words = yield from _listed(puzzle.words, spell)
    exactly, loosely = (yield from find(grid, exact, words, paths, budget, directions)), Found(grid)
    bare, meanings = yield from unaccented(words)
    if meanings or grid.folded(plain) != grid.folded(exact):
        loosely = yield from find(grid, plain, bare, paths, budget, directions)
    return Solution(puzzle, paths, directions, words, spell, exactly, loosely, meanings)


@remembered(2)  # one list may serve many grids
def _listed(words: tuple[str, ...], spell: Callable[[str], str]) -> Steps[Dictionary]:
    return Dictionary(()).filling(map(spell, filterfalse(is_pattern, words)))


def _as_it_is(text: str) -> str:
    return text
