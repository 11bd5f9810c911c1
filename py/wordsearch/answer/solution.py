"""A solution, and the way to it from a puzzle."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import compress, filterfalse
from operator import attrgetter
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
_TEXT = attrgetter("text")
_THEMED = 20  # missing words
NOWHERE = Matches(Grid([HOLE]))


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


class _Listing(NamedTuple):
    """A list as it is before any grid is searched, so that a grid pays only for what it has."""

    sought: Dictionary
    words: tuple[Word, ...]
    """The first of each, as it was typed."""
    places: dict[str, int]
    """Where each is among those, by its compared form."""
    is_word: bytes
    """A byte for each: 0 for a pattern."""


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
        self._is_missing = bytearray()
        self.unsought = 0
        """How many missing words were too many to seek near misses for."""

    @cached_property
    def names(self) -> list[str]:
        """The listed words as typed or, with no list, those found in alphabetical order."""
        if self.puzzle.words:
            return [word.text for word in self._listing.words]
        found, loosely = self._exactly.words, self._loosely.words
        if loosely:
            twins = (self._meanings.get(form, [form]) for form in sorted(loosely))
            found = one_of_each(self.sought, found, twins, set(self.grid.folded(exact)))
        words = sorted(found)
        return (
            list(map(self.sought.spellings.get, words, words)) if self.sought.spellings else words
        )

    @cached_property
    def _listing(self) -> _Listing:
        return finish(_listed(self.puzzle.words, self._spell))

    def placing(self) -> Steps[None]:
        """Work out in steps what `words` would at once."""
        for found in self._exactly, self._loosely:
            yield from found.placing()
        if "words" in vars(self):
            return
        if not self.puzzle.words:
            verdicts = (self._verdict(exact(self._spell(name)), name) for name in self.names)
            self.words = tuple((yield from paced(verdicts)))
            return
        self._listing = yield from _listed(self.puzzle.words, self._spell)
        _, words, places, is_word = self._listing
        meant = (w for form in self._loosely.matches for w in self._meanings.get(form, [form]))
        forms = sorted({*self._exactly.matches, *meant} & places.keys(), key=places.__getitem__)
        placed = yield from paced(self._verdict(form, words[places[form]].text) for form in forms)
        yield from self._amending(words, is_word, placed)
        self.found = [word for word in placed if word.matches]

    def amending(self, changed: Iterable[Word]) -> Steps[None]:
        """Take these verdicts for those of the same missing words."""
        return self._amending(self.words, self._is_missing, changed)

    def _amending(
        self, before: Iterable[Word], was_missing: Iterable[int], changed: Iterable[Word]
    ) -> Steps[None]:
        words, is_missing = list(before), bytearray(was_missing)
        for word in changed:
            at = self._listing.places[compared(self._spell(word.text))]
            words[at], is_missing[at] = word, not (word.matches or word.barred)
            yield 0
        self.words, self._is_missing = tuple(words), is_missing
        self.missing = list(compress(words, is_missing))

    def _verdict(self, form: str, name: str) -> Word:
        own, loosely = self._exactly.matches.get(form, NOWHERE), self._loosely.matches
        if not loosely or own.is_whole:
            return Word(name, own)
        loose = next((loosely[one] for one in loose_forms(form) if one in loosely), NOWHERE)
        is_loose = loose.is_whole or bool(loose and not own)
        return Word(name, loose if is_loose else own, accents_ignored=is_loose)

    @cached_property
    def words(self) -> tuple[Word, ...]:
        """A verdict for each of `names`."""
        finish(self.placing())
        return self.words

    @cached_property
    def found(self) -> list[Word]:
        return [word for word in self.words if word.matches]

    @cached_property
    def missing(self) -> list[Word]:
        """The listed words that lie nowhere, in any direction."""
        if not self.puzzle.words:
            return []
        finish(self.placing())
        return self.missing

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
        unplaced = [Word(text, NOWHERE) for text in known if text not in words]
        self.words = (*(words[name] for name in self.names), *unplaced)


def unused(grid: Grid, used: bytes) -> str:
    return "".join(compress(grid.flat, used.translate(_NOT))).replace(HOLE, "")


def explain_missing(solution: Solution) -> Steps[None]:
    """Seek each missing word in the directions that do not count, and then as a near miss."""
    if solution.missing and solution.directions != ANY_DIRECTION:
        missing = Puzzle(solution.grid, tuple(map(_TEXT, solution.missing)))
        anyhow = yield from searching(missing, None, solution.paths)
        yield from anyhow.placing()
        barred = (Word(w.text, NOWHERE, barred=next(iter(w.matches))) for w in anyhow.found)
        yield from solution.amending(barred)
    if solution.missing and solution.paths in ("straight", "wrap"):
        seeker = NearMisses(solution.grid, solution.directions)
        absent = map(_TEXT, solution.missing)
        misses, solution.unsought = yield from seeker.of_all(absent, len(solution.missing))
        if misses:
            yield from solution.amending(Word(w, NOWHERE, near_misses=misses[w]) for w in misses)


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
        words = (yield from _listed(puzzle.words, spell)).sought
    exactly, loosely = (yield from find(grid, exact, words, paths, budget, directions)), Found(grid)
    bare, meanings = yield from unaccented(words)
    if meanings or grid.folded(plain) != grid.folded(exact):
        loosely = yield from find(grid, plain, bare, paths, budget, directions)
    return Solution(puzzle, paths, directions, words, spell, exactly, loosely, meanings)


@remembered(2)  # one list may serve many grids
def _listed(entries: tuple[str, ...], spell: Callable[[str], str]) -> Steps[_Listing]:
    places = dict[str, int]()

    def is_new(entry: str) -> bool:
        count = len(places)
        return places.setdefault(compared(spell(entry)), count) == count

    words = yield from paced(Word(entry, NOWHERE) for entry in filter(is_new, entries))
    is_word = bytes(not is_pattern(word.text) for word in words)
    sought = yield from Dictionary(()).filling(map(spell, filterfalse(is_pattern, entries)))
    return _Listing(sought, tuple(words), places, is_word)


def _as_it_is(text: str) -> str:
    return text
