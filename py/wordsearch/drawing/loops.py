"""The lines round words. They are opaque and have no fill, so that any printer shows them."""

from cmath import phase, rect
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, pi, tan, tau

from ..limits import PuzzleError
from ..puzzle.grid import Cell
from ..rendering.outlines import RADIUS, Placing, is_straight, leaps, tangent
from ..translation import number, tr
from .plan import MOST_LOOPS, Loop
from .scene import Line, Segment

_WIDTH, _DASHES = 0.05, (0.12, 0.13)  # in cells
_RIM = 1.17  # how much larger the second ring is, which tells a winding word's first letter

_Path = tuple[complex, list[Segment]]
_Circle = tuple[complex, float]


def lines(loops: Sequence[Loop], place: Placing, inks: Sequence[str]) -> Iterator[Line]:
    if len(loops) > MOST_LOOPS:
        raise PuzzleError(
            tr(
                "There are too many words to draw: the limit is {most} outlines in a grid.",
                most=number(MOST_LOOPS),
            )
        )
    for cells, word, is_near in loops:
        side = place(cells[0])[1]
        dashes = tuple(side * part for part in _DASHES) if is_near else ()
        for start, segments in _paths(cells, place, is_near):
            yield Line(start, segments, side * _WIDTH, inks[word % len(inks)], dashes)


def _paths(cells: Sequence[Cell], place: Placing, is_near: bool) -> Iterator[_Path]:
    """A capsule round each straight piece, with a ring where the word starts; or else beads."""
    side, pieces = place(cells[0])[1], [[cells[0]]]
    for before, cell in pairwise(cells):
        if leaps(before, cell):
            pieces.append([])
        pieces[-1].append(cell)
    runs = [[(at, RADIUS * size) for at, size in map(place, piece)] for piece in pieces]
    middle, radius = runs[0][0]
    if all(is_straight([at for at, _ in run], side) for run in runs):
        yield from (_capsule(run[0], run[-1]) for run in runs)
        if not is_near:
            yield _ring(middle, radius)
        return
    yield _ring(middle, radius * _RIM)
    for run in runs:
        yield from (_ring(*circle) for circle in run)
        for (a, first), (b, last) in pairwise(run):
            along = rect(1, phase(b - a))
            yield a + along * first, [(b - along * last,)]


def _capsule(one: _Circle, other: _Circle) -> _Path:
    (start, first), (end, last) = one, other
    way, turn = phase(end - start), tangent(start, end, first, last)
    return start + rect(first, way - turn), [
        (end + rect(last, way - turn),),
        *_arc(end, last, way - turn, 2 * turn),
        (start + rect(first, way + turn),),
        *_arc(start, first, way + turn, tau - 2 * turn),
    ]


def _ring(middle: complex, radius: float) -> _Path:
    return middle + radius, list(_arc(middle, radius, 0, tau))


def _arc(middle: complex, radius: float, start: float, sweep: float) -> Iterator[Segment]:
    count = max(ceil(sweep / (pi / 2)), 1)
    handle = 4j / 3 * tan(sweep / count / 4)
    for a, b in pairwise(rect(radius, start + sweep * n / count) for n in range(count + 1)):
        yield middle + a * (1 + handle), middle + b * (1 - handle), middle + b
