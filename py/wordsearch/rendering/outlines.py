"""What the page and the picture both draw: part of a grid, and outlines on it."""

from cmath import phase, rect
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import acos
from typing import NamedTuple

from ..language.letters import split_letters
from ..puzzle.grid import Cell
from .tags import Html

Placing = Callable[[Cell], tuple[complex, float]]
"""Gives the middle of a cell and its side."""
RADIUS = 0.37  # of an outline, in cells


class Window(NamedTuple):
    rows: range
    cols: range

    def holds(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.cols

    def place(self, cell: Cell) -> tuple[complex, float]:
        """A cell is one unit, and the window's first starts at (1, 1), after the rulers."""
        return complex(cell[1] - self.cols.start + 1.5, cell[0] - self.rows.start + 1.5), 1


class Outline(NamedTuple):
    cells: Sequence[Cell]
    style: str
    """CSS classes."""


def is_long(cell: str) -> bool:
    """Whether a cell holds several letters, as SCH does, and so needs smaller type."""
    return len(cell) > 1 and len(split_letters(cell)) > 1


def shapes(outlines: Iterable[Outline], place: Placing) -> Html:
    """SVG: a capsule round each straight word or a line through it, and a disc where it starts."""
    parts = []
    for cells, style in outlines:
        points, sides = zip(*map(place, cells), strict=True)
        (start, *_), end, side = points, points[-1], sides[0]
        if is_straight(points, side) and not any(leaps(a, b) for a, b in pairwise(cells)):
            capsule = _capsule(start, end, side * RADIUS, sides[-1] * RADIUS)
            shape = f'<path class="capsule" d="{capsule}"/>'
        else:
            moves = ("M" if leaps(a, b) else "L" for a, b in pairwise(cells))
            line = "".join(m + _at(p) + "h0" for m, p in zip(("M", *moves), points, strict=True))
            shape = f'<path class="band" stroke-width="{side * 0.62:.3g}" d="{line}"/>'
        disc = f'<circle class="first" cx="{start.real:.2f}" cy="{start.imag:.2f}"'
        disc += f' r="{side * RADIUS:.3g}"/>'
        parts.append(f'<g class="{style}" stroke-width="{side * 0.045:.3g}">{shape}{disc}</g>')
    return Html("".join(parts))


def is_straight(points: Sequence[complex], side: float) -> bool:
    start, end = points[0], points[-1]
    along = (end - start) / (abs(end - start) or 1) or 1
    return all(abs(((p - start) / along).imag) < side / 4 for p in points)


def tangent(start: complex, end: complex, first: float, last: float) -> float:
    """How far round two circles, from the line between them, their hull touches them."""
    return acos(max(-1, min((first - last) / (abs(end - start) or 1), 1)))


def leaps(a: Cell, b: Cell) -> bool:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) > 1


def _at(point: complex) -> str:
    return f"{point.real:.2f} {point.imag:.2f}"


def _capsule(start: complex, end: complex, first: float, last: float) -> str:
    """The hull of two circles, which differ in size where a picture has perspective."""
    turn = tangent(start, end, first, last)
    left, right = (rect(1, phase(end - start) + way * turn) for way in (-1, 1))
    return (
        f"M{_at(start + left * first)}L{_at(end + left * last)}"
        f"A{last:.2f} {last:.2f} 0 {int(last > first)} 1 {_at(end + right * last)}"
        f"L{_at(start + right * first)}"
        f"A{first:.2f} {first:.2f} 0 {int(first > last)} 1 {_at(start + left * first)}z"
    )
