"""Tell an answer key from a puzzle, and from a puzzle that is printed twice."""

import re
from collections.abc import Iterable, Iterator
from itertools import product

from ..language.headings import GENERIC, KEY_HEADING, says, says_only
from ..language.letters import plain
from ..puzzle.grid import HOLE, UNKNOWN, Cell, Grid
from ..puzzle.item import Item
from ..puzzle.scan import FEW_LISTED
from ..search import present
from ..steps import finish

_GONE = (HOLE, UNKNOWN)
_SLIPS = 2  # letters in which a key may differ from its puzzle
_TELLING, _PER_SLIP = 6, 5  # letters that must agree, and how many more for each slip
_BLANKED = 0.9  # the most of its puzzle's letters that a key without filler has
_SPARSE, _SMALLER = 0.7, 0.85  # the share of cells with letters, and the size of a reduced print


def is_key(item: Item, earlier: Item) -> bool:
    """Whether its grid, list and title show that it gives the answers to the earlier puzzle."""
    return is_copy(item, earlier) and _says_so(item, earlier)


def is_reduced(item: Item, earlier: Item) -> bool:
    """Whether it is the earlier puzzle in smaller print."""
    own, other = (one.scan.spots if one.scan else [] for one in (item, earlier))
    is_smaller = bool(own and other) and own[0][0][2] < _SMALLER * other[0][0][2]
    return is_smaller and is_copy(item, earlier)


def is_scrap(item: Item) -> bool:
    """Whether it is called a key, and has too few letters for its rows to be read truly."""
    grid, words = item.original
    is_sparse = _letters(grid) < _SPARSE * grid.height * grid.width
    return is_sparse and not words and says(KEY_HEADING, item.title) > 0


def is_copy(item: Item, earlier: Item) -> bool:
    """Whether it has all or a part of the other's grid, but for a slip, and no list of its own."""
    key, grid = item.original.grid, earlier.original.grid
    corners = product(range(grid.height - key.height + 1), range(grid.width - key.width + 1))
    if not any(_fits(item, earlier, corner) for corner in corners):
        return False
    words, new = _forms(item), _forms(item) - _forms(earlier)
    if _is_headed(item, earlier) or 2 * len(new) <= len(words):
        return True
    return len(new) < FEW_LISTED and not finish(present(key, new))


def heads_keys(line: str) -> bool:
    """Whether it, or a part of it, says no more than that answers follow."""
    return any(says_only(part, KEY_HEADING, GENERIC) for part in re.split(r" [-–—] |[:(]", line))


def _fits(item: Item, earlier: Item, corner: Cell) -> bool:
    key, grid, same, slips = item.original.grid, earlier.original.grid, 0, 0
    unsure, doubtful = (one.scan.doubtful if one.scan else () for one in (item, earlier))
    for row, col in product(range(key.height), range(key.width)):
        there = row + corner[0], col + corner[1]
        own, other = key.rows[row][col], grid.rows[there[0]][there[1]]
        if own in _GONE or other == UNKNOWN:
            continue
        if own == other or plain(own) == plain(other):
            same += 1
        elif (row, col) not in unsure and there not in doubtful:
            slips += 1
            if slips > _SLIPS:
                return False
    return same >= _TELLING + _PER_SLIP * slips and 2 * same > _letters(key)


def _says_so(copy: Item, earlier: Item) -> bool:
    is_blanked = _letters(copy.original.grid) < _BLANKED * _letters(earlier.original.grid)
    is_unlisted = bool(earlier.original.words) and _forms(copy).isdisjoint(_forms(earlier))
    return is_blanked or is_unlisted or _is_headed(copy, earlier)


def _is_headed(item: Item, earlier: Item) -> bool:
    return says(KEY_HEADING, item.title) > says(KEY_HEADING, earlier.title)


def _letters(grid: Grid) -> int:
    return len(grid.flat) - sum(map(grid.flat.count, _GONE))


def _forms(item: Item) -> set[str]:
    return set(map(plain, item.original.words))


def _lines(grid: Grid) -> Iterator[str]:
    """Its rows and columns, of which a copy with all its letters has at least one."""
    return (plain("".join(line)) for line in (*grid.rows, *zip(*grid.rows, strict=True)))


class Shelf:
    """The puzzles of a book so far, and how far its answer keys have come."""

    def __init__(self, puzzles: Iterable[Item]) -> None:
        self.puzzles, self._having = list[Item](), dict[str, list[int]]()
        self.keys, self.is_among_keys = 0, False
        for item in puzzles:
            self.add(item)

    @property
    def awaits_key(self) -> bool:
        """Whether a heading has announced keys, and some puzzle has had none."""
        return self.is_among_keys and self.keys < len(self.puzzles)

    def add(self, item: Item) -> None:
        for mark in {*_lines(item.original.grid), *_forms(item)}:
            self._having.setdefault(mark, []).append(len(self.puzzles))
        self.puzzles.append(item)
        if item.original.words and not heads_keys(item.title):
            self.is_among_keys = False

    def compared(self, item: Item) -> tuple[bool, Item | None]:
        """Whether it is plainly a key, and the puzzle that it is a copy of."""
        grid, words = item.original
        is_full = _letters(grid) == grid.height * grid.width
        marks = {*_lines(grid), *(() if is_full else _forms(item))}
        likely = {at for mark in marks for at in self._having.get(mark, ())}
        is_bare = not is_full and not words[FEW_LISTED:]
        among = range(len(self.puzzles)) if is_bare else likely
        for at in sorted(among, key=lambda at: (at < self.keys, at)):  # keys come in order
            if is_copy(item, twin := self.puzzles[at]):
                return self.awaits_key or _says_so(item, twin) or is_reduced(item, twin), twin
        if not self.puzzles or is_full or words:
            return False, None
        return is_scrap(item) or (self.awaits_key and bool(self.puzzles[-1].original.words)), None
