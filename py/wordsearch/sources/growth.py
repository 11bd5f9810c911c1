"""Find the lattices on a page by growing each from a seed, however the page is tilted or curled."""

from collections import Counter
from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import product

from ..puzzle.grid import Cell
from ..steps import Steps
from .glyph import Glyph, Nearby, is_tile, joined
from .lattice import AROUND, Lattice, Node, neighbours
from .lines import chains

_OFF = 0.31  # how far from its place a letter may stand, in cells
_CENTRED = 0.15  # and a tile
_SAME = 1.03  # the most that two typeset letters of one size differ by
_TRIES = 2  # lattices that one glyph may be in, since another seed may reach what the first missed
_AMPLE = 30  # cells; a full rectangle of more has missed nothing
_CLEAR, _TOUCHING = 0.6, 0.3  # the clarity of the glyphs of a tile, and the capitals between them
_REACH = 5  # capitals, within which a letter usually has its neighbours


def grown(glyphs: Sequence[Glyph]) -> Steps[list[Lattice]]:
    """Every lattice that grows on a page. They may overlap, and need not be grids."""
    nearby, tried, found = Nearby(glyphs), Counter[Glyph](), list[Lattice]()
    lone = {run[0] for run in chains(glyphs, _TOUCHING) if not run[1:]}
    has_spaced = False
    for glyph in sorted(glyphs, key=lambda one: (one not in lone, -one.ends_word * one.sure)):
        if has_spaced and glyph not in lone:  # beside such a grid, letters that touch are words
            break
        if tried[glyph] < _TRIES and (seed := _seed(glyph, nearby, _REACH)):
            lattice = yield from _grown(glyph, seed, nearby)
            tried.update(lattice.glyphs.values())
            if len(lattice.glyphs) >= len(AROUND):
                if len(lattice.glyphs) > _AMPLE and lattice.fill == 1:
                    tried.update(lattice.glyphs.values())
                has_spaced |= len(lone.intersection(lattice.glyphs.values())) > _AMPLE
                yield from _add_tiles(lattice, nearby)
                found.append(lattice)
        yield 0
    return found


def _seed(glyph: Glyph, nearby: Nearby, reach: float) -> Node | None:
    """The steps to its right and lower neighbours, if it is amid a square of nine."""
    others = [
        o
        for o in nearby.within(glyph.at, reach * glyph.height)
        if o is not glyph and o.is_sized(glyph.height)
    ]
    gaps = [(other.at - glyph.at) / glyph.along for other in others]
    right = min((g for g in gaps if abs(g.imag) < 0.3 * g.real), key=abs, default=None)
    below = min(
        (g for g in gaps if abs(g.real) < 0.6 * g.imag),
        key=lambda g: abs(g) + abs(g.real),
        default=None,
    )
    if not right or not below:  # small letters may stand in large cells
        return _seed(glyph, nearby, 2 * reach) if len(others) < 3 and reach == _REACH else None
    node = Node(glyph.at, right * glyph.along, below * glyph.along)
    found = [_at(node._replace(at=node.moved(*step)), glyph.height, nearby) for step in AROUND]
    return node if sum(map(bool, found)) >= 7 else None


def _at(node: Node, height: float, nearby: Nearby) -> Glyph | None:
    """The letter in a cell, if it has the cell to itself as a letter in a word would not."""
    there = []
    for glyph in nearby.within(node.at, 0.7 * max(abs(node.across), abs(node.down))):
        rows, cols = map(abs, node.steps_to(glyph.at))
        if rows < _OFF and cols < 0.58 and glyph.is_sized(height, 1.5):
            there.append((cols, glyph))
    if len(there) > 1 and there[0][1].exact:  # a watermark is not in quite the grid's size
        there = [(cols, glyph) for cols, glyph in there if glyph.is_sized(height, _SAME)]
    if len(there) > 1:  # a pen's mark beside a letter is less sure than the letter
        there = [(cols, glyph) for cols, glyph in there if glyph.sure > _CLEAR]
    if len(there) == 1 and there[0][0] < _OFF + 0.05 and there[0][1].is_sized(height):
        return there[0][1]
    return None


def _grown(first: Glyph, seed: Node, nearby: Nearby) -> Steps[Lattice]:
    """Outwards from one glyph, always to the cell that has the most neighbours so far."""
    lattice, used = Lattice(), set[Glyph]()
    support: dict[Cell, int] = {}
    waiting: list[tuple[int, int, Cell]] = [(0, 0, (0, 0))]
    height = {(0, 0): first.height}
    while waiting:
        row, col = cell = heappop(waiting)[2]
        if cell in lattice.glyphs:
            continue
        node = lattice.node(cell) if used else seed
        if (glyph := _at(node, height[cell], nearby)) and glyph not in used:
            lattice.add(cell, glyph, node)
            used.add(glyph)
            for dr, dc in AROUND:
                other = row + dr, col + dc
                support[other] = support.get(other, 0) + 1
                height[other] = 0.75 * height[cell] + 0.25 * glyph.height
                heappush(waiting, (-support[other], len(used), other))
            yield 0
    return lattice


def _add_tiles(lattice: Lattice, nearby: Nearby) -> Steps[None]:
    """Two glyphs that share the middle of a roomy cell are one tile, as Qu and CH are."""
    members = set(lattice.glyphs.values())
    for cell in product(*lattice.extent) if not lattice.is_packed else ():
        own, near = lattice.glyphs.get(cell), neighbours(cell, lattice.glyphs)
        node = lattice.node(cell) if near[2:] else None
        if not node or (own and abs(node.steps_to(own.at)[1]) < _CENTRED / 3):
            continue
        there = nearby.within(node.at, 0.8 * abs(node.across))
        free = [one for one in there if (one is own or one not in members) and one.clarity > _CLEAR]
        for parts in chains(free, _TOUCHING):
            tile = joined(parts)
            is_centred = max(map(abs, node.steps_to(tile.at))) < _CENTRED
            is_alike = tile.is_sized(lattice.glyphs[near[0]].height)
            if parts[1:] and is_tile(tile) and is_centred and is_alike:
                lattice.add(cell, tile, node)
        yield 0
