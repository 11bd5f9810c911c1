"""What the page and the picture both draw: part of a grid, and outlines on it."""

from cmath import phase, rect
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, starmap
from math import acos
from typing import NamedTuple

from ..language.letters import split_letters
from ..puzzle.grid import Cell
from .tags import Html

Placing = Callable[[Cell], tuple[complex, float]]
"""Gives the middle of a cell and its side."""
RADIUS = 0.37  # of an outline, in cells
_BEAD, _RIM, _LINE = 0.33, 0.015, 0.07  # a bead's radius and its edge, and the width of a trail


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
    is_trail: bool = False
    """Whether it is drawn as a word that turns is, even if it is straight."""


def is_long(cell: str) -> bool:
    """Whether a cell holds several letters, as SCH does, and so needs smaller type."""
    return len(cell) > 1 and len(split_letters(cell)) > 1


def shapes(outlines: Iterable[Outline], place: Placing) -> Html:
    """SVG: a capsule round each straight word or a trail along it, and a disc where it starts."""
    parts = []
    for cells, style, is_trail in outlines:
        points, sides = zip(*map(place, cells), strict=True)
        (start, *_), end, side = points, points[-1], sides[0]
        if is_trail or not is_straight(points, side) or any(starmap(leaps, pairwise(cells))):
            shape, disc = (
                _trail(cells, place),
                f'class="first start" stroke-width="{side * _LINE:.3g}"',
            )
        else:
            capsule = _capsule(start, end, side * RADIUS, sides[-1] * RADIUS)
            shape, disc = f'<path class="capsule" d="{capsule}"/>', 'class="first"'
        shape += f'<circle {disc} cx="{start.real:.2f}" cy="{start.imag:.2f}"'
        shape += f' r="{side * RADIUS:.3g}"/>'
        parts.append(f'<g class="{style}" stroke-width="{side * 0.045:.3g}">{shape}</g>')
    return Html("".join(parts))


def _trail(cells: Sequence[Cell], place: Placing) -> str:
    """A bead on each later letter, and a thin line from each to the next that crosses none."""
    beads, links = [], []
    for before, cell in pairwise(cells):
        (last, last_side), (point, side) = place(before), place(cell)
        radius, along = side * _BEAD, rect(1, phase(point - last))
        arc = f"A{radius:.2f} {radius:.2f} 0 1 1 "
        beads.append(f"M{_at(point + radius)}{arc}{_at(point - radius)}{arc}{_at(point + radius)}")
        if not leaps(before, cell):
            leaving = last_side * (RADIUS if before == cells[0] else _BEAD)
            links.append(f"M{_at(last + along * leaving)}L{_at(point - along * radius)}")
    width = f"{place(cells[0])[1] * _LINE:.3g}"
    return (
        f'<path class="beads" stroke-width="{place(cells[0])[1] * _RIM:.3g}" d="{"".join(beads)}"/>'
        f'<path class="trail" stroke-width="{width}" d="{"".join(links)}"/>'
    )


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
