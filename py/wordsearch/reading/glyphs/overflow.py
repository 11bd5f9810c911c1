"""A puzzle that runs on from one page of a PDF to the next goes whole to its grid's first page."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import inf

from ...language.letters import plain
from ...puzzle import Puzzle
from ...puzzle.grid import Grid
from ...puzzle.item import Item
from ...search import present
from ...sources.glyph import Glyph, median
from ...sources.lines import SPACE, WORD_GAP, Phrase, chains, spacing, text_of
from ...steps import Steps
from .lattices import WIDEST
from .leaves import Leaf, has_list, typeset, with_list

_STUB = 0.3  # of its width; a grid that is less high is the rest of another
_MARGIN = 0.25  # of a page's height, within which a grid may run on to the next
_RUNNING = 4  # the most phrases in a header or a footer
_STRAYS = 4  # letters of words that are only in the far grid, and so show a list that runs on

Pair = tuple[Leaf, Leaf]


def rebroken(upper: Leaf, lower: Leaf) -> Steps[Pair]:
    """The two pages as they would be if the break between them cut no puzzle."""
    if upper.size and lower.size:
        pair = (yield from _at_grid(upper, lower)) or (yield from _at_list(upper, lower))
    else:
        pair = yield from _stacked(upper, lower)
    return pair or (upper, lower)


def _at_grid(upper: Leaf, lower: Leaf) -> Steps[Pair | None]:
    """With the lower page's first row moved up under the upper's last, if that makes a grid."""
    above = _rows(one for one in upper.glyphs if one.at.imag > (1 - _MARGIN) * upper.size.imag)
    below = above and _rows(one for one in lower.glyphs if one.at.imag < _MARGIN * lower.size.imag)
    widths = set(map(len, above)) & set(map(len, below))  # a footer such as `- 12 -` has its own
    above = [row for row in above if len(row) in widths or _with_row(upper, row[0])]
    below = [row for row in below if len(row) in widths or _with_row(lower, row[0])]
    if not widths or len(above[-1]) != len(below[0]) or not (above + below)[2:]:
        return None
    last, first = above[-1][0], below[0][0]
    top, footer = _split(upper.glyphs, last.at.imag + last.height)
    header, rest = _split(lower.glyphs, first.at.imag - first.height)
    foot, head = chains(footer, WIDEST), chains(header, WIDEST)
    if foot[_RUNNING:] or head[_RUNNING:]:
        return None
    if _is_in_key(upper, last) or _is_in_key(lower, first):
        return None
    parts = [*_with_row(upper, last), *_with_row(lower, first)]
    if not (yield from _may_be_parts(parts)):
        return None
    pitch = median((b[0].at - a[0].at).imag for rows in (above, below) for a, b in pairwise(rows))
    shift = last.at.imag + pitch - first.at.imag
    pair = yield from _cut_anew(upper._replace(glyphs=top), lower._replace(glyphs=rest), shift)
    for whole in _with_row(pair[0], last):
        if (yield from _is_better(whole, parts)):
            joined = whole.with_scan(spots=[])  # no page shows it
            for phrase in foot + head:  # a list beside the grid may reach past its last row
                joined = yield from with_list(joined, phrase)
            items = [joined if one is whole else one for one in pair[0].items]
            return pair[0]._replace(items=items), pair[1]
    return None


def _at_list(upper: Leaf, lower: Leaf) -> Steps[Pair | None]:
    """With one page under the other, if words on one are in the grid that is next to them."""
    if upper.items and lower.items:
        last, first = upper.items[-1].original.grid, lower.items[0].original.grid
        _, foot = _split(upper.glyphs, max(one.bottom for one in upper.settings))
        head, _ = _split(lower.glyphs, min(one.top for one in lower.settings))
        if (yield from _has_strays(head, first, last)) or (
            yield from _has_strays(foot, last, first)
        ):
            pair = yield from _cut_anew(upper, lower, upper.size.imag)
            if _grids(pair) == _grids((upper, lower)):
                return pair
    return None


def _cut_anew(upper: Leaf, lower: Leaf, shift: float) -> Steps[Pair]:
    """Read as one page, with the lower moved down by `shift`, and cut where a puzzle ends."""
    glyphs = [*upper.glyphs, *(one.scaled(1, 1j * shift) for one in lower.glyphs)]
    both = yield from typeset(glyphs, upper.size)
    foot = max(one.at.imag for one in upper.glyphs)
    limit = min((one.top for one in both.settings if one.top > foot), default=inf)
    ys = (y for one in both.settings if one.top <= foot for y in (one.bottom, *one.listed))
    cut = max((y for y in ys if y < limit), default=foot)
    top, rest = _split(glyphs, cut + median(one.height for one in glyphs) / 2)
    rest = [one.scaled(1, -1j * shift) for one in rest]
    first, second = (yield from typeset(top, upper.size)), (yield from typeset(rest, lower.size))
    return first._replace(is_rest=upper.is_rest), second._replace(is_rest=True)


def _grids(pair: Pair) -> list[Grid]:
    return [item.original.grid for leaf in pair for item in leaf.items]


def _split(glyphs: Sequence[Glyph], y: float) -> tuple[list[Glyph], list[Glyph]]:
    """Those above that level, and those below it."""
    return [one for one in glyphs if one.at.imag < y], [one for one in glyphs if one.at.imag > y]


def _rows(glyphs: Iterable[Glyph]) -> list[Phrase]:
    """The lines of spaced letters, without any words beside them, from the top down."""
    cells = (one for run in chains(glyphs, SPACE) if not run[2:] for one in run)
    lines = (one for one in chains(cells, WIDEST) if one[3:] and spacing(one)[0] > SPACE)
    return sorted(lines, key=lambda row: row[0].at.imag)


def _with_row(leaf: Leaf, glyph: Glyph) -> list[Item]:
    """The first puzzle whose grid has a row at that glyph's level, if any has."""
    pairs, y = zip(leaf.items, leaf.settings, strict=True), glyph.at.imag
    return [item for item, at in pairs if at.top - glyph.height < y < at.bottom + glyph.height][:1]


