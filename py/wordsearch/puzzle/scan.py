"""Where a grid is in the picture that it was read from, and what was unsure about it."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from .grid import Cell, Grid

Spot = tuple[int, int, int]
"""A cell's middle and its side, in ten-thousandths of the picture's width."""
UNITS = 10_000
FEW_LISTED = 3  # words; with fewer, a list says little about whether its grid was read whole


class Scan(NamedTuple):
    page: int
    turns: int
    """By how many quarters the page was turned, clockwise, to read it."""
    height: int
    """The picture's, in the units of a spot."""
    spots: list[list[Spot]]
    doubtful: frozenset[Cell] = frozenset()
    settled: Mapping[Cell, str] = {}
    """The doubtful letters that a listed word decided, each with the word."""
    snapped: Mapping[str, str] = {}
    """The entries that were put right from the grid, each with what was read."""
    is_close: bool = False
    """Whether the grid might as well have had a row or a column more, or less."""
    ignored: tuple[str, ...] = ()
    """The lines that are in no list."""
    beyond: Mapping[Cell, str] = {}
    """The letters round the grid that were not taken as cells."""

    def fits(self, grid: Grid) -> bool:
        """Whether the grid still has the size that was read."""
        return list(map(len, self.spots)) == [grid.width] * grid.height

    def sure_of(self, cells: Collection[Cell]) -> "Scan":
        """Without its doubts about cells that the user has looked at."""
        settled = {cell: word for cell, word in self.settled.items() if cell not in cells}
        return self._replace(doubtful=self.doubtful.difference(cells), settled=settled)

    def to_json(self) -> list[Any]:
        settled = [[*cell, word] for cell, word in self.settled.items()]
        return [
            self.page,
            self.turns,
            self.height,
            self.spots,
            sorted(self.doubtful),
            settled,
            self.snapped,
        ]

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Scan":
        page, turns, height, spots, doubtful, settled, snapped = fields
        return cls(
            page,
            turns,
            height,
            [[(x, y, side) for x, y, side in row] for row in spots],
            frozenset((row, col) for row, col in doubtful),
            {(row, col): word for row, col, word in settled},
            snapped,
        )
