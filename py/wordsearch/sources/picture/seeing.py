"""Look at a picture at the right size and the right way up, and name its letters."""

from cmath import phase
from collections.abc import Callable, Sequence
from itertools import product
from math import ceil, sqrt

from ...steps import Steps
from ..lattice import Lattice
from ..letter import Letter, Nearby, median
from ..lines import spacing
from . import Eyes
from .alphabets import ALIKE, NOTHING

_SCOUTING = (0.3e6, 1.4e6, 0.04e6, 4e6)  # pixels at which to look for letters, in turn
_MOST_PIXELS = 4e6
_SMALL, _LARGE = 14, 26  # the heights that the finder likes for the small letters and the large
_CLOSE = 24  # and for text, whose narrow letters stand very close
_MOST_LETTERS = 6000
_BATCH = 512
_SURE = 0.97
_NUDGES = ((0, 1), (-0.06, 0.93), (0.06j, 1.07), (0.06, 1.0), (-0.06j, 0.9))  # of place and of size


class Sight:
    """A part of the picture, as the networks see it. Letters have the picture's own places."""

    def __init__(self, eyes: Eyes, corners: Sequence[complex] = ()) -> None:
        """`corners` are those of a grid, clockwise from its top left."""
        self._eyes, self._corners = eyes, corners
        self._origin, self._across, self.turns = 0j, 1 + 0j, 0
        self._ways_up = [0.0] * 4  # how many of the letters named so far have each quarter turn

    def _frame(self) -> tuple[complex, complex, complex]:
        """Its top left corner, the direction of its top edge, and its size."""
        if not self._corners:
            return 0j, 1 + 0j, complex(self._eyes.width, self._eyes.height)
        a, b, c, d = self._corners
        along = (b - a + c - d) / (abs(b - a + c - d) or 1) or 1
        xs, ys = zip(
            *((p.real, p.imag) for p in (point / along for point in self._corners)), strict=True
        )
        size = complex(max(xs) - min(xs) + 8, max(ys) - min(ys) + 8)
        return (complex(min(xs), min(ys)) - size * 0.05) * along, along, size * 1.1

    async def _found(self, scale: float) -> list[Letter]:
        self._origin, along, size = self._frame()
        self._across = across = along / scale
        width, height = (min(8 * ceil(side * scale / 8), 8000) for side in (size.real, size.imag))
        await self._eyes.look(self._origin, across, width, height)
        rows = sorted(await self._eyes.find(), key=lambda row: -row[2])[:_MOST_LETTERS]
        return [
            Letter(
                self._origin + complex(x, y) * across,
                tall / scale,
                advance / scale,
                slope + phase(along),
                ends,
                {"?": heat},
            )
            for x, y, heat, tall, advance, slope, ends in rows
        ]

    async def letters(self, may_turn: bool = True) -> list[Letter]:
        size = self._frame()[2]
        area, clear = size.real * size.imag, list[Letter]()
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
            wanted = min(_SMALL / small, _LARGE / large, sqrt(_MOST_PIXELS / area))
            if _ and wanted < 1.25 * scale:
                break
            letters = await self._found(scale := wanted)
            clear = [one for one in letters if one.sure > 0.45] or clear
        named = await self._named(letters)
        turned = max((1, 2, 3), key=self._ways_up.__getitem__)
        if may_turn and not self._corners and self._ways_up[turned] > 0.6 * self._ways_up[0]:
            self.turns = -turned % 4
            await self._eyes.turn(self.turns)
            return await self.letters(may_turn=False)
        return named

    async def closer(
        self, paragraph: Sequence[Letter]
    ) -> tuple[list[Letter], Callable[[Letter], bool]]:
        """The letters of some text from a closer look, and a test for being where they are."""
        height, along = median(one.height for one in paragraph), sum(one.along for one in paragraph)
        along /= abs(along)
        xs, ys = zip(
            *(((one.at / along).real, (one.at / along).imag) for one in paragraph), strict=True
        )
        left, right, top, bottom = (
            min(xs) - height,
            max(xs) + height,
            min(ys) - height,
            max(ys) + height,
        )

        def holds(letter: Letter) -> bool:
            at = letter.at / along
            return bool(left < at.real < right and top + height / 3 < at.imag < bottom - height / 3)

        wide = left - height, right + height
        corners = [
            complex(x, y) * along
            for x, y in zip((*wide, *wide[::-1]), (top, top, bottom, bottom), strict=True)
        ]
        part, area = Sight(self._eyes, corners), (wide[1] - wide[0]) * (bottom - top)
        letters = await part._found(min(_CLOSE / height, sqrt(_MOST_PIXELS / 2 / area)))
        return await part._named(list(filter(holds, letters))), holds

    async def _named(self, letters: list[Letter]) -> list[Letter]:
        await self._eyes.run(_smoothed(letters))
        heats = [letter.sure for letter in letters]
        await self._name(letters, _NUDGES[:1])
        for letter, heat in zip(letters, heats, strict=True):
            letter.real = min(heat / 0.55, 1) * (1 - letter.options.get(NOTHING, 0))
        real = sorted(
            (one for one in letters if one.real > 0.33), key=lambda one: -one.real * one.sure
        )
        return await self._eyes.run(_once(real))

    async def _rows(self, frames: Sequence[tuple[complex, complex]]) -> list[Sequence[float]]:
        """What the namer says at each middle, with a capital's height along the line."""
        places = []
        for at, step in frames:
            middle, right = (at - self._origin) / self._across, step / self._across
            places.append(
                (middle.real, middle.imag, right.real, right.imag, -right.imag, right.real)
            )
        return [
            row
            for at in range(0, len(places), _BATCH)
            for row in await self._eyes.name(places[at : at + _BATCH])
        ]

    async def _name(
        self, letters: Sequence[Letter], nudges: Sequence[tuple[complex, float]]
    ) -> None:
        steps = [(one.at, one.along * one.height) for one in letters]
        rows = iter(
            await self._rows(
                [(at + step * off, step * size) for at, step in steps for off, size in nudges]
            )
        )
        for letter in letters:
            options: dict[str, float] = {}
            for _, row in zip(nudges, rows, strict=False):
                for code, chance in zip(row[:8], row[8:16], strict=True):
                    options[chr(int(code))] = options.get(chr(int(code)), 0) + chance / len(nudges)
                for turn in range(4):
                    self._ways_up[turn] += row[turn - 4]
            letter.options = options

    async def look_again(self, lattice: Lattice) -> None:
        """Name the unsure letters of a grid afresh, and seek those that were missed in it."""
        rows, cols = lattice.extent
        cells, asked, full = lattice.letters, {}, lattice.fill > 0.9
        for row, col in product(rows, cols):
            letter = cells.get((row, col))
            if not letter or (_sure_of_shape(letter) < _SURE and not letter.exact):
                near = [
                    cells[at]
                    for at in product(range(row - 1, row + 2), range(col - 1, col + 2))
                    if at in cells
                ]
                if letter or len(near) >= 3 - full:
                    node = lattice.node((row, col))
                    at = letter.at if letter else node.at
                    height = median(one.height for one in near)
                    asked[row, col] = (
                        Letter(at, height, height, phase(node.across), 1, {}),
                        len(near),
                    )
        await self._name([letter for letter, _ in asked.values()], _NUDGES)
        for cell, (letter, neighbours) in asked.items():
            if cell in cells:
                cells[cell].options = letter.options
            elif letter.options.get(NOTHING, 0) < (0.9 if full else 0.5) and (
                full or neighbours > 6 or letter.sure > 0.9
            ):
                cells[cell], lattice.nodes[cell] = letter, lattice.node(cell)


