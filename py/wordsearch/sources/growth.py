"""Find the lattices on a page by growing each from a seed, however the page is tilted or curled."""

from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import heappop, heappush
from itertools import product

from ..puzzle.grid import Cell
from ..steps import Steps
from .glyph import Glyph, Nearby, is_tile, joined
from .lattice import AMPLE, AROUND, Lattice, Node, foretold, neighbours
from .lines import Phrase, chains, parted, ruled

_OFF = 0.31  # how far from its place a letter may stand, in cells
_CENTRED = 0.15  # and a tile
_SAME = 1.03  # the most that two typeset letters of one size differ by
_TRIES = 2  # lattices that one glyph may be in, since another seed may reach what the first missed
_CLEAR, _TOUCHING = 0.6, 0.3  # the clarity of the glyphs of a tile, and the capitals between them
_REACH = 5  # capitals, within which a letter usually has its neighbours

Lone = Mapping[Glyph, Phrase]
"""The glyphs that touch no other. With each is its typeset line, or else only itself."""


def lone_among(glyphs: Sequence[Glyph]) -> Lone:
    lines, rest = ruled(glyphs)
    lone = {run[0]: line for line in lines for run in parted(line, _TOUCHING) if len(run) == 1}
    return lone | {run[0]: run for run in chains(rest, _TOUCHING) if len(run) == 1}


def grown(glyphs: Sequence[Glyph], lone: Lone) -> Steps[list[Lattice]]:
    """Every lattice that grows on a page. They may overlap, and need not be grids."""
    nearby, tried, found = Nearby(glyphs), Counter[Glyph](), list[Lattice]()
    has_spaced = False
    for glyph in sorted(glyphs, key=lambda one: (one not in lone, -one.ends_word * one.sure)):
        if has_spaced and glyph not in lone:  # beside such a grid, letters that touch are words
            break
        if tried[glyph] >= _TRIES:
            continue
        if seed := _seed(glyph, nearby, _REACH):
            lattice = yield from _grown(glyph, seed, nearby, lone)
            tried.update(lattice.glyphs.values())
            if len(lattice.glyphs) >= len(AROUND):
                if lattice.is_whole:
                    tried.update(lattice.glyphs.values())
                has_spaced |= len(lone.keys() & lattice.glyphs.values()) > AMPLE
                yield from _add_tiles(lattice, nearby, lone)
                found.append(lattice)
        yield 0
    return found


def _seed(glyph: Glyph, nearby: Nearby, reach: float) -> Node | None:
    """The steps to its right and lower neighbours, if it is amid a square of nine."""
    gaps = [
        (other.at - glyph.at) / glyph.along
        for other in nearby.within(glyph.at, reach * glyph.height)
        if other is not glyph and other.is_sized(glyph.height)
    ]
    right = min([g for g in gaps if abs(g.imag) < 0.3 * g.real], key=abs, default=None)
    below = min(
        [g for g in gaps if abs(g.real) < 0.6 * g.imag],
        key=lambda g: abs(g) + abs(g.real),
        default=None,
    )
    if not right or not below:  # small letters may stand in large cells
        return _seed(glyph, nearby, 2 * reach) if len(gaps) < 3 and reach == _REACH else None
    node = Node(glyph.at, right * glyph.along, below * glyph.along)
    places = (Node(node.moved(*step), node.across, node.down) for step in AROUND)
    empty = (place for place in places if not _at(place, glyph.height, nearby))
    return None if next(empty, None) and next(empty, None) else node


def _at(node: Node, height: float, nearby: Nearby) -> Glyph | None:
    """The letter in a cell, if it has the cell to itself as a letter in a word would not."""
    there = []
    for glyph in nearby.within(node.at, 0.7 * max(abs(node.across), abs(node.down))):
        rows, cols = node.steps_to(glyph.at)
        if abs(rows) < _OFF and abs(cols) < 0.58 and glyph.is_sized(height, 1.5):
            there.append((abs(cols), glyph))
    if len(there) > 1 and there[0][1].exact:  # a watermark is not in quite the grid's size
        there = [(cols, glyph) for cols, glyph in there if glyph.is_sized(height, _SAME)]
    if len(there) > 1:  # a pen's mark beside a letter is less sure than the letter
        there = [(cols, glyph) for cols, glyph in there if glyph.sure > _CLEAR]
    if len(there) == 1 and there[0][0] < _OFF + 0.05 and there[0][1].is_sized(height):
        return there[0][1]
    return None


def _grown(first: Glyph, seed: Node, nearby: Nearby, lone: Lone) -> Steps[Lattice]:
    """Outwards from one glyph, always to the cell that has the most neighbours so far."""
    lattice, used, swept = Lattice(), set[Glyph](), list[Cell]()
    around: dict[Cell, list[tuple[int, int, Node]]] = {(0, 0): [(0, 0, seed)]}
    waiting: list[tuple[int, int, Cell, float]] = [(-1, 0, (0, 0), first.height)]

    def expect_round(cell: Cell, height: float) -> None:
        (row, col), node = cell, lattice.nodes[cell]
        for rows, cols in AROUND:
            if (other := (row - rows, col - cols)) not in lattice.glyphs:
                (near := around.setdefault(other, [])).append((rows, cols, node))
                heappush(waiting, (-len(near), len(used), other, height))

    while waiting or swept:
        if not waiting:  # by now most of the cells round these have been filled
            rows, cols = (side[1:-1] if lattice.fill == 1 else () for side in lattice.extent)
            for cell in swept:
                if cell[0] not in rows or cell[1] not in cols:
                    expect_round(cell, lattice.glyphs[cell].height)
                    yield 0
            swept.clear()
            continue
        support, _, cell, height = heappop(waiting)
        if -support < len(around[cell]) or cell in lattice.glyphs:  # it has come up since
            continue
        node = foretold(around[cell])
        if (glyph := _at(node, height, nearby)) and glyph not in used:
            lattice.add(cell, glyph, node)
            used.add(glyph)
            if len(lone.get(glyph, ())) > 1:
                swept += _sweep(lattice, cell, node, lone, used)
            expect_round(cell, (3 * height + glyph.height) / 4)
            yield 0
    return lattice


def _sweep(lattice: Lattice, cell: Cell, node: Node, lone: Lone, used: set[Glyph]) -> list[Cell]:
    """Add the letters of its typeset line for as far as each is in the next cell."""
    (row, col), own, (at, across, _) = cell, lattice.glyphs[cell], node
    line, run, reach = lone[own], {0: own}, _OFF * abs(across)
    start = line.index(own)
    for steps in range(1, len(line) - start), range(-1, -start - 1, -1):
        for n in steps:
            glyph = line[start + n]
            is_free = glyph in lone and glyph not in used and (row, col + n) not in lattice.glyphs
            if not is_free or abs(glyph.at - at - n * across) > reach:
                break
            run[n] = glyph
    left, right = min(run), max(run)
    step, down = (run[right].at - run[left].at) / (right - left or 1), lattice.nodes[cell].down
    del run[0]
    for n, glyph in run.items():
        lattice.put((row, col + n), glyph, at + n * step, step, down)
    used.update(run.values())
    return [(row, col + n) for n in run]


def _add_tiles(lattice: Lattice, nearby: Nearby, lone: Lone) -> Steps[None]:
    """Two glyphs that share the middle of a roomy cell are one tile, as Qu and CH are."""
    members = set(lattice.glyphs.values())
    cells = [cell for cell in product(*lattice.extent) if lattice.glyphs.get(cell) not in lone]
    for cell in cells if cells and not lattice.is_packed else ():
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
