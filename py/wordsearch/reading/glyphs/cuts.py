"""Offer a lattice as a grid, whole and with its weak edges cut off."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby, pairwise, product, repeat, takewhile
from math import log

from ...puzzle.grid import HOLE, UNKNOWN, Cell, compact
from ...sources.glyph import Glyph, Nearby, median
from ...sources.lattice import Lattice, from_rows, neighbours
from ...sources.lines import SPACE, gap
from ...sources.picture.alphabets import sure_of_shape
from ...steps import Steps
from .. import weights
from ..proposals import Block
from ..rows import row_of
from .lattices import FEWEST, STROKES, shape

_LABELS = range(4, 7)  # how many must count up, in a short line and in a long one
_RIM = 6  # a cell with fewer neighbours is on the outline
_CLEAR = 0.8
_TYPED = 0.15  # the share of the gain that packed letters get for lining up


def gains(lattice: Lattice, nearby: Nearby) -> Steps[dict[Cell, float]]:
    """What the look and the place of each glyph say for its being a cell. Some are none."""
    members, labels, is_packed = lattice.places, _labels(lattice), lattice.is_packed
    found = {}
    if lattice.by_order:
        labels |= _titles(lattice)
    for cell, glyph in lattice.glyphs.items():
        aligned = max(1 - lattice.astray(cell) / weights.ASTRAY, -1)
        if lattice.by_order:
            aligned = max(aligned, 0)
        if is_packed:  # a typewriter lines up any text
            aligned = min(aligned, _TYPED)
        found[cell] = weights.ALIGNED * aligned - weights.UNSURE * (1 - sure_of_shape(glyph))
        if cell in labels or _is_in_a_word(glyph, nearby, members):
            found[cell] -= weights.NO_CELL
        yield 0
    # What stands in a gap of a shape, and the line round it, can look like letters.
    holes = {cell: None for cell in product(*lattice.extent) if cell not in found}
    if not holes:
        return found
    for cell in _in_text(lattice, nearby):
        del found[cell]
    return {
        cell: gain
        for cell, gain in found.items()
        if (gain > -weights.UNSURE / 2 and not _is_sign(lattice.glyphs[cell]))
        or cell in labels
        or not neighbours(cell, holes)
        or len(neighbours(cell, found)) >= _RIM
    }


def _in_text(lattice: Lattice, nearby: Nearby) -> Iterator[Cell]:
    """A first or last row that is only a few letters picked out of a line of text."""
    rows = _lines(lattice, 0)
    for row in rows[0], rows[-1]:
        if 2 * len(row) <= len(lattice.extent[1]) and _is_text(row, lattice, nearby):
            yield from row


def parts_of(lattice: Lattice, nearby: Nearby) -> list[Lattice]:
    """A typeset one may have grown from one grid into the next, through the title between them."""
    if lattice.fill == 1 or lattice.by_order or not lattice.is_typeset:
        return [lattice]
    rows, (lines, cols) = _lines(lattice, 0), lattice.extent
    titles = [
        lines[at]
        for at in range(1, len(rows) - 1)
        if len(rows[at]) < min(len(rows[at - 1]), len(rows[at + 1]))
        and _is_text(rows[at], lattice, nearby)
    ]
    if not titles:
        return [lattice]
    parts = (range(a + 1, b) for a, b in pairwise([lines.start - 1, *titles, lines.stop]))
    return [from_rows([[lattice.glyphs.get((r, c)) for c in cols] for r in one]) for one in parts]


def _is_text(row: Sequence[Cell], lattice: Lattice, nearby: Nearby) -> bool:
    """Whether many letters that are no cells stand among those of the row."""
    members = lattice.places
    others = {
        other
        for glyph in map(lattice.glyphs.__getitem__, row)
        for other in nearby.within(glyph.at, lattice.pitch[0])
        if other.at not in members and other.clarity > _CLEAR and _is_level(glyph, other)
    }
    return 2 * len(others) >= len(row) > 0


def _is_level(glyph: Glyph, other: Glyph) -> bool:
    return abs(((other.at - glyph.at) / glyph.along).imag) < glyph.height / 2


def _is_sign(glyph: Glyph) -> bool:
    return shape(glyph) == UNKNOWN != glyph.text


def _is_in_a_word(glyph: Glyph, nearby: Nearby, members: frozenset[complex]) -> bool:
    for other in nearby.within(glyph.at, glyph.advance + glyph.height / 2):
        if other.at not in members and other.text.isalpha() and other.clarity > _CLEAR:
            step = (other.at - glyph.at) / glyph.along / glyph.height
            room = min(abs(gap(glyph, other)), abs(gap(other, glyph)))
            if abs(step.imag) < 2 * SPACE < abs(step.real) and room < 1.5 * SPACE:
                return True
    return False


def _labels(lattice: Lattice) -> set[Cell]:
    """The lines that are a border or that count, in numbers or else beside numbers."""
    numbers, letters, borders = set[Cell](), set[Cell](), set[Cell]()
    shapes = {cell: shape(glyph)[0] for cell, glyph in lattice.glyphs.items()}
    columns = _lines(lattice, 1)
    for line in columns:
        others = [cell for cell in line if shapes[cell] not in STROKES]
        if len(line) >= _LABELS[0] and len(others) <= len(line) // 5:
            borders.update(line)
    for line in (*_lines(lattice, 0), *columns) if any(map(str.isdigit, shapes.values())) else ():
        starts = Counter((ord(shapes[cell]) - sum(cell), shapes[cell].isdigit()) for cell in line)
        for (_, in_digits), count in starts.most_common(1):
            if count >= min(max(len(line) / 2, _LABELS[0]), _LABELS[-1]):
                (numbers if in_digits else letters).update(line)
    return borders | numbers | (letters if numbers else set())


def _titles(lattice: Lattice) -> set[Cell]:
    """The typed rows that are set closer than the rest, or in another size."""
    rows = [[lattice.glyphs[cell] for cell in sorted(line)] for line in _lines(lattice, 0)]
    gaps = [median([gap(a, b) for a, b in pairwise(row)] or [0]) for row in rows]
    height, titles = median(one.height for one in lattice.glyphs.values()), set()
    for line, row, room in zip(_lines(lattice, 0), rows, gaps, strict=True):
        is_other_size = abs(log(median(one.height for one in row) / height)) > weights.SAME_SIZE
        if is_other_size or room < median(gaps) - SPACE:
            titles.update(line)
    return titles


def _lines(lattice: Lattice, axis: int) -> list[list[Cell]]:
    """The cells of each row, or of each column."""
    lines: dict[int, list[Cell]] = {at: [] for at in lattice.extent[axis]}
    for cell in lattice.glyphs:
        lines[cell[axis]].append(cell)
    return list(lines.values())


def blocks(lattice: Lattice, gain: Mapping[Cell, float], first: int) -> Iterator[Block]:
    """Each way to trim it. Row 0 of the lattice counts as line `first`."""
    spans, is_packed = [], lattice.is_packed
    spaces = _before_spaces(lattice) if is_packed else set()
    for axis, whole in enumerate(lattice.extent):
        lines = [[gain[cell] for cell in line if cell in gain] for line in _lines(lattice, axis)]
        is_typed = not axis and (is_packed or lattice.by_order)  # so a title may pass for a row
        ends = product(_depths(lines, is_typed), _depths(lines[::-1], is_typed))
        spans.append([part for a, b in ends if len(part := whole[a : len(whole) - b]) > 1])
    shapes = {cell: shape(lattice.glyphs[cell]) for cell in gain}
    worth = dict.fromkeys(lattice.glyphs, -weights.SPACED) | dict(gain)
    lines_of = lattice.extent[0]
    for cols in spans[1]:
        rows = {}
        for r in lines_of:
            places = list(zip(repeat(r), cols))
            cells = compact(list(map(shapes.get, places, repeat(HOLE))))
            singles = 0 if is_packed else len(cells) - cells.count(HOLE)
            repairs = len(spaces.intersection(places[:-1]))
            if lattice.by_order or is_packed:
                repairs += sum(cell == HOLE for cell, _ in groupby(cells))
            if is_packed and {(r, cols.start - 1), (r, cols.stop)} & gain.keys():
                repairs += 1  # the cut goes through a word
            row = row_of(first + r, cells, (0, 0), cols, singles, repairs)
            prose = max(row.wordiness, 0) if repairs and is_packed else 0
            looks = sum(map(worth.get, places, repeat(0.0)))
            rows[r] = row._replace(gain=row.gain - prose + looks)
        for span in spans[0]:
            if sum(rows[r].letters for r in span) >= FEWEST and (span[2:] or not is_packed):
                yield Block([rows[r] for r in span], "lattice", len(cols))


def _before_spaces(lattice: Lattice) -> set[Cell]:
    """The cells that end a word, if packed rows are taken as text."""
    cells = lattice.glyphs
    gaps = {
        (r, c): gap(one, cells[r, c + 1]) for (r, c), one in cells.items() if (r, c + 1) in cells
    }
    usual = median([0, *gaps.values()])
    return {
        cell for cell, room in gaps.items() if room > usual + SPACE and cells[cell].ends_word > 0.5
    }


def _depths(lines: Sequence[Sequence[float]], is_typed: bool) -> set[int]:
    """How many lines may go from this end: none, the worst, or all that are weak or short."""
    longest = max(map(len, lines))
    depths = {0, 1} if is_typed else {0}
    for most in longest // 2, longest - 1:
        weak = list(takewhile(lambda line: len(line) <= most or sum(line) < 0, lines))  # noqa: B023
        totals = list(accumulate(map(sum, weak), initial=0))
        depths |= {len(weak), totals.index(min(totals))}
    empty = len(list(takewhile(lambda line: not line, lines)))
    return {max(depth, empty) for depth in depths if 2 * depth < len(lines) or is_typed}
