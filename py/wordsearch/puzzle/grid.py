"""A grid of cells, and the eight directions through it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import chain
from typing import Literal, NamedTuple

HOLE = " "
UNKNOWN = "?"
"""A cell that stands for any one letter."""
SHORTEST, LONGEST = 4, 19
BOARD = 49
"""The most cells that a game such as Boggle has."""

Cell = tuple[int, int]
"""A row and a column, counted from 0."""

Paths = Literal["straight", "wrap", "snake", "bend"]
"""How a word may run."""
TURNING = ("snake", "bend")

EDGES = {"top": (-1, 0), "bottom": (1, 0), "left": (0, -1), "right": (0, 1)}
"""The step out of a grid over each of its edges."""

_STEPS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))


class Direction(IntEnum):
    NW, N, NE, W, E, SW, S, SE = range(8)

    @property
    def step(self) -> tuple[int, int]:
        """How far one move goes, in rows and in columns."""
        return _STEPS[self]


Directions = frozenset[Direction]
ANY_DIRECTION = frozenset(Direction)


class Match(NamedTuple):
    """A straight run of cells: one occurrence of a word."""

    row: int
    col: int
    direction: Direction
    length: int

    def cell(self, index: int) -> Cell:
        down, across = self.direction.step
        return self.row + index * down, self.col + index * across

    @property
    def cells(self) -> list[Cell]:
        return [self.cell(index) for index in range(self.length)]


class Path(NamedTuple):
    """An occurrence that wraps round an edge or turns. `direction` is that of its first step."""

    row: int
    col: int
    direction: Direction
    length: int
    cells: list[Cell]

    def cell(self, index: int) -> Cell:
        return self.cells[index]

    def __hash__(self) -> int:
        return hash(tuple(self.cells))


class Grid:
    """A rectangle of cells, as typed. A row is a string or a sequence of cells; a space is a hole.

    `flat` holds the rows end to end with a hole after each. A cell is then one index and a
    direction is one step, and no run of letters can wrap round an edge.
    """

    def __init__(self, rows: Iterable[Sequence[str]]) -> None:
        self.rows = tuple(map(compact, rows))
        self.height = len(self.rows)
        self.width = len(self.rows[0]) if self.rows else 0
        if not self.width or any(len(row) != self.width for row in self.rows):
            raise ValueError("A grid needs rows of one length, with at least one cell.")
        self.stride = self.width + 1
        self.steps = tuple(down * self.stride + across for down, across in _STEPS)
        self._folded: dict[Callable[[str], str], Sequence[str]] = {}
        strings = [row for row in self.rows if isinstance(row, str)]
        self.flat: Sequence[str] = (
            HOLE.join(strings) + HOLE
            if len(strings) == self.height
            else tuple(chain.from_iterable((*row, HOLE) for row in self.rows))
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self.rows == other.rows

    def __hash__(self) -> int:
        return hash(self.rows)

    def __repr__(self) -> str:
        return f"Grid({list(self.rows)!r})"

    def __contains__(self, cell: Cell) -> bool:
        row, col = cell
        return 0 <= row < self.height and 0 <= col < self.width and self.rows[row][col] != HOLE

    def index(self, row: int, col: int) -> int:
        """The cell's place in `flat`."""
        return row * self.stride + col

    def edge(self, name: str) -> list[Cell]:
        down, across = EDGES[name]
        if down:
            return [(max(down, 0) * (self.height - 1), col) for col in range(self.width)]
        return [(row, max(across, 0) * (self.width - 1)) for row in range(self.height)]

    def with_cells(self, cells: Mapping[Cell, str]) -> "Grid":
        rows = list(self.rows)
        for (row, col), letter in cells.items():
            rows[row] = [*rows[row][:col], letter, *rows[row][col + 1 :]]
        return Grid(rows) if cells else self

    def folded(self, fold: Callable[[str], str]) -> Sequence[str]:
        """`flat` with `fold` applied to each letter."""
        if isinstance(self.flat, str) and self.flat.isascii():
            return self.flat.lower()
        if fold not in self._folded:
            forms = {cell: fold(cell) or HOLE for cell in set(self.flat)}
            self._folded[fold] = compact(tuple(map(forms.__getitem__, self.flat)))
        return self._folded[fold]

    def lines(self, fold: Callable[[str], str]) -> list[str]:
        """The letters along every row, column and diagonal, both ways, with holes between."""
        flat = self.folded(fold)
        lines = [flat[first::step] for step in self.steps[4:] for first in range(step)]
        return [
            s if isinstance(s, str) else "".join(s) for line in lines for s in (line, line[::-1])
        ]

    def string(self, row: int, col: int, length: int, direction: int) -> str:
        """The letters of `length` cells. Raises IndexError at an edge or a hole."""
        cells = Match(row, col, Direction(direction), length).cells
        if not all(cell in self for cell in cells):
            raise IndexError("The string leaves the grid.")
        return "".join(self.rows[r][c] for r, c in cells)

    def runs_from(self, row: int, col: int) -> Iterator[Match]:
        """Every run of 4 to 19 cells from a cell, by direction and then by length."""
        for direction in Direction:
            for length in range(1, LONGEST + 1):
                run = Match(row, col, direction, length)
                if run.cell(length - 1) not in self:
                    break
                if length >= SHORTEST:
                    yield run

    def strings_from(self, row: int, col: int) -> list[str]:
        """Every string of 4 to 19 letters from a cell, by direction and then by length."""
        return [
            self.string(row, col, run.length, run.direction) for run in self.runs_from(row, col)
        ]


def compact(cells: Sequence[str]) -> Sequence[str]:
    """The cells as a string where each is one character, and otherwise as a tuple."""
    if isinstance(cells, str):
        return cells
    joined = "".join(cells)
    return joined if len(joined) == len(cells) else tuple(cells)
