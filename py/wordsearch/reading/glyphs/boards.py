"""The grids of a picture or a PDF: the best cut of each lattice, by the score of typed grids."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import product
from math import log
from typing import NamedTuple

from ...language.letters import plain
from ...puzzle.grid import Cell, Grid
from ...search import present
from ...sources.glyph import Glyph, Nearby
from ...sources.lattice import Lattice, Node
from ...sources.lines import (
    WORD_GAP,
    chains,
    text_of,
)
from ...sources.picture.alphabets import FOREIGN
from ...steps import Steps, finish
from .. import weights
from ..choice import best
from ..proposals import Block
from ..score import Scored, Scorer
from .cuts import blocks, gains, parts_of
from .lattices import FEWEST, beside_whole

_SIDE = 0.6  # how far a cell reaches from its middle, in columns: to the rule beside it
_SHARED = 0.1  # the share of its cells that one grid may seem to have in common with another


class Board(NamedTuple):
    """The part of a lattice that is a grid."""

    lattice: Lattice
    corner: Cell
    """The lattice's cell that is its top left."""
    glyphs: Mapping[Cell, Glyph]
    """By their cells in the grid."""
    scored: Scored
    is_close: bool
    """Whether another cut scored nearly as well."""

    def node(self, row: int, col: int) -> Node:
        cell = self.corner[0] + row, self.corner[1] + col
        return self.lattice.nodes.get(cell) or self.lattice.node(cell)


def boards_among(glyphs: Sequence[Glyph], lattices: Sequence[Lattice]) -> Steps[list[Board]]:
    rest, offers, lines = beside_whole(glyphs, lattices), list[Board](), list[str]()
    nearby = Nearby(rest)
    phrases = cache(lambda: {text_of(one): {g.at for g in one} for one in chains(rest, WORD_GAP)})
    lattices = [part for whole in lattices for part in parts_of(whole, nearby)]
    for lattice in lattices:  # each has lines of its own, which hold no text
        rows, gain = lattice.extent[0], (yield from gains(lattice, nearby))
        first = len(lines) - rows.start
        lines += [""] * (len(rows) + 1)
        cuts, scored = list[Block](), list[Scored]()
        for cut in blocks(lattice, gain, first):
            cuts.append(cut)
            yield 0
        if len(lattices) == len(cuts) == 1 and lattice.is_typeset:  # it has no rival to beat
            scored = yield from Scorer(lines, {}, ()).scored(cuts)
        if not _is_grid(scored):  # the words round it must help to decide
            own = lattice.places
            words = (text for text, places in phrases().items() if own.isdisjoint(places))
            scored = yield from Scorer(lines, {}, words).scored(cuts)
        if _is_grid(scored):
            offers.append(_board(lattice, gain, scored, first))
    apart, kept = list[Board](), dict[range, Board]()
    for board in sorted(offers, key=lambda board: -board.scored.score):
        free = len(outside(board.glyphs.values(), apart))
        if free >= max((1 - _SHARED) * len(board.glyphs), FEWEST):
            apart.append(board)
            if not any(_is_list_of(board, other) for other in kept.values()):
                kept[board.scored.lines] = board
    return [kept[one.lines] for one in (yield from best([one.scored for one in kept.values()]))]


def _is_grid(scored: Sequence[Scored]) -> bool:
    return bool(scored) and scored[0].score > weights.OUTLINE and not _is_refrain(scored[0].grid)


def _is_refrain(grid: Grid) -> bool:
    """A line of text that is printed again and again falls into columns."""
    is_legible = FOREIGN not in grid.flat  # all letters of another alphabet look the same
    return is_legible and 2 * len(set(grid.rows)) <= grid.height


def _board(
    lattice: Lattice, gain: Mapping[Cell, float], scored: Sequence[Scored], first: int
) -> Board:
    def cells_of(one: Scored) -> set[Cell]:
        return set(product([line - first for line in one.lines], one.columns))

    cells, is_close = cells_of(scored[0]), False
    for rival in scored[1:]:
        if scored[0].score - rival.score < weights.CLOSE_GRID:
            disputed = [gain[cell] for cell in cells ^ cells_of(rival) if cell in gain]
            is_close |= not cells_of(rival) <= cells or sum(disputed) < -len(disputed)
    top, left = min(cells)
    glyphs = {(r - top, c - left): lattice.glyphs[r, c] for r, c in gain if (r, c) in cells}
    return Board(lattice, (top, left), glyphs, scored[0], is_close)


def _is_list_of(board: Board, other: Board) -> bool:
    """Whether its rows are the other's words, or it is spaced otherwise: grids are set alike."""
    (across, down), (wide, high) = board.lattice.pitch, other.lattice.pitch
    is_in_proportion = abs(log(across / down * high / wide)) < weights.SAME_SIZE
    if not is_in_proportion or board.lattice.is_packed != other.lattice.is_packed:
        return True
    grid, whole = board.scored.grid, other.scored.grid
    rows = {plain("".join(row)) for row in grid.rows}
    is_key = (grid.height, grid.width) == (whole.height, whole.width)
    return not is_key and 2 * len(finish(present(whole, rows))) > len(rows)


def outside(glyphs: Iterable[Glyph], boards: Sequence[Board]) -> list[Glyph]:
    """The glyphs that stand in no cell."""
    rest = list(glyphs)
    for board in boards:
        cells = {one: cell for cell, one in board.glyphs.items()}
        rest = [one for one in rest if one not in cells]
        xs, ys = [one.at.real for one in cells], [one.at.imag for one in cells]
        reach = max(board.lattice.pitch)
        left, right, top, bottom = (
            min(xs) - reach,
            max(xs) + reach,
            min(ys) - reach,
            max(ys) + reach,
        )
        if close := [
            one for one in rest if top < one.at.imag < bottom and left < one.at.real < right
        ]:
            nearby = Nearby(cells)
            inside = {
                one
                for one in close
                for other in nearby.within(one.at, reach)
                if _is_in_cell(one, board.node(*cells[other]))
            }
            rest = [one for one in rest if one not in inside]
    return rest


def _is_in_cell(glyph: Glyph, node: Node) -> bool:
    rows, cols = node.steps_to(glyph.at)
    return abs(rows) < 0.5 and abs(cols) < _SIDE
