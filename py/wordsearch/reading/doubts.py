"""The cells of a picture that may be misread, and those that could not be seen."""

from collections.abc import Collection, Iterator, Mapping
from itertools import product

from ..language.letters import plain
from ..limits import PuzzleError
from ..puzzle import Puzzle
from ..puzzle.grid import EDGES, Cell
from ..search import present
from ..sources.glyph import Glyph
from ..sources.lattice import neighbours
from ..sources.picture.alphabets import FOREIGN
from ..steps import Steps
from .settlement import SURE

_BEYOND_DOUBT = 0.975
_ILLEGIBLE = 0.3  # the share of cells that are foreign or unsure, in a grid that is refused
_COVERED = 0.3  # the most that a thumb or a glare is taken to hide
_DRAWING = 9  # the fewest cells that one takes
_FEW = 3  # listed words; with fewer, the list says little about the grid


def check_legible(seen: Mapping[Cell, Glyph], spelled: Mapping[Cell, Glyph]) -> None:
    most = max(_ILLEGIBLE * len(seen), 3)
    if sum(one.options.get(FOREIGN, 0) for one in seen.values()) > most:
        raise PuzzleError(
            "This grid is in an alphabet that cannot be read from a picture: "
            "only Latin, Greek, Cyrillic and digits can. Type or paste it instead."
        )
    if sum(one.sure < SURE for one in spelled.values()) > most:
        raise PuzzleError(
            "The letters of this grid are too unclear to read. "
            "Try a sharper picture, from straight above."
        )


def doubtful(glyphs: Mapping[Cell, Glyph], lost: Collection[Cell]) -> frozenset[Cell]:
    """The unsure cells, and the rows that are `lost` a cell from nobody knows where."""
    rows = {row for row, _ in lost}
    return frozenset(c for c, one in glyphs.items() if one.sure < _BEYOND_DOUBT or c[0] in rows)


def _missing(puzzle: Puzzle) -> Steps[set[str]]:
    forms = set(map(plain, puzzle.words)) - {""}
    return forms - (yield from present(puzzle.grid, forms))


def hidden(puzzle: Puzzle, glyphs: Mapping[Cell, Glyph]) -> Steps[frozenset[Cell]]:
    """The empty cells, if they are letters that could not be seen and not the grid's shape."""
    grid, unseen = puzzle.grid, set[Cell]()
    holes = set(product(range(grid.height), range(grid.width))) - glyphs.keys()
    if not holes or all(one.exact for one in glyphs.values()):
        return frozenset()
    is_complete = len(puzzle.words) >= _FEW and not (yield from _missing(puzzle))
    corners = product((0, grid.height - 1), (0, grid.width - 1))
    is_shaped = len(holes.intersection(corners)) > 2 or len(holes) > _COVERED * len(grid.flat)
    for patch in _patches(holes):
        rows, cols = (range(min(side), max(side) + 1) for side in zip(*patch, strict=True))
        is_outer = 0 in rows or 0 in cols or rows.stop == grid.height or cols.stop == grid.width
        is_mirrored = 4 * sum((r, grid.width - 1 - c) in holes for r, c in patch) > 3 * len(patch)
        is_framed = len(patch) == len(rows) * len(cols) >= _DRAWING  # as a drawing in the grid is
        if is_outer and (is_shaped or (is_mirrored and len(holes) > 1)):
            continue
        round_it = {other for cell in patch for other in neighbours(cell, glyphs)}
        is_faded = sum(glyphs[cell].sure < SURE for cell in round_it) > 1
        is_meant = is_complete and (is_shaped or is_framed) and not is_faded
        if not is_meant and len(patch) < _COVERED * len(glyphs):
            unseen |= patch
    return frozenset(unseen)


def _patches(cells: set[Cell]) -> Iterator[set[Cell]]:
    """The groups of them that touch side by side."""
    left = set(cells)
    while left:
        patch = [left.pop()]
        for row, col in patch:
            touching = left & {(row + down, col + across) for down, across in EDGES.values()}
            left -= touching
            patch += touching
        yield set(patch)
