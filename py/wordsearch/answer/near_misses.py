"""Places where a missing word is one wrong letter away."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from ..language.letters import exact, plain, split_letters
from ..puzzle.grid import HOLE, Cell, Direction, Grid, Match
from ..steps import Steps

FEWEST_LETTERS = 5
MOST_PLACES = 3
BUDGET = 100_000_000
"""Near misses are sought while missing words times cells stays below this."""


class NearMiss(NamedTuple):
    match: Match
    cell: Cell
    has: str
    needs: str


class NearMisses:
    """Compares a word with every place at once: a set of cells is an integer, a bit for each."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._cells_with: dict[str, int] = {}

    @cached_property
    def _flat(self) -> Sequence[str]:
        return self._grid.folded(plain)

    @cached_property
    def _alphabet(self) -> set[str]:
        return set(self._flat)

    def of(self, word: str) -> Steps[tuple[NearMiss, ...]]:
        letters = self._letters(word)
        if not FEWEST_LETTERS <= len(letters) <= max(self._grid.height, self._grid.width):
            return ()
        for letter in set(letters):
            self._holding(plain(letter))
            yield 0
        misses: dict[tuple[Cell, str], NearMiss] = {}  # a palindrome has the same miss both ways
        for direction in reversed(Direction):
            for miss in islice(self._along(letters, direction), MOST_PLACES):
                misses.setdefault((miss.cell, miss.needs), miss)
            yield 0
        return tuple(sorted(misses.values())[:MOST_PLACES])

    def _along(self, letters: list[str], direction: Direction) -> Iterator[NearMiss]:
        grid, step = self._grid, self._grid.steps[direction]
        filled = (1 << len(self._flat)) - 1 ^ self._holding(HOLE)
        right, near = filled, 0  # the cells reached with no wrong letter, and with just one
        for index, letter in enumerate(letters):
            if index:
                right, near = (n << step if step > 0 else n >> -step for n in (right, near))
            same = self._holding(plain(letter))
            right, near = right & same, near & same | right & (filled ^ same)
            if not (right or near):
                return
        while near:
            end = (near & -near).bit_length() - 1
            near ^= 1 << end
            start = end - (len(letters) - 1) * step
            match = Match(*divmod(start, grid.stride), direction, len(letters))
            for (row, col), letter in zip(match.cells, letters, strict=True):
                if plain(has := grid.rows[row][col]) != plain(letter):
                    upper = letter.upper() if len(letter.upper()) == len(letter) else letter
                    yield NearMiss(match, (row, col), has, upper if has.isupper() else letter)

    def _holding(self, letter: str) -> int:
        if letter not in self._alphabet:
            return 0
        if letter not in self._cells_with:
            bits, backwards = dict.fromkeys(self._alphabet, "0") | {letter: "1"}, self._flat[::-1]
            if isinstance(backwards, str):
                digits = backwards.translate(str.maketrans(bits))
            else:
                digits = "".join(map(bits.__getitem__, backwards))
            self._cells_with[letter] = int(digits, 2)
        return self._cells_with[letter]

    def _letters(self, word: str) -> list[str]:
        """The word cut into cells, with two letters in one where the grid has such a cell."""
        letters: list[str] = []
        for letter in split_letters(exact(word)):
            if letters and plain(letters[-1] + letter) in self._alphabet:
                letters[-1] += letter
            else:
                letters.append(letter)
        return letters
