"""Look at a picture at the right size and the right way up, and name its letters."""

from cmath import phase
from collections.abc import Sequence
from itertools import product
from math import sqrt
from typing import NamedTuple

from ...puzzle.grid import Cell
from ...steps import Steps
from ..glyph import Glyph, Nearby, median
from ..lattice import AROUND, Lattice
from . import Scanner
from .alphabets import ALIKE, NOTHING
from .crop import MOST_PIXELS, NUDGES, Crop

_SCOUTING = (0.3e6, 1.4e6, 0.04e6, 4e6)  # pixels at which to look for letters, in turn
_SMALL, _LARGE = 14, 26  # the heights that the finder likes for the small letters and the large
_SURE = 0.97
_ASTRAY = 0.15  # capitals; a letter this far from its place may have been cut out badly
_IN_HALVES = "ЫЮыю"  # these may be found by one half, and so to one side


class Detector:
    """A part of the picture, as the networks see it. Letters have the picture's own places."""

    def __init__(self, scanner: Scanner, corners: Sequence[complex] = ()) -> None:
        """`corners` are those of a grid, clockwise from its top left."""
        self._scanner, self._crop, self._corners, self.turns = scanner, Crop(scanner), corners, 0

    def _frame(self) -> tuple[complex, complex, complex]:
        """Its top left corner, the direction of its top edge, and its size."""
        if not self._corners:
            return 0j, 1 + 0j, complex(self._scanner.width, self._scanner.height)
        a, b, c, d = self._corners
        along = (b - a + c - d) / (abs(b - a + c - d) or 1) or 1
        xs, ys = zip(
            *((p.real, p.imag) for p in (point / along for point in self._corners)), strict=True
        )
        size = complex(max(xs) - min(xs) + 8, max(ys) - min(ys) + 8)
        return (complex(min(xs), min(ys)) - size * 0.05) * along, along, size * 1.1

    async def _found(self, scale: float) -> list[Glyph]:
        await self._crop.look(*self._frame(), scale)
        return await self._crop.find()

    async def letters(self, may_turn: bool = True) -> list[Glyph]:
        size = self._frame()[2]
        area, clear = size.real * size.imag, list[Glyph]()
        scale = 1.0
        for pixels in _SCOUTING:
            trial = min(sqrt(pixels / area), 4)
            seen = [one for one in await self._found(trial) if one.sure > 0.45]
            if len(seen) > len(clear):
                clear, scale = seen, trial
            if len(seen) >= 30 and median(one.height for one in seen) * trial > 8.5:
                break
        if not clear:
            return []
        for _ in range(2):  # a closer look may show smaller print
            heights = sorted(one.height for one in clear)
            small, large = heights[len(heights) // 8], heights[len(heights) * 5 // 6]
            wanted = min(_SMALL / small, _LARGE / large, sqrt(MOST_PIXELS / area))
            if _ and wanted < 1.25 * scale:
                break
            letters = await self._found(scale := wanted)
            clear = [one for one in letters if one.sure > 0.45] or clear
        named, ways_up = await self._named(letters), self._crop.ways_up
        turned = max((1, 2, 3), key=ways_up.__getitem__)
        if may_turn and not self._corners and ways_up[turned] > 0.6 * ways_up[0]:
            self.turns = -turned % 4
            await self._scanner.turn(self.turns)
            return await self.letters(may_turn=False)
        return named

    async def _named(self, letters: list[Glyph]) -> list[Glyph]:
        await self._scanner.run(_smoothed(letters))
        for letter, options in zip(letters, await self._crop.name(letters), strict=True):
            letter.real = min(letter.sure / 0.55, 1) * (1 - options.get(NOTHING, 0))
            letter.options = options
        real = sorted(
            (one for one in letters if one.real > 0.33), key=lambda one: -one.real * one.sure
        )
        return await self._scanner.run(_once(real))

    async def look_again(self, lattice: Lattice) -> None:
        """Name afresh a grid's letters that are unsure or astray, and seek those it lacks."""
        cells, full = lattice.letters, lattice.fill > 0.9
        asked = await self._scanner.run(_doubted(lattice))
        named = await self._crop.name([look.letter for look in asked], NUDGES)
        for (cell, letter, neighbours, is_aside), options in zip(asked, named, strict=True):
            letter.options = options
            if cell in cells:
                if not is_aside or letter.text in _IN_HALVES:
                    cells[cell].options = options
            elif options.get(NOTHING, 0) < (0.9 if full else 0.5) and (
                full or neighbours > 6 or letter.sure > 0.9
            ):
                cells[cell], lattice.nodes[cell] = letter, lattice.node(cell)


class _Look(NamedTuple):
    cell: Cell
    letter: Glyph
    """A blank one, at the place to look."""
    neighbours: int
    is_aside: bool
    """Whether that is to one side of the cell's own letter."""


def _doubted(lattice: Lattice) -> Steps[list[_Look]]:
    cells, full, asked = lattice.letters, lattice.fill > 0.9, []
    for row, col in product(*lattice.extent):
        node, letter = lattice.node((row, col)), cells.get((row, col))
        near = [cells[at] for r, c in (*AROUND, (0, 0)) if (at := (row + r, col + c)) in cells]
        places = [(node.at, False)] * (not letter and len(near) >= 3 - full)
        if letter and not letter.exact:
            off = (letter.at - node.at) / (step := letter.along * letter.height)
            if is_off_line := abs(off.imag) > _ASTRAY:
                places.append((node.at + off.real * step, False))
            places += [(letter.at, False)] * (not is_off_line and _sure_of_shape(letter) < _SURE)
            places += [(node.at, True)] * (abs(off.real) > _ASTRAY)
        for place, is_aside in places:
            height = median(one.height for one in near)
            blank = Glyph(place, height, height, phase(node.across), 1, {})
            asked.append(_Look((row, col), blank, len(near), is_aside))
        yield 0
    return asked


def _sure_of_shape(letter: Glyph) -> float:
    """No second look can part shapes that differ only in size: the grid as a whole does that."""
    shape = letter.text.translate(ALIKE)
    return sum(chance for char, chance in letter.options.items() if char.translate(ALIKE) == shape)


def _smoothed(letters: Sequence[Glyph]) -> Steps[None]:
    """Letters side by side have one size and one slope, which no single letter shows well."""
    nearby, smooth = Nearby(letters), []
    for letter in letters:
        near = [
            o
            for o in nearby.within(letter.at, 3 * letter.height)
            if o.is_sized(letter.height, 1.25)
        ]
        along = sum(other.along for other in near)
        smooth.append((median(other.height for other in near), along / abs(along)))
        yield 0
    for letter, (height, along) in zip(letters, smooth, strict=True):
        letter.height, letter.along = height, along


def _once(letters: Sequence[Glyph]) -> Steps[list[Glyph]]:
    """A wide letter may be found twice, or a part of it as another. The first in order stays."""

    def width(letter: Glyph) -> float:
        usual = (
            1.1
            if letter.text in "MWmwШЩЖЮЫшщжюы"
            else 0
            if letter.text in "Iijlfrt1ιíì,.:'!()"
            else 0.6
        )
        return max(letter.advance, usual * letter.height)

    nearby, kept = Nearby(letters), dict[Glyph, None]()
    for letter in letters:
        others = (other for other in nearby.within(letter.at, letter.height) if other in kept)
        if not any(
            abs(other.at - letter.at) < 0.27 * (width(other) + width(letter)) for other in others
        ):
            kept[letter] = None
        yield 0
    return list(kept)
