"""Set placed letters out as lines of text, read those, and trace each cell back to its place."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import log
from typing import NamedTuple

from ...language.letters import exact
from ...limits import PuzzleError
from ...puzzle import Puzzle
from ...puzzle.grid import Cell, Grid
from ...puzzle.scan import UNITS, Scan
from ...sources.glyph import Glyph, median
from ...sources.lattice import Lattice
from ...sources.lines import WORD_GAP, Phrase, chains, paragraphs
from ...sources.picture.alphabets import IN_DIGITS
from ...steps import Steps
from .. import read_in_steps
from ..lists import given
from ..proposals import commonest
from ..result import Located, Reading
from ..word_list import entries_of
from .settling import Settler
from .spelling import SURE, spell_grid, spell_phrase

_BEYOND_DOUBT = 0.975
_ODD = 0.03  # the share of cells


class NoGridError(PuzzleError):
    def __init__(self, kind: str = "picture") -> None:
        super().__init__(f"No grid of letters was found in this {kind}.")


class Found(NamedTuple):
    puzzle: Puzzle
    scan: Scan
    title: str


def puzzles_among(
    letters: Sequence[Glyph], lattices: Sequence[Lattice], size: complex, page: int
) -> Steps[list[Found]]:
    """The puzzle of each lattice that is one, with the text that is nearer to it than to others."""
    in_grids = {letter for lattice in lattices for letter in lattice.letters.values()}
    cells = [
        (node.at, abs(node.across) / 2)
        for one in lattices
        for cell, node in one.nodes.items()
        if cell in one.letters and not one.letters[cell].exact
    ]
    loose = [one for one in letters if one not in in_grids]
    phrases = [
        p
        for p in chains(loose, WORD_GAP)
        if p[2:] or not any(abs(p[0].at - at) < reach for at, reach in cells)
    ]
    found, refusal = [], None
    for lattice in sorted(lattices, key=lambda one: _order(one, size)):
        own = [p for p in phrases if min(lattices, key=lambda one: _distance(p, one)) is lattice]
        try:
            found.append((yield from _puzzle(lattice, own, size, page)))
        except PuzzleError as error:
            refusal = refusal or error
    found = [
        one for one in found if not any(_repeats(one, other) for other in found if other is not one)
    ]
    if not found:
        raise refusal or NoGridError()
    return found


def _corner(lattice: Lattice, row: int, col: int) -> complex:
    rows, cols = lattice.extent
    return lattice.node((rows[row], cols[col])).at


def _order(lattice: Lattice, size: complex) -> tuple[int, float]:
    corner = _corner(lattice, 0, 0)
    return int(corner.imag / size.imag * 6), corner.real


def _distance(phrase: Phrase, lattice: Lattice) -> float:
    """Text under a grid is its own sooner than text above it."""
    at, start, end = phrase[0].at, _corner(lattice, 0, 0), _corner(lattice, -1, -1)
    across = max(start.real - at.real, at.real - end.real, 0)
    return across + max(3 * (start.imag - at.imag), at.imag - end.imag, 0)


def _repeats(one: Found, other: Found) -> bool:
    """Whether it is the other's answer key."""
    pairs = list(zip(one.puzzle.grid.flat, other.puzzle.grid.flat, strict=False))
    same = one.puzzle.grid.width == other.puzzle.grid.width and all(a in (" ", b) for a, b in pairs)
    return same and (
        one.puzzle.grid != other.puzzle.grid
        or (len(one.puzzle.words), id(one)) < (len(other.puzzle.words), id(other))
    )


def _paragraphs(
    phrases: Sequence[Phrase], settler: Settler, along: complex
) -> Steps[list[tuple[Phrase, list[str]]]]:
    """Each paragraph's last phrase and its lines, put right by the grid. Scrawls are left out."""
    for phrase in phrases:
        spell_phrase(phrase, settler.alphabet)
    if settler.alphabet is not IN_DIGITS:  # labels of rows, and numbers of pages
        phrases = [phrase for phrase in phrases if not all(one.text.isdigit() for one in phrase)]
    texts, found = {}, []
    for phrase in phrases:
        texts[phrase[0]], is_in_grid = yield from settler.settled(phrase)
        found += [phrase[0]] * is_in_grid
    long = [first for first in found if len(texts[first]) > 3] or found
    height, case = (
        (median(one.height for one in long), commonest(texts[one].isupper() for one in long))
        if long
        else (0, None)
    )
    result = []
    for paragraph in paragraphs(phrases, along):
        is_list = (
            3 * sum(phrase[0] in found for phrase in paragraph) >= len(paragraph)
            or len(paragraph) > 6
        )
        lines = []
        for phrase in paragraph:
            first, text = phrase[0], texts[phrase[0]]
            size = abs(log(median(one.height for one in phrase) / height)) if height else 0
            alike = size < 0.2 and case in (None, text.isupper())
            sure = sum(one.sure * one.real for one in phrase) / len(phrase)
            legible = (
                len(set(exact(text))) > 1
                and len(exact(text)) > 2 + (not is_list)
                and sure > (0.6 if is_list else 0.9)
            )
            lines += [text] * (
                first.exact or (first in found and size < 0.5) or (legible and (is_list or alike))
            )
        result += [(paragraph[-1], lines)] * bool(lines)
    return result


