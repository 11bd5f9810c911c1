"""What the reader takes besides the text, and what it gives back."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Literal, NamedTuple

from ..grid import HOLE, Grid
from ..letters import exact
from ..solution import Puzzle
from ..wording import plural

Role = Literal["grid", "words", "ignored"]
Span = tuple[int, int, int]
"""A line, and where the cells start and end in it."""


class Choices(NamedTuple):
    """How the user has overruled the reader."""

    width: int | None = None
    roles: Mapping[int, Role] = MappingProxyType({})


class Placed(NamedTuple):
    """A grid, and where in the text it was."""

    grid: Grid
    spans: Sequence[Span]

    def margins(self, lines: Sequence[str]) -> list[tuple[int, str]]:
        """The text beside each row, unless it is too short to be more than a label."""
        texts = ((n, text) for n, a, b in self.spans for text in (lines[n][:a], lines[n][b:]))
        return [(n, text) for n, text in texts if sum(map(str.isalnum, text)) > 1]


class Ignored(NamedTuple):
    """Text that is in no grid and no list."""

    number: int
    """Its line, counted from 0."""
    text: str
    part: Literal["line", "beside line", "word list line"] = "line"


class Reading(NamedTuple):
    puzzles: tuple[Puzzle, ...]
    spans: tuple[Sequence[Span], ...]
    """For each puzzle, where its grid was."""
    lines: Sequence[str]
    classic: bool
    ignored: Sequence[Ignored] = ()

    @property
    def summary(self) -> str:
        """How the text was read: `15 x 15 grid, 12 words, 2 lines ignored`."""
        grid = self.puzzles[0].grid
        holes = sum(row.count(HOLE) for puzzle in self.puzzles for row in puzzle.grid.rows)
        words = sum(len(set(map(exact, puzzle.words))) for puzzle in self.puzzles)
        parts = [
            f"{len(self.puzzles):,} grids"
            if self.puzzles[1:]
            else f"{grid.height} x {grid.width} grid",
            holes and plural(holes, "hole"),
            plural(words, "word") if words else "no word list",
            self.ignored and f"{plural(len(self.ignored), 'line')} ignored",
        ]
        return ", ".join(map(str, filter(None, parts)))
