"""Compare a word with every place at once: a set of cells is an integer, with a bit for each."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ..language.dictionary import Dictionary
from ..puzzle.grid import HOLE, Grid
from ..steps import Steps
from .places import Dense, Hits, moved


class Bits:
    def __init__(self, flat: Sequence[str]) -> None:
        self._flat, self._cells_with = flat, dict[str, int]()

    @cached_property
    def alphabet(self) -> set[str]:
        return set(self._flat)

    @cached_property
    def filled(self) -> int:
        return (1 << len(self._flat)) - 1 ^ self.holding(HOLE)

    @cached_property
    def _backwards(self) -> str:
        """One character for each cell, the last first, as the digits of a number are."""
        flat = self._flat
        return (
            flat[::-1]
            if isinstance(flat, str)
            else "".join(map(self._codes.__getitem__, flat[::-1]))
        )

    @cached_property
    def _codes(self) -> dict[str, str]:
        whole = isinstance(self._flat, str)
        return {cell: cell if whole else chr(at) for at, cell in enumerate(self.alphabet)}

    @cached_property
    def _zeros(self) -> dict[int, int]:
        return dict.fromkeys(map(ord, self._codes.values()), ord("0"))

    def holding(self, letter: str) -> int:
        if (cells := self._cells_with.get(letter)) is None:
            if letter not in self.alphabet:
                return 0
            digits = self._backwards.translate(self._zeros | {ord(self._codes[letter]): ord("1")})
            cells = self._cells_with[letter] = int(digits, 2)
        return cells


def matched(grid: Grid, flat: str, words: Dictionary) -> Steps[Hits]:
    """For a few words. Its time depends on their letters, and not on how often they occur."""
    bits, hits = Bits(flat), Hits()
    for done, word in enumerate(words):
        for letter in set(word):
            bits.holding(letter)
            yield done / len(words)
        starts = list(_starts(bits, word, grid.steps))
        if any(starts):
            hits[word,] = Dense(starts)
    return hits


def _starts(bits: Bits, word: str, steps: Sequence[int]) -> Iterator[int]:
    """For each direction, the cells from which the word runs."""
    for step in steps:
        cells = bits.holding(word[0])
        for at in range(1, len(word)):
            if not (cells := cells & moved(bits.holding(word[at]), -at * step)):
                break
        yield cells