def is_clear(phrase: Sequence[Letter]) -> bool:
    """Whether each letter is sure, and no gap could hide another."""
    is_even = all(
        gap < 0.2 or one.ends_word > 0.9
        for one, gap in zip(phrase, spacing(phrase)[1], strict=False)
    )
    return is_even and all(one.real * _sure_of_shape(one) > _SURE for one in phrase)


def _sure_of_shape(letter: Letter) -> float:
    """No second look can part shapes that differ only in size: the grid as a whole does that."""
    shape = letter.text.translate(ALIKE)
    return sum(chance for char, chance in letter.options.items() if char.translate(ALIKE) == shape)


def _smoothed(letters: Sequence[Letter]) -> Steps[None]:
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


def _once(letters: Sequence[Letter]) -> Steps[list[Letter]]:
    """A wide letter may be found twice, or a part of it as another. The first in order stays."""

    def width(letter: Letter) -> float:
        usual = (
            1.1
            if letter.text in "MWmwШЩЖЮЫшщжюы"
            else 0
            if letter.text in "Iijlfrt1ιíì,.:'!()"
            else 0.6
        )
        return max(letter.advance, usual * letter.height)

    nearby, kept = Nearby(letters), dict[Letter, None]()
    for letter in letters:
        others = (other for other in nearby.within(letter.at, letter.height) if other in kept)
        if not any(
            abs(other.at - letter.at) < 0.27 * (width(other) + width(letter)) for other in others
        ):
            kept[letter] = None
        yield 0
    return list(kept)
