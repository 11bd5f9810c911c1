"""A board's puzzle, with where its cells are, and which of them are unsure or were not seen."""

from collections.abc import Iterator, Mapping
from itertools import product

from ...language.letters import plain
from ...limits import PuzzleError
from ...puzzle import Puzzle
from ...puzzle.grid import EDGES, HOLE, UNKNOWN, Cell, Grid
from ...puzzle.item import Item
from ...puzzle.scan import FEW_LISTED, UNITS, Scan, Spot
from ...search import present
from ...sources.glyph import Glyph, median
from ...sources.lattice import Node, neighbours
from ...sources.picture.alphabets import FOREIGN, sure_of_shape
from ...sources.picture.spelling import spelled_grid
from ...steps import Steps
from ...translation import tr
from .alignment import SURE
from .boards import Board
from .settlement import Settler

_SPOT = 1.75  # the least side of a cell as it is drawn, in capitals
_BEYOND_DOUBT = 0.975
_ILLEGIBLE = 0.3  # the share of cells that are foreign or unsure, in a grid that is refused
_COVERED = 0.3  # the most that a thumb or a glare is taken to hide
_FADED = 0.85  # the clarity of a letter at the edge of one
_DRAWING = 9  # the fewest cells that one takes


def check_legible(seen: Mapping[Cell, Glyph], spelled: Mapping[Cell, Glyph]) -> None:
    most = max(_ILLEGIBLE * len(seen), 3)
    if sum(one.options.get(FOREIGN, 0) for one in seen.values()) > most:
        raise PuzzleError(
            tr(
                "This grid is in an alphabet that cannot be read from a picture: "
                "only Latin, Greek, Cyrillic and digits can. Type or paste it instead."
            )
        )
    if sum(one.sure < SURE for one in spelled.values()) > most:
        raise PuzzleError(
            tr(
                "The letters of this grid are too unclear to read. "
                "Try a sharper picture, from straight above."
            )
        )


def grid_of(board: Board, settler: Settler) -> Grid:
    rows = [[HOLE] * board.scored.grid.width for _ in range(board.scored.grid.height)]
    for (row, col), glyph in settler.grid.items():
        rows[row][col] = glyph.text
    return Grid(rows)


def item_of(board: Board, settler: Settler, words: tuple[str, ...], size: complex) -> Steps[Item]:
    """`size` is that of the page."""
    grid, beyond = grid_of(board, settler), _beyond(board)
    unseen = yield from _hidden(Puzzle(grid, words), board.glyphs)
    doubtful = {cell for cell, one in settler.grid.items() if one.sure < _BEYOND_DOUBT} | unseen
    doubtful |= {c for c, one in settler.grid.items() if one.text == UNKNOWN and not one.exact}
    doubtful |= {(r, c) for r, c in beyond if 0 <= r < grid.height and 0 <= c < grid.width}
    if board.lattice.by_order:  # nothing says where in its row a lost cell was
        doubtful |= set(product({row for row, _ in unseen}, range(grid.width)))
    scan = Scan(
        page=0,
        turns=0,
        height=round(size.imag * UNITS / size.real),
        spots=_spots(board, UNITS / size.real),
        doubtful=frozenset(doubtful),
        settled=settler.cells,
        snapped={word: read for word, read in settler.entries.items() if word in words},
        is_close=board.is_close,
        beyond=beyond,
    )
    return Item(0, Puzzle(grid.with_cells(dict.fromkeys(unseen, UNKNOWN)), words), "", scan)


def _spots(board: Board, unit: float) -> list[list[Spot]]:
    grid, least = board.scored.grid, _SPOT * median(one.height for one in board.glyphs.values())

    def spot(node: Node) -> Spot:
        at, across, down = node
        side = max(min(abs(across), abs(down)), least)
        return round(at.real * unit), round(at.imag * unit), round(side * unit)

    return [[spot(board.node(r, c)) for c in range(grid.width)] for r in range(grid.height)]


def _beyond(board: Board) -> dict[Cell, str]:
    """What was cut off the lattice, in case the user wants it back."""
    top, left = board.corner
    if len(board.lattice.glyphs) == len(board.glyphs):
        return {}
    cells = {(r - top, c - left): glyph for (r, c), glyph in board.lattice.glyphs.items()}
    spelled = spelled_grid(cells)[0]
    return {cell: glyph.text for cell, glyph in spelled.items() if cell not in board.glyphs}


def _hidden(puzzle: Puzzle, glyphs: Mapping[Cell, Glyph]) -> Steps[frozenset[Cell]]:
    """The empty cells, if they are letters that could not be seen and not the grid's shape."""
    grid, unseen = puzzle.grid, set[Cell]()
    if len(glyphs) == grid.height * grid.width or all(one.exact for one in glyphs.values()):
        return frozenset()
    holes = set(product(range(grid.height), range(grid.width))) - glyphs.keys()
    forms = set(map(plain, puzzle.words))
    is_complete = len(forms) >= FEW_LISTED and forms == (yield from present(grid, forms))
    corners = product((0, grid.height - 1), (0, grid.width - 1))
    is_shaped = len(holes.intersection(corners)) > 2 or len(holes) > _COVERED * len(grid.flat)
    faded = {cell: one for cell, one in glyphs.items() if sure_of_shape(one) < _FADED}
    for patch in _patches(holes):
        rows, cols = (range(min(side), max(side) + 1) for side in zip(*patch, strict=True))
        is_outer = 0 in rows or 0 in cols or rows.stop == grid.height or cols.stop == grid.width
        is_mirrored = 4 * sum((r, grid.width - 1 - c) in holes for r, c in patch) > 3 * len(patch)
        is_framed = len(patch) == len(rows) * len(cols) >= _DRAWING  # as a drawing in the grid is
        if is_outer and (is_shaped or (is_mirrored and len(holes) > 1)):
            unseen |= {cell for cell in patch if neighbours(cell, faded)[1:]}
            continue
        is_faded = len({other for cell in patch for other in neighbours(cell, faded)}) > 1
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
