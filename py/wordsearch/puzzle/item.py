"""One puzzle of a document, with all that belongs to it."""

import zlib
from collections.abc import Container, Iterable, Mapping
from typing import Any, NamedTuple

from . import Puzzle
from .grid import Cell, Match
from .scan import Scan

_TELLING = 50  # words of a list that are enough to tell it from another


class Item(NamedTuple):
    id: int
    """It stays the same through corrections, and through typing in the text."""
    original: Puzzle
    """As it was read. Corrections are kept beside it, so the source is never rewritten."""
    title: str = ""
    scan: Scan | None = None
    letters: Mapping[Cell, str] = {}
    """The cells that the user has changed or confirmed."""
    words: tuple[str, ...] | None = None
    """The user's list, if it is not the original one."""
    off: frozenset[Match] = frozenset()
    """The occurrences that do not count towards the leftovers."""
    file: str = ""
    """The name of the one that it was read from."""
    page: int = 0
    """Its page in a PDF, counted from 1."""
    aside: tuple[str, ...] = ()
    """The lines that touch its list and were not taken as entries."""
    verdicts: Mapping[str, bool] = {}
    """Where words fill the grid, those that the user has kept, or else struck."""

    @property
    def puzzle(self) -> Puzzle:
        """As it is solved: the original with the corrections."""
        grid, words = self.original
        return Puzzle(grid.with_cells(self.letters), words if self.words is None else self.words)

    @property
    def is_corrected(self) -> bool:
        return bool(self.letters or self.off or self.verdicts) or self.words is not None

    @property
    def changed(self) -> list[Cell]:
        """The cells that differ from the original."""
        rows = self.original.grid.rows
        return [(row, col) for (row, col), now in self.letters.items() if now != rows[row][col]]

    def with_letter(self, cell: Cell, letter: str) -> "Item":
        letters = {**self.letters, cell: letter}
        was_unsure = self.scan and (cell in self.scan.doubtful or cell in self.scan.settled)
        if letter == self.original.grid.rows[cell[0]][cell[1]] and not was_unsure:
            del letters[cell]
        return self._replace(letters=letters)

    def with_scan(self, **changes: Any) -> "Item":
        return self._replace(scan=self.scan and self.scan._replace(**changes))

    def with_words(self, words: tuple[str, ...]) -> "Item":
        return self._replace(words=None if words == self.original.words else words)


class Unread(NamedTuple):
    """A file, or a page of one, that could not be read."""

    said: str
    """A sentence that names the page and the cause."""
    file: str = ""
    page: int = 0


def identified(items: Iterable[Item], earlier: Iterable[Item] = ()) -> list[Item]:
    """The items, each with an id of its own."""
    taken, result = {item.id for item in earlier}, []
    for item in items:
        result.append(item._replace(id=identity(item.original, taken)))
        taken.add(result[-1].id)
    return result


def identity(puzzle: Puzzle, taken: Container[int]) -> int:
    """An id that the same puzzle gets on every reading, so that a plain item need not be stored."""
    flat = puzzle.grid.flat
    content = (flat if isinstance(flat, str) else "".join(flat)) + ",".join(puzzle.words[:_TELLING])
    number = zlib.crc32(content.encode(errors="replace"))
    while number in taken:
        number += 1
    return number
