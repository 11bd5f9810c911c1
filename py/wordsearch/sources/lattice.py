"""Glyphs that stand in rows and columns, each with the steps to its neighbours."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from ..puzzle.grid import Cell
from .glyph import Glyph, median

AROUND = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
_PACKED = 1.25  # the most room that a letter of a word takes, in its own widths
AMPLE = 30  # cells; a full rectangle of more has missed nothing
_FULL = 0.9  # the share of its cells that are found at first, if it has no shape
_FORETOLD = 0.25  # how far a cell's middle is from its letter, towards where that was expected
_TRUE = 0.04  # cells; a typeset letter that is no farther from there is in its place
_PULLS = [(n, 0.13 * abs(n)) for n in (-2, -1, 1, 2)]  # how far a letter n cells off moves a step


class Node(NamedTuple):
    """A cell's middle, and the steps from there to the next column and row."""

    at: complex
    across: complex
    down: complex

    def moved(self, rows: float, cols: float) -> complex:
        return self.at + cols * self.across + rows * self.down

    def steps_to(self, point: complex) -> tuple[float, float]:
        """The rows and columns that lie between here and a point."""
        at, across, down = self
        gap, back = point - at, across.conjugate()
        area = (back * down).imag or 1e-9
        return (back * gap).imag / area, (gap.conjugate() * down).imag / area


class Lattice:
    def __init__(self, by_order: bool = False) -> None:
        self.glyphs: dict[Cell, Glyph] = {}
        self.nodes: dict[Cell, Node] = {}
        self.by_order = by_order
        """Whether only their order in the row gives the columns, which need not line up."""
        self._measured, self._extent = 0, (range(0), range(0))

    @property
    def extent(self) -> tuple[range, range]:
        if self._measured != len(self.glyphs):  # cells are only ever added
            rows, cols = {row for row, _ in self.glyphs}, {col for _, col in self.glyphs}
            self._extent = range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)
            self._measured = len(self.glyphs)
        return self._extent

    @property
    def places(self) -> frozenset[complex]:
        """Where its glyphs stand, which a second look at them does not change."""
        return frozenset([one.at for one in self.glyphs.values()])

    @property
    def fill(self) -> float:
        rows, cols = self.extent
        return len(self.glyphs) / len(rows) / len(cols)

    @property
    def is_full(self) -> bool:
        """Whether it has no shape. A few letters of a picture may yet be found."""
        return self.fill == 1 or (self.fill > _FULL and not self.is_typeset)

    @property
    def is_whole(self) -> bool:
        """Whether it is a full rectangle, and too large to be one by chance."""
        return len(self.glyphs) > AMPLE and self.fill == 1

    @property
    def is_typeset(self) -> bool:
        return all(one.exact for one in self.glyphs.values())

    @cached_property
    def is_packed(self) -> bool:
        """Whether its glyphs are as close as the letters of a word."""
        widths = [max(_PACKED * one.advance, one.height) for one in self.glyphs.values()]
        return self.pitch[0] < median(widths)

    @cached_property
    def pitch(self) -> tuple[float, float]:
        """How far apart its columns are, and its rows."""
        nodes = self.nodes.values()
        return median([abs(n.across) for n in nodes]), median([abs(n.down) for n in nodes])

    def node(self, cell: Cell) -> Node:
        """Where a cell should be, as the cells round it say."""
        (row, col), nodes = cell, self.nodes
        near = [(r, c, node) for r, c in AROUND if (node := nodes.get((row + r, col + c)))]
        if not near:
            r, c = min(nodes, key=lambda other: abs(other[0] - row) + abs(other[1] - col))
            near = [(r - row, c - col, nodes[r, c])]
        return foretold(near)

    def astray(self, cell: Cell) -> float:
        """How far a glyph stands from where those round it say, in cells. A row counts half."""
        glyph, (at, across, _) = self.glyphs[cell], self.nodes[cell]
        if glyph.exact and not self.by_order:  # the side that it grew from may say enough
            off = abs((glyph.at - at) / across) / _FORETOLD
            if off < _TRUE:
                return off
        rows, cols = self.node(cell).steps_to(glyph.at)
        return abs(complex(rows / 2, cols))

    def add(self, cell: Cell, glyph: Glyph, node: Node) -> None:
        """Letters are not all centred, so each moves the steps only a little."""
        (row, col), (at, across, down), glyphs = cell, node, self.glyphs
        for n, pull in _PULLS:
            if other := glyphs.get((row, col + n)):
                across += ((other.at - glyph.at) / n - across) * pull
            if other := glyphs.get((row + n, col)):
                down += ((other.at - glyph.at) / n - down) * pull
        self.put(cell, glyph, at, across, down)

    def put(self, cell: Cell, glyph: Glyph, at: complex, across: complex, down: complex) -> None:
        """`at` is where it was expected."""
        middle = glyph.at + _FORETOLD * (at - glyph.at)
        self.glyphs[cell], self.nodes[cell] = glyph, Node(middle, across, down)


def foretold(near: Sequence[tuple[int, int, Node]]) -> Node:
    """The mean of what some nodes say of a cell. With each are the rows and columns to it."""
    middle = right = below = 0j
    for rows, cols, (at, across, down) in near:
        middle += at - cols * across - rows * down
        right += across
        below += down
    return Node(middle / len(near), right / len(near), below / len(near))


def from_rows(rows: Sequence[Sequence[Glyph | None]], by_order: bool = False) -> Lattice:
    cells = {(r, c): one for r, row in enumerate(rows) for c, one in enumerate(row) if one}
    usual = []
    for dr, dc in (0, 1), (1, 0):
        pairs = [(one, cells.get((r + dr, c + dc))) for (r, c), one in cells.items()]
        steps = [after.at - one.at for one, after in pairs if after]
        usual.append(sorted(steps, key=abs)[len(steps) // 2] if steps else 1j**dr)
    lattice = Lattice(by_order)
    for cell, glyph in cells.items():
        lattice.glyphs[cell], lattice.nodes[cell] = glyph, Node(glyph.at, *usual)
    return lattice


def neighbours(cell: Cell, cells: Mapping[Cell, object]) -> list[Cell]:
    row, col = cell
    return [other for r, c in AROUND if (other := (row + r, col + c)) in cells]
