"""Letters that stand in rows and columns, each with the steps to its neighbours."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, product, takewhile
from math import prod
from typing import NamedTuple

from ..puzzle.grid import Cell
from .glyph import Glyph, median

AROUND = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
_STRAY = 0.085  # how far from their columns the letters of a packed grid may stand, in cells
_FEWEST = 6  # squares of four letters in a grid


class Node(NamedTuple):
    """A cell's middle, and the steps from there to the next column and row."""

    at: complex
    across: complex
    down: complex

    def moved(self, rows: float, cols: float) -> complex:
        return self.at + cols * self.across + rows * self.down

    def steps_to(self, point: complex) -> tuple[float, float]:
        """The rows and columns that lie between here and a point."""
        gap, area = point - self.at, (self.across.conjugate() * self.down).imag or 1e-9
        return (self.across.conjugate() * gap).imag / area, (
            gap.conjugate() * self.down
        ).imag / area


class Lattice:
    def __init__(self) -> None:
        self.letters: dict[Cell, Glyph] = {}
        self.nodes: dict[Cell, Node] = {}
        self._strays: dict[Cell, float] = {}

    @property
    def squares(self) -> int:
        cells = self.letters
        return sum(
            (r + 1, c) in cells and (r, c + 1) in cells and (r + 1, c + 1) in cells
            for r, c in cells
        )

    @property
    def extent(self) -> tuple[range, range]:
        rows, cols = zip(*self.letters, strict=True)
        return range(min(rows), max(rows) + 1), range(min(cols), max(cols) + 1)

    @property
    def fill(self) -> float:
        rows, cols = self.extent
        return len(self.letters) / len(rows) / len(cols)

    @property
    def is_packed(self) -> bool:
        """Whether its letters are as close as those of words."""
        pitch = median(abs(node.across) for node in self.nodes.values())
        return pitch < 1.25 * median(letter.advance for letter in self.letters.values())

    def _stray(self, cells: Sequence[Cell]) -> float:
        """How far from their columns some letters stand, on average."""
        return sum(self._strays.get(cell, 0) for cell in cells) / len(cells)

    def peel(self) -> None:
        """Drop the lines of text that a packed grid has grown into."""
        rows: dict[int, list[Cell]] = {}
        for cell in self.letters:
            rows.setdefault(cell[0], []).append(cell)
        most = max(_STRAY, 3 * min(self._stray(cells) for cells in rows.values() if cells[1:]))
        for order in sorted(rows), sorted(rows, reverse=True):
            for row in takewhile(lambda row: self._stray(rows[row]) > most, order):
                for cell in rows[row]:
                    self.letters.pop(cell, None)

    def drop_labels(self) -> None:
        """Drop the edges that number its rows or columns and, with those, any that letter them."""
        edges = [
            [cell for cell in self.letters if cell[axis] == side[end]]
            for axis, side in enumerate(self.extent)
            for end in (0, -1)
        ]
        numbered = [edge for edge in edges if self._counts(edge, str.isdigit)]
        lettered = [edge for edge in edges if numbered and self._counts(edge, str.isalpha)]
        for cell in chain(*numbered, *lettered):
            self.letters.pop(cell, None)

    def _counts(self, edge: Sequence[Cell], is_label: Callable[[str], bool]) -> bool:
        """Whether more of an edge's characters go up in step with it than chance would give."""
        texts = {cell: self.letters[cell].text for cell in edge}
        starts = Counter(ord(text[0]) - sum(at) for at, text in texts.items() if is_label(text))
        return max(starts.values(), default=0) >= min(max(len(edge) / 2, 4), 6)

    def square_off(self) -> None:
        """Drop the few letters that stick out of what is otherwise a full rectangle."""
        rows, cols = (Counter(cell[axis] for cell in self.letters) for axis in (0, 1))
        most = max(rows.values()), max(cols.values())
        core = [(r, c) for r, c in self.letters if 2 * rows[r] > most[0] and 2 * cols[c] > most[1]]
        ends = [(min(side), max(side)) for side in zip(*core, strict=True)]
        area = prod(last - first + 1 for first, last in ends)
        is_round = sum(corner in self.letters for corner in product(*ends)) < 2
        if len(core) > 0.95 * max(area, 0.9 * len(self.letters)) and not is_round:
            self.letters = {cell: self.letters[cell] for cell in core}

    @property
    def is_grid(self) -> bool:
        """Words line up by chance, but loosely, and end where they like."""
        if self.squares < max(_FEWEST, 0.42 * len(self.letters)):
            return False
        rows, cols = self.extent
        ragged = self.fill < 0.85 and sum(
            (row, cols[0]) in self.letters for row in rows
        ) > 0.9 * len(rows)
        if self.is_packed:
            return not ragged and self._stray(list(self.letters)) < _STRAY
        return not ragged or self.squares > 60

    def node(self, cell: Cell) -> Node:
        """Where a cell should be, as the cells round it say."""
        row, col = cell
        near = [other for dr, dc in AROUND if (other := (row + dr, col + dc)) in self.nodes]
        near = near or [
            min(self.nodes, key=lambda other: abs(other[0] - row) + abs(other[1] - col))
        ]
        nodes = [self.nodes[other] for other in near]
        at = sum(node.moved(row - r, col - c) for node, (r, c) in zip(nodes, near, strict=True))
        across, down = sum(node.across for node in nodes), sum(node.down for node in nodes)
        return Node(at / len(near), across / len(near), down / len(near))

    def add(self, cell: Cell, letter: Glyph, node: Node) -> None:
        """Letters are not all centred, so each moves the steps only a little."""
        (row, col), steps = cell, [node.across, node.down]
        for axis, (dr, dc) in enumerate(((0, 1), (1, 0))):
            for n in -2, -1, 1, 2:
                if other := self.letters.get((row + n * dr, col + n * dc)):
                    steps[axis] += ((other.at - letter.at) / n - steps[axis]) * 0.13 * abs(n)
        self._strays[cell] = abs(node.steps_to(letter.at)[1])
        self.letters[cell], self.nodes[cell] = letter, Node((3 * letter.at + node.at) / 4, *steps)