def _is_in_key(leaf: Leaf, glyph: Glyph) -> bool:
    return any(glyph in one.glyphs.values() for one in leaf.boards) and not _with_row(leaf, glyph)


def _has_strays(text: Sequence[Glyph], own: Grid, other: Grid) -> Steps[bool]:
    """Whether it has words that are in the other grid, and not in the one beside it."""
    words = {plain(word) for line in chains(text, WORD_GAP) for word in text_of(line).split()}
    theirs = yield from present(other, {word for word in words if word[2:]})
    return sum(map(len, theirs - (yield from present(own, theirs)))) >= _STRAYS


def _has_stub(parts: Sequence[Item]) -> bool:
    """A single row is no grid at all, so then there is only one part."""
    grids = [one.original.grid for one in parts]
    return not grids[1:] or any(grid.height < _STUB * grid.width for grid in grids)


def _may_be_parts(parts: Sequence[Item]) -> Steps[bool]:
    """Unless each has a list that is its own, or they have none and the shape of a whole grid."""
    if _has_stub(parts):
        return bool(parts)
    puzzles = [one.original for one in parts]
    if not any(words for _, words in puzzles):
        return all(grid.height < grid.width for grid, _ in puzzles)
    return not ((yield from has_list(parts[0])) and (yield from has_list(parts[1])))


def _is_better(whole: Item, parts: Sequence[Item]) -> Steps[bool]:
    """Whether it is taller than each part, and squarer or with more of the listed words."""
    tall, forms = whole.original.grid, set(map(plain, whole.original.words))
    found = yield from present(tall, forms)
    for grid, _ in (one.original for one in parts):
        is_squarer = abs(tall.height - grid.width) < abs(grid.height - grid.width)
        has_more = len(found) > len((yield from present(grid, forms)))
        if grid.height >= tall.height or not (_has_stub(parts) or has_more or is_squarer):
            return False
    return True


def _stacked(upper: Leaf, lower: Leaf) -> Steps[Pair | None]:
    """Scanned pages are not in register, so only their rows can be put together."""
    parts = [*upper.items[-1:], *lower.items[:1]]
    if not (parts[1:] and (foot := parts[0].scan) and (head := parts[1].scan)):
        return None
    (top, before), (rest, after) = parts[0].original, parts[1].original
    if not (foot.spots and head.spots) or top.width != rest.width:
        return None
    if (
        foot.spots[-1][0][1] < (1 - _MARGIN) * foot.height
        or head.spots[0][0][1] > _MARGIN * head.height
    ):
        return None
    whole = parts[0]._replace(original=Puzzle(Grid([*top.rows, *rest.rows]), before + after))
    if not ((yield from _may_be_parts(parts)) and (yield from _is_better(whole, parts))):
        return None
    doubtful = foot.doubtful | {(row + top.height, col) for row, col in head.doubtful}
    items = [*upper.items[:-1], whole.with_scan(doubtful=doubtful, spots=[])]
    return upper._replace(items=items), Leaf(lower.items[1:], is_rest=True)
