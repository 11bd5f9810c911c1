"""How a flat page looks from another place: a homography, on points that are complex numbers."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

_NOTHING = 1e-9  # a pivot this small means that the points do not decide the warp


class Warp(NamedTuple):
    """Takes (x, y) to (x * across + y * down + shift) / (x * lean_x + y * lean_y + 1)."""

    across: complex = 1
    down: complex = 1j
    shift: complex = 0j
    lean_x: float = 0
    lean_y: float = 0

    def depth(self, point: complex) -> float:
        """This is nought on the horizon."""
        return point.real * self.lean_x + point.imag * self.lean_y + 1

    def __call__(self, point: complex) -> complex:
        return (point.real * self.across + point.imag * self.down + self.shift) / self.depth(point)

    def steps(self, point: complex) -> tuple[complex, complex]:
        """What a small step to the right of a point becomes, and one down."""
        to, depth = self(point), self.depth(point)
        return (self.across - to * self.lean_x) / depth, (self.down - to * self.lean_y) / depth

    def scale(self, point: complex) -> float:
        return float(abs(_cross(*self.steps(point))) ** 0.5)

    def back(self, to: complex) -> complex:
        """The point that is taken there."""
        across, down = self.across - to * self.lean_x, self.down - to * self.lean_y
        rest = to - self.shift
        return complex(_cross(rest, down), _cross(across, rest)) / _cross(across, down)


def fitted(pairs: Sequence[tuple[complex, complex]]) -> Warp | None:
    """The warp that best takes each first point to its second, if only one does."""
    unit = max(abs(point) for pair in pairs for point in pair) or 1
    equations = []
    for point, to in pairs:
        x, y, u, v = point.real / unit, point.imag / unit, to.real / unit, to.imag / unit
        equations += [(x, y, 1, 0, 0, 0, -x * u, -y * u, u), (0, 0, 0, x, y, 1, -x * v, -y * v, v)]
    if not (terms := _least_squares(equations)):
        return None
    a, b, c, d, e, f, g, h = terms
    return Warp(complex(a, d), complex(b, e), complex(c, f) * unit, g / unit, h / unit)


def _least_squares(equations: Sequence[Sequence[float]]) -> list[float] | None:
    """Each equation is its factors and then its sum."""
    columns = list(zip(*equations, strict=True))
    rows = [[sum(map(mul, one, other)) for other in columns] for one in columns[:-1]]
    for at in range(len(rows)):
        if (pivot := rows[at][at]) < _NOTHING:
            return None
        lead = [term / pivot for term in rows[at]]
        rows = [[term - row[at] * by for term, by in zip(row, lead, strict=True)] for row in rows]
        rows[at] = lead
    return [row[-1] for row in rows]


def _cross(one: complex, other: complex) -> float:
    return (one.conjugate() * other).imag
