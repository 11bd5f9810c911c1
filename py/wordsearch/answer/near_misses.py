"""Places where a missing word is one slip away: a wrong letter, a swap, one more or one fewer."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..language.accents import entries_for
from ..language.dictionary import Dictionary
from ..language.letters import exact, plain, split_letters
from ..puzzle.grid import ANY_DIRECTION, HOLE, Cell, Direction, Directions, Grid, Match
from ..search import Bits, moved, ones
from ..steps import Steps

FEWEST_LETTERS = 5
MOST_PLACES = 3
ANY = ""
_SMALL, _IN_A_CELL = 10_000, 4  # cells, and the most letters in one
_LEAST_COST, _SLIPS_COST = 500_000, 2  # so 200 words at most, and 100 for the rarer slips
BUDGET = 100_000_000
"""Near misses are sought while missing words times cells stays below this."""


class NearMiss(NamedTuple):
    match: Match
    cell: Cell
    has: str
    needs: str
    """What the grid has from `cell` on, and what the word has there. Either may be nothing."""
    spelled: str = ""
    """The word as the grid spells it."""

    @property
    def is_one_letter(self) -> bool:
        """Whether a change to `cell` alone would complete the word."""
        return bool(self.has and self.needs) and self.has[::-1].lower() != self.needs.lower()

    def blames_list(self, word: str, dictionary: Dictionary) -> bool:
        """Whether the list is the likelier misprint: only the grid spells a word."""
        is_listed_right = all(entries_for(part, dictionary) for part in word.split())
        return not is_listed_right and bool(entries_for(self.spelled, dictionary))


class NearMisses:
    def __init__(self, grid: Grid, directions: Directions = ANY_DIRECTION) -> None:
        self._grid, self._bits = grid, Bits(grid.folded(plain))
        self._directions, self._side = sorted(directions), max(grid.height, grid.width)
        self._has_pairs = not isinstance(grid.folded(plain), str)
        is_small = len(grid.flat) <= _SMALL and not self._has_pairs
        self._lines = HOLE.join(grid.lines(plain)) if is_small else ""
        """A small grid is quickly read through, which rules out nearly every word."""

    def of_all(
        self, words: Iterable[str], count: int
    ) -> Steps[tuple[dict[str, tuple[NearMiss, ...]], int]]:
        """Those of as many of `count` words as the budget allows, and how many that leaves."""
        size, misses = max(len(self._grid.flat), _LEAST_COST), {}
        most, is_thorough = min(BUDGET // size, count), count * size * _SLIPS_COST < BUDGET
        for done, word in enumerate(islice(words, most), 1):
            found = (yield from self._wrong_letters(word)) if self._has_half(word) else ()
            if found or (is_thorough and (found := (yield from self._slips(word)))):
                misses[word] = found
            yield done / count
        return misses, count - most

    def _has_half(self, word: str) -> bool:
        """With one wrong letter, one half of a word is right."""
        first, second = _halves(word)
        return not self._lines or first in self._lines or second in self._lines

    def _has_all_but(self, letters: Sequence[str], at: int, count: int) -> bool:
        return not self._lines or (
            plain("".join(letters[:at])) in self._lines
            and plain("".join(letters[at + count :])) in self._lines
        )

    def _slips(self, word: str) -> Steps[tuple[NearMiss, ...]]:
        if not FEWEST_LETTERS <= len(letters := self._letters(word)) <= self._side + 1:
            return ()
        misses: dict[frozenset[Cell], NearMiss] = {}
        ways = [(at, letters[at : at + 2][::-1], 2) for at in range(len(letters) - 1)]
        ways += [(at, [ANY], 0) for at in range(1, len(letters))]
        ways += [(at, [], 1) for at in range(1, len(letters) - 1)]
        for at, instead, count in ways:
            if not self._has_all_but(letters, at, count):
                continue
            slipped = [*letters[:at], *instead, *letters[at + count :]]
            for direction in self._directions if len(slipped) >= FEWEST_LETTERS else ():
                for match in islice(self._matches(slipped, direction, wrong=0), MOST_PLACES):
                    cells = [self._grid.rows[row][col] for row, col in match.cells]
                    needs = _cased("".join(letters[at : at + count]), cells[0])
                    miss = NearMiss(
                        match,
                        match.cell(at),
                        "".join(cells[at : at + len(instead)]),
                        needs,
                        "".join(cells),
                    )
                    misses.setdefault(frozenset(match.cells), miss)
            yield 0
        return tuple(islice(misses.values(), MOST_PLACES))

    def _wrong_letters(self, word: str) -> Steps[tuple[NearMiss, ...]]:
        if not FEWEST_LETTERS <= len(letters := self._letters(word)) <= self._side:
            return ()
        if not any(self._has_all_but(letters, at, 1) for at in range(len(letters))):
            return ()
        for letter in set(letters):
            self._bits.holding(plain(letter))
            yield 0
        misses: dict[tuple[Cell, str], NearMiss] = {}  # a palindrome has the same miss both ways
        for direction in reversed(self._directions):
            for miss in islice(self._along(letters, direction), MOST_PLACES):
                misses.setdefault((miss.cell, miss.needs), miss)
            yield 0
        return tuple(sorted(misses.values())[:MOST_PLACES])

    def _along(self, letters: Sequence[str], direction: Direction) -> Iterator[NearMiss]:
        for match in self._matches(letters, direction, wrong=1):
            cells = [self._grid.rows[row][col] for row, col in match.cells]
            for cell, has, letter in zip(match.cells, cells, letters, strict=True):
                if plain(has) != plain(letter):
                    yield NearMiss(match, cell, has, _cased(letter, has), "".join(cells))

    def _matches(self, letters: Sequence[str], direction: Direction, wrong: int) -> Iterator[Match]:
        """The runs that have `letters` but for just `wrong` of them, which is 0 or 1."""
        grid, step = self._grid, self._grid.steps[direction]
        filled = self._bits.filled
        right, near = filled, 0  # the starts with no wrong letter so far, and with one at most
        for index, letter in enumerate(letters):
            same = filled if letter == ANY else self._bits.holding(plain(letter))
            same = moved(same, -index * step)
            right, near = right & same, near & same | (right if wrong else 0)
            if not (right or near):
                return
        starts = near ^ right if wrong else right
        for index in range(len(letters)):  # a hole is no wrong letter
            starts &= moved(filled, -index * step)
        for start in ones(starts):
            yield Match(*divmod(start, grid.stride), direction, len(letters))

    def _letters(self, word: str) -> Sequence[str]:
        """The word cut into cells, with two letters in one where the grid has such a cell."""
        single = split_letters(exact(word))[: _IN_A_CELL * (self._side + 2)]  # more cannot fit
        if not self._has_pairs:
            return single
        letters: list[str] = []
        for letter in single:
            if letters and plain(letters[-1] + letter) in self._bits.alphabet:
                letters[-1] += letter
            else:
                letters.append(letter)
        return letters


@lru_cache(2 * BUDGET // _LEAST_COST)  # one list may serve many grids
def _halves(word: str) -> tuple[str, str]:
    letters = split_letters(exact(word))
    half = len(letters) // 2
    return plain("".join(letters[:half])), plain("".join(letters[half:]))


def _cased(letters: str, like: str) -> str:
    return letters.upper() if like.isupper() and len(letters.upper()) == len(letters) else letters
