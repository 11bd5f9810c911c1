"""Offer the lattices of a page: by the glyphs' positions, and by their order in typed rows."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from ...language.letters import is_letter
from ...puzzle.grid import HOLE, UNKNOWN
from ...sources.glyph import Glyph, is_tile, joined, median
from ...sources.growth import Lone, grown, lone_among
from ...sources.lattice import Lattice, from_rows
from ...sources.lines import SPACE, Phrase, chains, gap, paragraphs, parted
from ...sources.picture.alphabets import FOREIGN
from ...steps import Steps, paced
from .. import weights
from ..proposals import Block, by_order
from ..rows import row_of

WIDEST = 3  # capitals between two cells of a typed row
FEWEST = 9  # cells
STROKES = "IJ1!()/?"  # what a rule is seen as
_BLANKS = ".-,"  # what is printed for a hole, or between cells
_MOST_LOST = 2  # glyphs of one row
_MOST = 0.85  # of a lattice's glyphs; the rest may be specks or a title


def shape(glyph: Glyph | None) -> str:
    """What it reads as before the alphabet and the case are known."""
    if not glyph or glyph.exact:
        return glyph.text if glyph else HOLE
    if glyph.text.isalnum() or glyph.text == FOREIGN:
        return glyph.text.replace("l", "I").upper()
    return UNKNOWN


def lattices_in(glyphs: Sequence[Glyph]) -> Steps[list[Lattice]]:
    """Largest first. They may overlap."""
    cells = [one for one in glyphs if is_letter(one.text) or not (one.exact or one.text in _BLANKS)]
    kept: dict[frozenset[complex], Lattice] = {}
    found = yield from grown(cells, lone := lone_among(cells))
    stacks = (yield from _stacks(cells)) if _may_have_rows(cells, lone, found) else []
    for offered in found, stacks:
        for lattice in sorted(map(_unruled, offered), key=lambda one: -len(one.glyphs)):
            own = lattice.places
            wholes = [kept[other] for other in kept if own <= other]
            if not wholes or (lattice.by_order and lattice.fill == 1 > wholes[0].fill):
                kept[own] = lattice
    typed = [own for own, one in kept.items() if one.by_order and one.is_whole]
    rivals = (one for own, one in kept.items() if one.is_full or not _is_part(own, typed))
    return sorted(rivals, key=lambda one: -len(one.glyphs))


def _is_part(own: frozenset[complex], typed: Sequence[frozenset[complex]]) -> bool:
    """Typed rows that are all as long are the grid, and not those of their letters that line up."""
    return any(len(own) < len(rows) and len(own & rows) > _MOST * len(own) for rows in typed)


def _may_have_rows(glyphs: Sequence[Glyph], lone: Lone, lattices: Sequence[Lattice]) -> bool:
    """Beside a whole grid of spaced letters, only more such letters can be typed rows."""
    if len(rest := beside_whole(glyphs, lattices)) == len(glyphs):
        return True
    return any(line[2:] for line in chains((one for one in rest if one in lone), WIDEST))


def beside_whole(glyphs: Sequence[Glyph], lattices: Sequence[Lattice]) -> Sequence[Glyph]:
    """The glyphs that may be text: not those of whole, spaced lattices, if they are the most."""
    wholes = (one for one in lattices if one.is_whole and not one.is_packed)
    taken = {one.at for lattice in wholes for one in lattice.glyphs.values()}
    return (
        [one for one in glyphs if one.at not in taken] if 2 * len(taken) > len(glyphs) else glyphs
    )


def _unruled(lattice: Lattice) -> Lattice:
    """Without every second column, if those are the rules of |A|B|C|."""
    rows, cols = lattice.extent
    for odd in 0, 1:
        rules = [one for (_, col), one in lattice.glyphs.items() if col % 2 == odd]
        if 2 * sum(shape(one) in STROKES for one in rules) > len(rules) > FEWEST:
            others = [col for col in cols if col % 2 != odd]
            return from_rows([[lattice.glyphs.get((r, c)) for c in others] for r in rows])
    return lattice


def _stacks(glyphs: Sequence[Glyph]) -> Steps[list[Lattice]]:
    lines: list[list[Phrase]] = []
    for paragraph in paragraphs([row for line in chains(glyphs, WIDEST) for row in _rows(line)]):
        lines += [list(_ways(row)) for row in paragraph] + [[]] * (weights.STRAYS + 1)
        yield 0
    offers = {
        number: [
            row_of(
                number, list(map(shape, way)), (at, at), [round(one.at.real) for one in way], 0, 0
            )
            for at, way in enumerate(ways)
        ]
        for number, ways in enumerate(lines)
    }
    blocks = yield from paced(filter(_is_stack, by_order(offers, set())))
    stacks, taken = [], set[int]()
    for block in sorted(
        blocks, key=lambda one: -one.width * (len(one.rows) - len(one.damaged) / 2)
    ):
        if taken.isdisjoint(block.extent[0]):
            taken.update(block.extent[0])
            for rows in _untitled([lines[row.number][row.start] for row in block.rows]):
                stacks.append(from_rows([_fitted(row, block.width) for row in rows], by_order=True))
    return stacks


def _untitled(rows: Sequence[Phrase]) -> list[list[Phrase]]:
    """Words among rows of spaced letters are no row, though they have as many letters as one."""
    least = min(SPACE, median(map(_usual_gap, rows)) - SPACE)
    runs = groupby(rows, lambda row: _usual_gap(row) >= least)
    return [list(run) for is_spaced, run in runs if is_spaced]


def _usual_gap(line: Phrase) -> float:
    return median(gap(a, b) for a, b in pairwise(line))


def _rows(line: Phrase) -> list[Phrase]:
    """Its long parts between wide gaps. Neither a speck nor a list beside it may break a stack."""
    if not line[2:]:
        return []
    return [part for part in parted(line, 2 * max(_usual_gap(line), 0) + 3 * SPACE) if part[2:]]


def _ways(row: Phrase) -> Iterator[Phrase]:
    """As it is, and with the glyphs that touch as one cell."""
    yield row
    cells = [joined(run) if run[1:] else run[0] for run in parted(row, SPACE / 2)]
    tiles = [cell for cell in cells if cell.text[1:]]
    if cells[2:] and tiles and all(map(is_tile, tiles)) and _usual_gap(row) > SPACE:
        yield cells


def _is_stack(block: Block) -> bool:
    losses = [abs(len(row.cells) - block.width) for row in block.damaged]
    is_even = 2 * len(losses) < len(block.rows) and max(losses, default=0) <= _MOST_LOST
    return is_even and block.pitch == 1 and block.is_unbroken


def _fitted(row: Phrase, width: int) -> list[Glyph | None]:
    """Less its faintest glyphs, or with its widest gaps empty."""
    cells: list[Glyph | None] = list(row)
    for glyph in sorted(row, key=lambda one: one.clarity)[: max(len(row) - width, 0)]:
        cells.remove(glyph)
    for _, glyph in sorted(pairwise(row), key=lambda pair: -gap(*pair))[: width - len(cells)]:
        cells.insert(cells.index(glyph), None)
    return cells
