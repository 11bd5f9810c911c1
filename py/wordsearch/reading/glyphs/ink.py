"""What the ink of a page shows without a letter being read: a grid, or words picked out in one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from operator import mul
from typing import NamedTuple

from ...language.dictionary import Dictionary
from ...language.letters import plain
from ...puzzle import Puzzle
from ...puzzle.grid import Cell
from ...puzzle.scan import UNITS, Scan
from ...search import find
from ...sources.lines import SPACE, Phrase, gap
from ...steps import Steps

Shades = Mapping[Cell, Sequence[float]]
"""How much red, green and blue there is round each cell, from 0 to 255."""

_REACH = 0.7  # of a cell's side, from its middle: as far as a ring round it
_MARKED = 1.5  # shades by which marks change a cell
_FAINT = 0.5  # and by which a row of letters is darker than the gap beside it
_PITCHES = [quarters / 4 for quarters in range(24, 240)]  # pixels from one row to the next
_ROWS = 6  # the fewest even rows, and columns, that look like a grid
_EVEN = 0.4  # the ink of the faintest of them against the darkest
_OBLONG = 1.5  # a cell's longer side against its shorter


class Ink(NamedTuple):
    rgba: bytes
    width: int
    height: int

    def of_cells(self, scan: Scan) -> Steps[Shades]:
        """The middle of a cell counts most, so that it matters little on which pixel a rule is."""
        scale, shades = (self.height if scan.turns % 2 else self.width) / UNITS, {}
        for row, spots in enumerate(scan.spots):
            for col, (x, y, side) in enumerate(spots):
                offset = complex(x - UNITS / 2, y - scan.height / 2) * scale / 1j**scan.turns
                at, reach = offset + complex(self.width, self.height) / 2, _REACH * side * scale
                xs, ys = _tent(at.real, reach, self.width), _tent(at.imag, reach, self.height)
                shades[row, col] = [self._mean(xs, ys, colour) for colour in range(3)]
            yield 0
        return shades

    def _mean(self, xs: Mapping[int, float], ys: Mapping[int, float], colour: int) -> float:
        left, total = min(xs, default=0), 0.0
        for y, weight in ys.items():
            start = 4 * (y * self.width + left) + colour
            total += weight * sum(map(mul, self.rgba[start : start + 4 * len(xs) : 4], xs.values()))
        return total / (sum(xs.values()) * sum(ys.values()) or 1)

    def _profiles(self) -> tuple[list[float], list[float]]:
        """The shade of each row of pixels, and of each column."""
        green, width = self.rgba[1::4], self.width
        rows = [sum(green[at : at + width]) / width for at in range(0, len(green), width)]
        return rows, [sum(green[at::width]) / self.height for at in range(width)]

    def without_words(self, phrases: Iterable[Phrase], scale: float) -> "Ink":
        """Lines of text may fall into columns by chance. `scale` turns their places to pixels."""
        rgba = bytearray(self.rgba)
        for phrase in phrases:
            if sum(gap(a, b) < SPACE for a, b in pairwise(phrase)) > 1:
                reach = phrase[0].height * (1 + 1j)
                start, end = (phrase[0].at - reach) * scale, (phrase[-1].at + reach) * scale
                left, right = max(int(start.real), 0), min(int(end.real) + 1, self.width)
                for y in range(max(int(start.imag), 0), min(int(end.imag) + 1, self.height)):
                    at = 4 * y * self.width
                    rgba[at + 4 * left : at + 4 * right] = b"\xff" * (4 * (right - left))
        return self._replace(rgba=bytes(rgba))

    def is_blank(self) -> bool:
        return all(max(shades) - min(shades) < _MARKED for shades in self._profiles())

    def has_grid(self) -> Steps[bool]:
        rows, cols = self._profiles()
        down = list(_pitches(rows))
        yield 0
        return any(1 / _OBLONG < a / b < _OBLONG for a in _pitches(cols) for b in down)


def _tent(middle: float, reach: float, stop: int) -> dict[int, float]:
    pixels = range(max(int(middle - reach), 0), min(int(middle + reach) + 1, stop))
    return {at: max(reach - abs(at + 0.5 - middle), 0) for at in pixels}


def _pitches(shades: Sequence[float]) -> Iterator[float]:
    """The steps at which several like stripes follow one another."""
    sums = list(accumulate(shades))
    for half, pitches in groupby(_PITCHES, lambda pitch: int(pitch / 2)):
        bands = [(b - a) / half for a, b in zip(sums, sums[half:], strict=False)]
        threes = zip(bands, bands[half:], bands[2 * half :], strict=False)
        depths = [min(before, after) - own for before, own, after in threes]
        dark = {at for at, depth in enumerate(depths) if depth > _FAINT}
        for pitch in pitches:
            steps = [round(n * pitch) for n in range(_ROWS)]
            starts = dark
            for step in steps[1:]:
                starts = {start for start in starts if start + step in dark}
            stripes = ([depths[start + step] for step in steps] for start in starts)
            if any(min(some) > _EVEN * max(some) for some in stripes):
                yield pitch


def is_marked(puzzle: Puzzle, own: Shades, earlier: Shades) -> Steps[bool]:
    """Whether the cells of its words have changed from one printing more than the others have."""
    words = Dictionary.from_sorted(sorted(set(map(plain, puzzle.words)) - {""}))
    found = (yield from find(puzzle.grid, plain, words)).matches if words else {}
    used = {cell for matches in found.values() for match in matches for cell in match.cells}
    cells = own.keys() & earlier.keys()

    def change(some: set[Cell], colour: int) -> float:
        return sum(own[cell][colour] - earlier[cell][colour] for cell in some) / max(len(some), 1)

    return any(abs(change(cells & used, c) - change(cells - used, c)) > _MARKED for c in range(3))