def _puzzle(lattice: Lattice, phrases: Sequence[Phrase], size: complex, page: int) -> Steps[Found]:
    settler = Settler(lattice.letters, spell_grid(lattice.letters, lattice.fill < 0.9))
    if len(lattice.letters) < 9:
        raise NoGridError
    rows, cols = lattice.extent
    along = sum(node.across for node in lattice.nodes.values())
    texts = yield from _paragraphs(phrases, settler, along / abs(along))
    top = lattice.node((rows[0], cols[len(cols) // 2]))
    above = [all(top.steps_to(one.at)[0] < -0.5 for one in phrase) for phrase, _ in texts]
    before, after = (
        [
            line
            for (_, lines), up in zip(texts, above, strict=True)
            if up == side
            for line in (*lines, "")
        ]
        for side in (True, False)
    )
    # Letters that touch may be a word list or prose, which the reader sees if they still do.
    between, hole = ("", " ") if lattice.is_packed and lattice.fill > 0.75 else (" ", ".")
    cells, grid = {}, list[str]()
    for row in rows:
        line = ""
        for col in cols:
            cells[len(before) + len(grid), len(line)] = row, col
            line += (
                lattice.letters[row, col].text if (row, col) in lattice.letters else hole
            ) + between
        grid.append(line)
    try:
        reading = yield from read_in_steps("\n".join([*before, *grid, "", *after]))
    except PuzzleError:
        raise NoGridError from None
    for at, puzzle in enumerate(reading.puzzles):
        if traced := dict(_traced(reading, at, cells)):
            scan = _scan(puzzle, lattice, traced, settler, size)._replace(page=page)
            unsure = sum(lattice.letters[source].sure < SURE for source in traced.values())
            if unsure > max(len(traced) / 4, 3):
                raise PuzzleError(
                    "The letters of this grid are too unclear to read. "
                    "Try a sharper picture, from straight above."
                )
            return Found(puzzle, scan, next(reading.titles()))
    raise NoGridError


def _traced(
    reading: Reading, at: int, cells: dict[tuple[int, int], Cell]
) -> Iterator[tuple[Cell, Cell]]:
    return ((cell, cells[place]) for cell, place in reading.places(at) if place in cells)


def _scan(
    puzzle: Puzzle, lattice: Lattice, traced: dict[Cell, Cell], settler: Settler, size: complex
) -> Scan:
    (row, col), (from_row, from_col) = next(iter(traced.items()))
    unit, spots = UNITS / size.real, []
    for r in range(puzzle.grid.height):
        cells = [
            traced.get((r, c), (r - row + from_row, c - col + from_col))
            for c in range(puzzle.grid.width)
        ]
        nodes = [lattice.nodes.get(cell) or lattice.node(cell) for cell in cells]
        tall = median(one.height for one in lattice.letters.values())
        sides = [max(min(abs(node.across), abs(node.down)), 1.75 * tall) for node in nodes]
        spots.append(
            [
                (round(n.at.real * unit), round(n.at.imag * unit), round(s * unit))
                for n, s in zip(nodes, sides, strict=True)
            ]
        )
    listed = set(map(exact, puzzle.words))
    return Scan(
        0,
        0,
        round(size.imag * unit),
        spots,
        _doubtful(puzzle.grid, {cell: lattice.letters[source] for cell, source in traced.items()}),
        {cell: settler.cells[source] for cell, source in traced.items() if source in settler.cells},
        {word: read for word, read in settler.entries.items() if exact(word) in listed},
    )


def _doubtful(grid: Grid, letters: dict[Cell, Glyph]) -> frozenset[Cell]:
    """The cells worth a second look: unsure letters, and the odd hole in a picture's full grid."""
    holes = set(product(range(grid.height), range(grid.width))) - letters.keys()
    seen = {cell: one for cell, one in letters.items() if not one.exact}
    unsure = {cell for cell, one in seen.items() if one.sure < _BEYOND_DOUBT}
    return frozenset(unsure | holes if len(holes) < _ODD * len(seen) else unsure)


def list_for(letters: Sequence[Glyph], grid: Grid) -> Steps[tuple[str, ...]]:
    cells = {
        (r, c): Glyph(0j, 1, 1, 0, 1, {cell: 1}, exact=True)
        for r, row in enumerate(grid.rows[:100])
        for c, cell in enumerate(row[:100])
        if cell.strip()
    }
    along = sum(letter.along for letter in letters) or 1
    texts = yield from _paragraphs(
        chains(letters, WORD_GAP), Settler(cells, spell_grid(cells)), along / abs(along)
    )
    lines = [line for _, lines in texts for line in (*lines, "")]
    if not lines:
        raise PuzzleError("No words were found in this picture.")
    return entries_of((yield from given(lines, [Located(grid, ())])).items)
