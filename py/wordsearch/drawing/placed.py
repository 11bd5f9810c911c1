"""A key on the picture or the page that its puzzle was read from."""

from collections.abc import Iterator

from ..puzzle.grid import Cell
from ..puzzle.scan import UNITS, Scan
from ..rendering.picture import INKS, on_scan
from .loops import lines
from .plan import Plan
from .scene import WHITE, Group, Mark, Patch, label

_PATCH, _LETTER = 0.85, 0.62  # in cells
_HALO = 1.7  # the width of the white line under each, which shows it on a dark ground


def placed(plan: Plan, scan: Scan, size: complex, turns: int = 0) -> Group:
    """On a picture of that size, which was read after so many clockwise quarter turns."""
    marks = [mark for cell in plan.changed for mark in _corrected(plan, scan, cell)]
    inked = list(lines(plan.loops, on_scan(scan), INKS))
    marks += [*(line._replace(width=line.width * _HALO, ink=WHITE) for line in inked), *inked]
    seen = complex(size.imag, size.real) if turns % 2 else size
    back = (-1j) ** (turns % 4)
    return Group(marks, back * seen.real / UNITS, (size - back * seen) / 2)


def _corrected(plan: Plan, scan: Scan, cell: Cell) -> Iterator[Mark]:
    """The patch stops halfway to the letters beside it, which in packed text is within its cell."""
    (row, col), place = cell, on_scan(scan)
    middle, side = place(cell)

    def reach(*others: Cell) -> float:
        gaps = (abs(place(other)[0] - middle) for other in others if other in plan.grid)
        return min([_PATCH * side, *gaps])

    size = complex(reach((row, col - 1), (row, col + 1)), reach((row - 1, col), (row + 1, col)))
    yield Patch(middle - size / 2, size)
    if cell in plan.grid:
        yield label(middle, plan.grid.rows[row][col], _LETTER * side, size.real)
