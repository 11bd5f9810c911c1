"""Look at a picture at the right size and the right way up, and name its letters."""

from cmath import phase
from collections.abc import AsyncIterator, Sequence
from itertools import islice, product
from math import sqrt
from typing import NamedTuple

from ...puzzle.grid import Cell
from ...steps import Steps
from ..glyph import Glyph, Nearby, joined, median
from ..lattice import Lattice, neighbours
from . import Scanner
from .alphabets import IN_LATIN, LATIN, NAMED, NOTHING, looks_like, sure_of_shape
from .crop import MOST_PIXELS, NUDGES, Crop

_SCOUTING = (0.3e6, 1.4e6, 0.04e6, 4e6)  # pixels at which to look for letters, in turn
_SMALL, _LARGE = 14, 26  # the heights that the finder likes for the small letters and the large
_TINY, _ENOUGH, _MOST_ZOOM = 8.5, 30, 4  # scouting ends at this many glyphs that are not tiny
_FARTHER = 0.65, 0.4  # the scales of the last looks, for coarse grain and for large letters
_FAINT, _WARM, _HOT = 0.33, 0.45, 0.55  # the finder's heat: for any use, to scout by, and for sure
_UPRIGHT = 0.8  # with this share of glyphs upright, no other way up is tried
_TURNED = 0.5  # with this share turned one way, that is tried first
_DICE, _BIAS = 0.15, 0.1  # the share that are turned on dice, and how much upright is preferred
_BESIDE_Q = (
    (0.7 + 0.2j, 0.6),
    (0.75 + 0.15j, 0.7),
    (0.9 + 0.15j, 0.7),
    (0.8, 1),
    (0.95, 1),
)  # its place and its size
_FALSE = 0.1  # the share of a PDF's glyphs that may be wrong before none is believed
_TRACE, _LONE = 0.1, 0.85  # how clear a glyph that the finder missed must be, in a grid and out
_FULL = 0.9  # the share of its cells that a lattice has, if it has no shape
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

    async def _scouted(self) -> tuple[float, list[Glyph]]:
        """The scale that suits the print, and the glyphs that are found at it."""
        size = self._frame()[2]
        area, clear, scale = size.real * size.imag, list[Glyph](), 1.0
        for pixels in _SCOUTING:
            trial = min(sqrt(pixels / area), _MOST_ZOOM)
            seen = [one for one in await self._found(trial) if one.sure > _WARM]
            if len(seen) > len(clear):
                clear, scale = seen, trial
            if len(seen) >= _ENOUGH and median(one.height for one in seen) * trial > _TINY:
                break
        glyphs = list[Glyph]()
        for _ in range(2 if clear else 0):  # a closer look may show smaller print
            heights = sorted(one.height for one in clear)
            small, large = heights[len(heights) // 8], heights[len(heights) * 5 // 6]
            wanted = min(_SMALL / small, _LARGE / large, sqrt(MOST_PIXELS / area))
            if glyphs and wanted < 1.25 * scale:
                break
            glyphs = await self._found(scale := wanted)
            clear = [one for one in glyphs if one.sure > _WARM] or clear
        return scale, glyphs

    async def turn_to(self, turns: int) -> None:
        if turns != self.turns:
            await self._scanner.turn((turns - self.turns) % 4)
            self.turns = turns

    async def looks(self, may_turn: bool) -> AsyncIterator[list[Glyph]]:
        """The glyphs of the likeliest look at the picture and, while more are wanted, of others."""
        scale, found = await self._scouted()
        if not (glyphs := await self._named(found)):
            return
        ways = [sum(one.ways_up[-turn] for one in glyphs) / len(glyphs) for turn in range(4)]
        turns = [0]
        if may_turn and ways[0] < _UPRIGHT:
            turns = sorted(range(4), key=lambda turn: -ways[turn] if turn else -_TURNED)
        for turn in turns:
            await self.turn_to(turn)
            yield glyphs if turn == turns[0] == 0 else await self._named((await self._scouted())[1])
        for farther, turn in product(_FARTHER, turns):
            await self.turn_to(turn)
            found = await self._found(scale * farther)
            yield await self._named([one for one in found if one.height * scale * farther > _TINY])

    async def _named(self, found: list[Glyph]) -> list[Glyph]:
        await self._scanner.run(_smoothed(found))
        glyphs = await self._crop.name(found)
        for glyph, mark in zip(glyphs, found, strict=True):
            glyph.real = min(mark.sure / _HOT, 1) * (1 - glyph.options.get(NOTHING, 0))
        real = sorted((one for one in glyphs if one.real > _FAINT), key=lambda one: -one.clarity)
        return await self._scanner.run(_once(real))

    async def with_known(self, seen: Sequence[Glyph], claimed: Sequence[Glyph]) -> list[Glyph]:
        """The glyphs that a PDF claims and that are drawn so, and those seen anywhere else."""
        asked = [one for one in claimed if one.text in NAMED]
        false = {
            one
            for one, named in zip(asked, await self._crop.name(asked), strict=True)
            if named.sure > _HOT and not looks_like(named.text, one.text)
        }
        if len(false) > _FALSE * len(asked):
            return list(seen)
        known = Nearby(one for one in claimed if one not in false)
        return [*known.letters, *(one for one in seen if not known.has(one))]

    async def look_again(self, lattice: Lattice) -> None:
        """Name afresh a lattice's glyphs that are unsure or astray, and seek those it lacks."""
        cells, is_full = lattice.glyphs, lattice.fill > _FULL
        is_turned = sum(1 - one.ways_up[0] for one in cells.values()) > _DICE * len(cells)
        asked = await self._scanner.run(_doubted(lattice))
        named = await self._crop.name([look.blank for look in asked], NUDGES)
        for (cell, _, is_aside), glyph in zip(asked, named, strict=True):
            glyph.real = 1 - glyph.options.get(NOTHING, 0)
            row, col = cell
            is_inner = any(
                (row - r, col - c) in cells and (row + r, col + c) in cells
                for r, c in ((0, 1), (1, 0))
            )
            if cell in cells:
                if glyph.text in _IN_HALVES or (glyph.real > _HOT and not is_aside):
                    cells[cell] = cells[cell].taken_as(glyph.options)
            elif glyph.real > (_TRACE if is_full else _HOT) and (
                is_inner or is_full or glyph.sure > _LONE
            ):
                cells[cell], lattice.nodes[cell] = glyph, lattice.node(cell)
        if is_turned:
            await self._turn_dice(cells)
        if not lattice.is_packed:
            await self._seek_u(lattice)

    async def _seek_u(self, lattice: Lattice) -> None:
        """The u of a Qu tile may be too small for the finder."""
        cells, across, places = lattice.glyphs, lattice.pitch[0], []
        qs = [cell for cell, one in cells.items() if one.text in "Qq" and not one.exact]
        qs = [cell for cell in qs if across > 2 * cells[cell].height]
        for q, (off, size) in product(map(cells.__getitem__, qs), _BESIDE_Q):
            at, height = q.at + q.along * q.height * off, q.height * size
            places.append(Glyph(at, height, height, phase(q.along), 1, {}))
        named = iter(await self._crop.name(places))
        for cell in qs:
            u = max(islice(named, len(_BESIDE_Q)), key=_as_u)
            if _as_u(u) > _HOT:
                cells[cell] = joined([cells[cell], u.taken_as({"u": _as_u(u)})])

    async def _turn_dice(self, cells: dict[Cell, Glyph]) -> None:
        """Name each glyph the way up that suits it best."""
        dice = [cell for cell, one in cells.items() if not one.exact and not one.text[1:]]
        turned = [cells[cell].taken_as({}) for cell in dice for _ in range(4)]
        for at, glyph in enumerate(turned):
            glyph.along *= 1j ** (at % 4)
        named = await self._crop.name(turned, NUDGES)
        best, turns = {}, set()
        for at, cell in enumerate(dice):
            ways = named[4 * at : 4 * at + 4]
            odds = [one.ways_up[0] * _usual(one) for one in ways]
            odds[0] += _BIAS
            best[cell] = ways[turn := odds.index(max(odds))]
            if odds[turn] > sum(odds) * _UPRIGHT:
                turns.add(turn)
        if len(turns) > 2:  # with fewer, it is the whole picture that is turned
            cells |= best


def _as_u(glyph: Glyph) -> float:
    return sum(glyph.options.get(char, 0) for char in "Uuυиω")


def _usual(glyph: Glyph) -> float:
    return sum(p for char, p in IN_LATIN.options(glyph.options, str.upper).items() if char in LATIN)


class _Look(NamedTuple):
    cell: Cell
    blank: Glyph
    """At the place to look."""
    is_aside: bool
    """Whether that is to one side of the cell's own glyph."""


def _doubted(lattice: Lattice) -> Steps[list[_Look]]:
    cells, fewest, asked = lattice.glyphs, 2 if lattice.fill > _FULL else 3, []
    for cell in product(*lattice.extent):
        node, glyph, near = lattice.node(cell), cells.get(cell), neighbours(cell, cells)
        places, slope = [], phase(node.across)
        if not glyph and len(near) >= fewest:
            places.append((node.at, False))
        elif glyph and near and not glyph.exact and not glyph.text[1:]:
            off = (glyph.at - node.at) / (step := glyph.along * glyph.height)
            if lattice.by_order:
                off = 0
            if abs(off.imag) > _ASTRAY:
                places.append((node.at + off.real * step, False))
            elif sure_of_shape(glyph) < _SURE * glyph.real:
                places.append((glyph.at, False))
            if abs(off.real) > _ASTRAY:
                places.append((node.at, True))
        for place, is_aside in places:
            height = median(cells[other].height for other in near)
            asked.append(_Look(cell, Glyph(place, height, height, slope, 1, {}), is_aside))
        yield 0
    return asked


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
