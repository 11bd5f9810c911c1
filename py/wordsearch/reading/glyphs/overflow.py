"""What runs on from one page of a PDF to the next: a grid, its list, or its answer key."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...language.letters import plain
from ...limits import PuzzleError
from ...puzzle import Puzzle
from ...puzzle.grid import UNKNOWN, Grid
from ...puzzle.item import Item
from ...search import present
from ...sources.glyph import Glyph, median
from ...sources.lines import SPACE, Phrase, chains, spacing
from ...steps import Steps
from ..keys import is_copy
from ..titles import Caption
from .boards import boards_among, outside
from .lattices import WIDEST, lattices_in
from .sheet import captioned, list_for

_STUB = 0.3  # of its width; a grid that is less high is the rest of another
_MARGIN = 0.25  # of a page's height, within which a grid may run on to the next


class Leaf(NamedTuple):
    """A page that has been read."""

    items: Sequence[Item] = ()
    glyphs: Sequence[Glyph] = ()
    """All of them if it is typeset, and otherwise only if it has no grid."""
    size: complex = 0j
    """That of a typeset page."""
    error: PuzzleError | None = None
    captions: Sequence[Sequence[Caption]] = ()
    """What could be the title of each item of a typeset page."""


def typeset(glyphs: Sequence[Glyph], size: complex) -> Steps[Leaf]:
    boards = yield from boards_among(glyphs, (yield from lattices_in(glyphs)))
    read = (yield from captioned(boards, outside(glyphs, boards), size)) if boards else []
    return Leaf([item for item, _ in read], glyphs, size, captions=[offers for _, offers in read])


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


def joined(upper: Leaf, lower: Leaf) -> Steps[Sequence[Item]]:
    """The puzzles of both pages, if one grid runs from the foot of one to the head of the other."""
    parts = [item.original for item in (*upper.items[-1:], *lower.items[:1])]
    has_stub = not parts[1:] or any(part.grid.height < _STUB * part.grid.width for part in parts)
    lists = sum(bool(part.words) for part in parts)
    are_low = all(part.grid.height < part.grid.width for part in parts)
    if not parts or not (has_stub or lists == 1 or (are_low and not lists)):
        return ()
    if upper.size and lower.size:
        items = yield from _stitched(upper, lower)
    else:
        items = _stacked(upper.items, lower.items)
    if len(items) <= (at := max(len(upper.items) - 1, 0)):
        return ()
    whole, words = items[at].original
    forms = set(map(plain, words))
    found = yield from present(whole, forms)
    for grid, _ in parts:
        is_squarer = abs(whole.height - grid.width) < abs(grid.height - grid.width)
        has_more = len(found) > len((yield from present(grid, forms)))
        if grid.height >= whole.height or not (has_stub or has_more or is_squarer):
            return ()
    return [*upper.items[:at], items[at].with_scan(spots=[]), *lower.items[1:]]  # no page shows it


def _stitched(upper: Leaf, lower: Leaf) -> Steps[Sequence[Item]]:
    """Read again, with the lower page's first row moved up under the upper's last."""
    above = _rows(one for one in upper.glyphs if one.at.imag > (1 - _MARGIN) * upper.size.imag)
    below = _rows(one for one in lower.glyphs if one.at.imag < _MARGIN * lower.size.imag)
    if not above or not below or len(above[-1]) != len(below[0]) or not (above + below)[2:]:
        return ()
    last, first = above[-1][0], below[0][0]
    pitch = median((b[0].at - a[0].at).imag for rows in (above, below) for a, b in pairwise(rows))
    shift = 1j * (last.at.imag + pitch - first.at.imag)
    top = (one for one in upper.glyphs if one.at.imag < last.at.imag + last.height)
    rest = (one for one in lower.glyphs if one.at.imag > first.at.imag - first.height)
    glyphs = [*top, *(one.scaled(1, shift) for one in rest)]
    return (yield from typeset(glyphs, upper.size + 1j * lower.size.imag)).items


def _rows(glyphs: Iterable[Glyph]) -> list[Phrase]:
    """The lines of spaced letters, from the top down."""
    lines = (one for one in chains(glyphs, WIDEST) if one[3:] and spacing(one)[0] > SPACE)
    return sorted(lines, key=lambda row: row[0].at.imag)


def _stacked(upper: Sequence[Item], lower: Sequence[Item]) -> Sequence[Item]:
    """Scanned pages are not in register, so only their rows can be put together."""
    if not (upper and lower and (foot := upper[-1].scan) and (head := lower[0].scan)):
        return ()
    (top, before), (rest, after) = upper[-1].original, lower[0].original
    if not (foot.spots and head.spots) or top.width != rest.width:
        return ()
    if (
        foot.spots[-1][0][1] < (1 - _MARGIN) * foot.height
        or head.spots[0][0][1] > _MARGIN * head.height
    ):
        return ()
    whole = upper[-1]._replace(original=Puzzle(Grid([*top.rows, *rest.rows]), before + after))
    doubtful = foot.doubtful | {(row + top.height, col) for row, col in head.doubtful}
    return [*upper[:-1], whole.with_scan(doubtful=doubtful)]
