"""A pictured grid as it would look from straight above, and cropped."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from ..puzzle.grid import Cell
from ..puzzle.scan import UNITS, Scan, Spot
from .warp import Warp, fitted

Spots = Sequence[Sequence[Spot]]
_MARGIN = 0.68  # from the middle of an outer cell to the edge, in cells
_LEAST = 0.5  # the same, where a level picture ends sooner
_SAMPLE = 9  # how many rows, and columns, stand for all
_SQUARE = 1.25  # cells that are up to this much wider or taller are taken for squares at a slant
_LEVEL = 0.15  # a picture in which straightening would move no cell by this much of one is left
_STEEPEST = 4  # how many times farther away one corner may be than another


class Box(NamedTuple):
    corner: complex
    size: complex

    @property
    def corners(self) -> list[complex]:
        """Clockwise from the top left."""
        return [self.at(share) for share in (0, 1, 1 + 1j, 1j)]

    def at(self, share: complex) -> complex:
        """The point that is these shares of the width and the height from the corner."""
        return self.corner + complex(share.real * self.size.real, share.imag * self.size.imag)

    def share(self, point: complex) -> complex:
        away = point - self.corner
        return complex(away.real / self.size.real, away.imag / self.size.imag)

    def within(self, size: complex) -> "Box":
        """As much of it as a picture of that size has."""
        return _round(
            complex(min(max(corner.real, 0), size.real), min(max(corner.imag, 0), size.imag))
            for corner in self.corners
        )


class Flat(NamedTuple):
    warp: Warp
    """From the picture to the straightened one."""
    spots: list[list[Spot]]
    """Where the letters then are, which on a curved page is not quite in rows."""
    frame: Box
    """The part that is shown."""

    @property
    def corners(self) -> list[complex]:
        """Those of the frame, in the picture."""
        return [self.warp.back(corner) for corner in self.frame.corners]

    @property
    def source(self) -> Box:
        """The part of the picture that holds all that is shown."""
        return _round(self.corners)

    def place(self, cell: Cell) -> tuple[complex, float]:
        spot = self.spots[cell[0]][cell[1]]
        return middle(spot), spot[2]

    def cell_at(self, point: complex) -> Cell | None:
        cells = product(range(len(self.spots)), range(len(self.spots[0])))
        nearest = min(cells, key=lambda cell: abs(self.place(cell)[0] - point))
        at, side = self.place(nearest)
        return nearest if abs(at - point) < side else None


def middle(spot: Spot) -> complex:
    return complex(spot[0], spot[1])


def sample(spots: Spots) -> dict[Cell, Spot]:
    """A few from all over the grid, with its corners."""
    rows, cols = (
        sorted({round(step * (count - 1) / (_SAMPLE - 1)) for step in range(_SAMPLE)})
        for count in (len(spots), len(spots[0]))
    )
    return {(row, col): spots[row][col] for row, col in product(rows, cols)}


def flattened(scan: Scan) -> Flat:
    return _flattened(tuple(map(tuple, scan.spots)), scan.height)


@lru_cache(2)
def _flattened(spots: Spots, height: int) -> Flat:
    if (warp := _straightening(spots)) and _is_in_front(warp, _round(map(middle, chain(*spots)))):
        flat = _seen(spots, warp)
        if _is_in_front(warp, flat.source):
            return flat
    level = _seen(spots, Warp())
    pictured = level.frame.within(complex(UNITS, height))
    return level._replace(frame=_round([*pictured.corners, *_outskirts(spots, _LEAST)]))


def _straightening(spots: Spots) -> Warp | None:
    """None if the grid is level already, or is a mere line."""
    height, width = len(spots), len(spots[0])
    if min(height, width) < 2:
        return None
    across = sum(abs(middle(row[-1]) - middle(row[0])) for row in spots) / height / (width - 1)
    columns = zip(spots[0], spots[-1], strict=True)
    down = sum(abs(middle(foot) - middle(top)) for top, foot in columns) / width / (height - 1)
    points = {cell: middle(spot) for cell, spot in sample(spots).items()}

    def onto(across: float, down: float) -> Warp | None:
        return fitted([(at, complex(c * across, r * down)) for (r, c), at in points.items()])

    if not (warp := onto(across, down)):
        return None
    moves = [warp(at) - at for at in points.values()]
    usual = sum(moves) / len(moves)
    if all(abs(move - usual) < _LEVEL * min(across, down) for move in moves):
        return None
    return onto(across, across) if max(across, down) < _SQUARE * min(across, down) else warp


def _is_in_front(warp: Warp, box: Box) -> bool:
    """Whether all of it is well short of the horizon."""
    depths = [warp.depth(corner) for corner in box.corners]
    return all(one / (other or 1) > 1 / _STEEPEST for one, other in product(depths, depths))


def _seen(spots: Spots, warp: Warp) -> Flat:
    def moved(spot: Spot) -> Spot:
        to, side = warp(middle(spot)), spot[2] * warp.scale(middle(spot))
        return round(to.real), round(to.imag), max(round(side), 1)

    flat = [[moved(spot) for spot in row] for row in spots]
    return Flat(warp, flat, _round(_outskirts(flat, _MARGIN)))


def _outskirts(spots: Spots, reach: float) -> Iterable[complex]:
    rim = chain(spots[0], spots[-1], *((row[0], row[-1]) for row in spots))
    return (middle(spot) + way * spot[2] * reach for spot in rim for way in (-1 - 1j, 1 + 1j))


def _round(points: Iterable[complex]) -> Box:
    xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
    return Box(complex(min(xs), min(ys)), complex(max(xs) - min(xs), max(ys) - min(ys)))
