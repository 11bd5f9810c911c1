"""Look again at the cells of a lattice: those that are unsure or empty, turned dice, and Qu."""

from cmath import phase
from itertools import islice, product
from typing import NamedTuple

from ...puzzle.grid import Cell
from ...steps import Steps
from ..glyph import Glyph, joined, median
from ..lattice import Lattice, neighbours
from .alphabets import IN_LATIN, LATIN, NOTHING, sure_of_shape
from .crop import NUDGES, Crop

_SURE = 0.97
_TRACE, _LIKELY, _LONE = 0.1, 0.55, 0.85  # how clear a missed glyph must be, by where it is
_ASTRAY = 0.15  # capitals; a letter this far from its place may have been cut out badly
_IN_HALVES = "ЫЮыю"  # these may be found by one half, and so to one side
_DICE = 0.15  # the share of glyphs that are turned, if they are on dice
_BIAS, _DECIDED = 0.1, 0.8  # how much upright is preferred, and the share that decides a turn
_BESIDE_Q = {0.7 + 0.2j: 0.6, 0.75 + 0.15j: 0.7, 0.9 + 0.15j: 0.7, 0.8: 1, 0.95: 1}
"""Where the u of Qu may stand, with its size, in capitals."""


async def look_again(crop: Crop, lattice: Lattice) -> None:
    """Name afresh a lattice's glyphs that are unsure or astray, and seek those it lacks."""
    cells, is_full = lattice.glyphs, lattice.is_full
    is_turned = sum(1 - one.ways_up[0] for one in cells.values()) > _DICE * len(cells)
    asked = await crop.scanner.run(_doubted(lattice))
    named = await crop.name([look.blank for look in asked], NUDGES)
    for (cell, _, is_aside), glyph in zip(asked, named, strict=True):
        glyph.real = 1 - glyph.options.get(NOTHING, 0)
        if cell in cells:
            if glyph.text in _IN_HALVES or (glyph.real > _LIKELY and not is_aside):
                cells[cell] = cells[cell].taken_as(glyph.options)
        elif glyph.real > _TRACE if is_full else _is_cell(glyph, cell, cells):
            cells[cell], lattice.nodes[cell] = glyph, lattice.node(cell)
    if is_turned:
        await _turn_dice(crop, cells)
    if not lattice.is_packed:
        await _seek_u(crop, lattice)


def _is_cell(glyph: Glyph, cell: Cell, cells: dict[Cell, Glyph]) -> bool:
    """In a shape, a glyph that the finder missed must be clear or stand between two others."""
    row, col = cell
    sides = (((row - r, col - c), (row + r, col + c)) for r, c in ((0, 1), (1, 0)))
    is_inner = any(before in cells and after in cells for before, after in sides)
    return glyph.real > _LIKELY and (is_inner or glyph.sure > _LONE)


async def _seek_u(crop: Crop, lattice: Lattice) -> None:
    """The u of a Qu tile may be too small for the finder."""
    cells, across, places = lattice.glyphs, lattice.pitch[0], []
    qs = [cell for cell, one in cells.items() if one.text in "Qq" and not one.exact]
    qs = [cell for cell in qs if across > 2 * cells[cell].height]
    for q, (off, size) in product(map(cells.__getitem__, qs), _BESIDE_Q.items()):
        at, height = q.at + q.along * q.height * off, q.height * size
        places.append(Glyph(at, height, height, phase(q.along), 1, {}))
    named = iter(await crop.name(places))
    for cell in qs:
        u = max(islice(named, len(_BESIDE_Q)), key=_as_u)
        if _as_u(u) > _LIKELY:
            cells[cell] = joined([cells[cell], u.taken_as({"u": _as_u(u)})])


async def _turn_dice(crop: Crop, cells: dict[Cell, Glyph]) -> None:
    """Name each glyph the way up that suits it best."""
    dice = [cell for cell, one in cells.items() if not one.exact and not one.text[1:]]
    turned = [cells[cell].taken_as({}) for cell in dice for _ in range(4)]
    for at, glyph in enumerate(turned):
        glyph.along *= 1j ** (at % 4)
    named = await crop.name(turned)
    best, turns = {}, set()
    for at, cell in enumerate(dice):
        ways = named[4 * at : 4 * at + 4]
        odds = [one.ways_up[0] * _usual(one) for one in ways]
        odds[0] += _BIAS
        best[cell] = ways[turn := odds.index(max(odds))]
        if odds[turn] > sum(odds) * _DECIDED:
            turns.add(turn)
    if len(turns) > 2:  # with fewer, it is the whole picture that is turned
        cells.update(zip(best, await crop.name(list(best.values()), NUDGES), strict=True))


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
    cells, fewest, asked = lattice.glyphs, 2 if lattice.is_full else 3, []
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
