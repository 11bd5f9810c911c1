"""The nouns: a grid, a puzzle, an item of a document, and the draft that holds its versions."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from .grid import Grid

Role = Literal["grid", "words", "ignored"]


class Puzzle(NamedTuple):
    grid: Grid
    words: tuple[str, ...] = ()
    """The words to find, as typed. With none, every dictionary word is found."""


class Width(NamedTuple):
    columns: int
    line: int | None = None
    """A line of the grid that it is for. With none, it is for every grid."""


class Choices(NamedTuple):
    """How the user has overruled the reader."""

    width: Width | None = None
    roles: Mapping[int, Role] = MappingProxyType({})

    def columns(self, lines: range) -> int | None:
        """The width that was given for the grid on these lines."""
        if self.width and (self.width.line is None or self.width.line in lines):
            return self.width.columns
        return None
