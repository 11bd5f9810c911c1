"""Consecutive rows that may be a grid."""

from collections.abc import Sequence
from functools import cached_property
from math import isqrt
from typing import Literal

from ..grid import Grid
from ..steps import finish
from . import layout
from .evidence import present
from .rows import Row

Kind = Literal["spaced", "packed", "shaped"]
"""Which function in `rows` cut the lines."""
FLATTEST = 0.6
"""Rows that are at least this tall for their width are a grid, and not part of one."""


class Block:
    def __init__(self, rows: Sequence[Row], kind: Kind) -> None:
        self.rows, self.kind = rows, kind
        self.height, self.width = len(rows), max(len(row.cells) for row in rows)
        self.size = sum(len(row.cells) for row in rows)
        self.first, self.last = rows[0].number, rows[-1].number

    @cached_property
    def is_stream(self) -> bool:
        """Whether the line breaks say nothing: one line, one letter a line, or wrapped text."""
        *body, tail = (len(row.cells) for row in self.rows)
        wrapped = set(body) == {self.width} and tail < self.width - 2
        return 1 in (self.height, self.width) or (wrapped and isqrt(self.size) ** 2 == self.size)

    @cached_property
    def grid(self) -> Grid:
        """The likeliest grid, however uneven the rows are."""
        if self.is_stream:
            side = isqrt(self.size)
            return layout.reflowed(self.rows, side if side**2 == self.size else self.size)
        by_position = self.kind != "packed" and layout.positioned(self.rows)
        return by_position or layout.flush_left(self.rows)

    def holds(self, rows: Sequence[Row]) -> bool:
        """Whether `rows` are words to find here: a third of them are in it, and not as its rows."""
        sample = {row.letters for row in rows[:30] if 2 <= len(row.cells) <= 40}
        sample -= {row.letters for row in self.rows if len(row.cells) <= 40}
        return bool(sample) and 3 * len(finish(present(self.grid, sample))) >= len(sample)
