"""What the page and the picture both draw: part of a grid, and outlines on it."""

from collections.abc import Iterable
from math import atan2, degrees, hypot
from typing import NamedTuple

from ..language.letters import split_letters
from ..puzzle.grid import Cell, Match


class Window(NamedTuple):
    rows: range
    cols: range

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.cols

    def meets(self, match: Match) -> bool:
        """Whether the box round `match` overlaps the window."""
        (top, left), (bottom, right) = match.cell(0), match.cell(match.length - 1)
        return (
            min(left, right) < self.cols.stop
            and max(left, right) >= self.cols.start
            and min(top, bottom) < self.rows.stop
            and max(top, bottom) >= self.rows.start
        )


class Outline(NamedTuple):
    match: Match
    style: str
    """CSS classes."""


def is_long(cell: str) -> bool:
    """Whether a cell holds several letters, as SCH does, and so needs smaller type."""
    return len(cell) > 1 and len(split_letters(cell)) > 1


def capsules(outlines: Iterable[Outline], window: Window) -> str:
    """An SVG shape round each match. A cell is one unit, and the window's first is at (1, 1)."""
    shapes = []
    for (row, col, direction, length), style in outlines:
        down, across = direction.step
        x, y = col - window.cols.start + 1.5, row - window.rows.start + 1.5
        shapes.append(
            f'<rect class="{style}" x="-.38" y="-.345" height=".69" rx=".345" '
            f'width="{hypot(down, across) * (length - 1) + 0.76:.2f}" '
            f'transform="translate({x} {y}) rotate({degrees(atan2(down, across)):.0f})"/>'
        )
    return "".join(shapes)
