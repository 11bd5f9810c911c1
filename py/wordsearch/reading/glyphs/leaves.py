"""A page of a PDF that has been read, and what a list or an answer key beside it adds."""

from collections.abc import Sequence
from typing import NamedTuple

from ...language.letters import plain
from ...limits import PuzzleError
from ...puzzle import Puzzle
from ...puzzle.grid import UNKNOWN
from ...puzzle.item import Item
from ...search import present
from ...sources.glyph import Glyph
from ...steps import Steps
from ..keys import is_copy
from .boards import Board, boards_among, outside
from .lattices import lattices_in
from .sheet import Setting, list_for, with_settings


class Leaf(NamedTuple):
    """A page that has been read."""

    items: Sequence[Item] = ()
    glyphs: Sequence[Glyph] = ()
    """All of them if it is typeset, and otherwise only if it has no grid."""
    size: complex = 0j
    """That of a typeset page."""
    error: PuzzleError | None = None
    settings: Sequence[Setting] = ()
    """Those of a typeset page's items."""
    boards: Sequence[Board] = ()
    """All of its grids, with any keys."""
    is_rest: bool = False
    """Whether its head was given to a puzzle of the page before."""


def typeset(glyphs: Sequence[Glyph], size: complex) -> Steps[Leaf]:
    boards = yield from boards_among(glyphs, (yield from lattices_in(glyphs)))
    read = (yield from with_settings(boards, outside(glyphs, boards), size)) if boards else []
    items, settings = [item for item, _ in read], [setting for _, setting in read]
    return Leaf(items, glyphs, size, settings=settings, boards=boards)


def has_list(item: Item) -> Steps[bool]:
    """Whether it has one, and nearly all of that is in its grid."""
    grid, words = item.original
    return 4 * len((yield from present(grid, set(map(plain, words))))) > 3 * len(words)


def with_list(item: Item, glyphs: Sequence[Glyph]) -> Steps[Item]:
    """With the words of another page too, if much of that page is more words in this grid."""
    grid, words = item.original
    listed = set(map(plain, words))
    more = tuple(word for word in (yield from list_for(glyphs, grid)) if plain(word) not in listed)
    found = yield from present(grid, {form for form in map(plain, more) if form[2:]})
    if 2 * len(found) <= len(more) or 5 * sum(map(len, found)) <= len(glyphs):
        return item
    return item._replace(original=Puzzle(grid, (*words, *more)))


def with_key(item: Item, key: Item) -> Item:
    """With the cells that could not be seen filled in, if the other is its answer key."""
    if not item.scan or UNKNOWN not in item.original.grid.flat or not is_copy(key, item):
        return item
    (grid, words), shown = item.original, key.original.grid
    unseen = (c for c in item.scan.doubtful if grid.rows[c[0]][c[1]] == UNKNOWN and c in shown)
    if (shown.height, shown.width) != (grid.height, grid.width):
        return item
    grid = grid.with_cells({(row, col): shown.rows[row][col] for row, col in unseen})
    return item._replace(original=Puzzle(grid, words))
