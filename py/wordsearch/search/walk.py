"""Words that wrap, turn or cross an unknown cell, found by walking from cell to cell."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import compress, count
from typing import NamedTuple

from ..language.dictionary import Dictionary
from ..puzzle.grid import UNKNOWN, Cell, Direction, Grid, Match, Path, Paths
from ..steps import Steps

BUDGET = 600_000
"""Steps for one grid. A repetitive grid has more bent paths than could ever be walked."""
_LEAST_SHARE = 400
_MOST = 2000  # occurrences of one word
_WAYS = {direction.step: direction for direction in Direction}

Trail = tuple[int, ...]
Ways = tuple[tuple[int, int], ...]
_Trails = dict[str, dict[frozenset[int], Trail]]


class Walked(NamedTuple):
    found: dict[str, list[Match | Path]]
    is_floor: bool = False
    """Whether the walk was cut short, so that there may be more."""


def walk(
    grid: Grid,
    fold: Callable[[str], str],
    words: Dictionary,
    paths: Paths,
    budget: int,
    alone: bool,
) -> Steps[Walked]:
    """What the straight search leaves or, if it is `alone`, every occurrence."""
    flat, unknown = grid.folded(fold), set[int]()
    if UNKNOWN in grid.flat:
        unknown.update(compress(count(), map(UNKNOWN.__eq__, grid.flat)))
    begins, following = cache(words.begins), cache(words.following)
    starts = []
    for ways, cells in _starts(grid, unknown, paths, words.longest, alone):
        starts.append((ways, [at for at in cells if begins(flat[at]) or at in unknown]))
        yield 0
    total, left, is_floor = sum(len(cells) for _, cells in starts), budget, False
    share, found = max(4 * budget // (total + 1), _LEAST_SHARE), _Trails()
    onward = cache(partial(_onward, grid, paths == "wrap"))
    for done, (ways, start) in enumerate((ways, at) for ways, cells in starts for at in cells):
        waiting: list[tuple[str, Trail]] = [("", (start,))]
        last = max(left - share, 0)
        while waiting and left > last:
            before, trail = waiting.pop()
            left, at = left - 1, trail[-1]
            for letter in following(before) if at in unknown else (flat[at],):
                if begins(text := before + letter) == "word":
                    is_floor |= not _keep(found.setdefault(text, {}), trail, grid)
                letters = following(text)
                for to in onward(at, ways) if letters else ():
                    if (flat[to][0] in letters or to in unknown) and to not in trail:
                        waiting.append((text, (*trail, to)))
            if not left % 500:
                yield done / total
        is_floor |= bool(waiting) or not left
        if not left:
            break
    return Walked((yield from _occurrences(found, grid, unknown, alone)), is_floor)


def _onward(grid: Grid, wraps: bool, at: int, ways: Ways) -> list[int]:
    row, col = divmod(at, grid.stride)
    cells = ((row + down, col + across) for down, across in ways)
    cells = ((r % grid.height, c % grid.width) for r, c in cells) if wraps else cells
    return [grid.index(*cell) for cell in cells if cell in grid]


def _starts(
    grid: Grid, unknown: set[int], paths: Paths, reach: int, alone: bool
) -> Iterator[tuple[Ways, Iterable[int]]]:
    """Ways that a word could go, with some of the cells that it could then start from."""
    if paths in ("snake", "bend") or alone:
        turning = tuple(way for way in _WAYS if paths == "bend" or 0 in way)
        for ways in [turning] if paths in ("snake", "bend") else [(way,) for way in _WAYS]:
            for row in range(grid.height):
                yield ways, range(grid.index(row, 0), grid.index(row, grid.width))
        return
    rim = [
        (r, c)
        for r in range(grid.height * (paths == "wrap"))
        for c in (range(grid.width) if r in (0, grid.height - 1) else {0, grid.width - 1})
    ]
    for down, across in _WAYS:
        ends = [divmod(at, grid.stride) for at in unknown]
        ends += (
            (r, c)
            for r, c in rim
            if not (0 <= r + down < grid.height and 0 <= c + across < grid.width)
        )
        cells = {
            (r - n * down, c - n * across)
            for r, c in ends
            for n in range(min(reach, max(grid.height, grid.width)))
        }
        yield ((down, across),), [grid.index(*cell) for cell in sorted(cells) if cell in grid]


def _is_straight(trail: Trail, grid: Grid) -> bool:
    step = trail[1] - trail[0] if trail[1:] else 1
    return step in grid.steps and trail == tuple(range(trail[0], trail[-1] + step, step))


def _keep(seen: dict[frozenset[int], Trail], trail: Trail, grid: Grid) -> bool:
    """An occurrence is a set of cells, read straight if it can be, and else from its first end."""
    if other := seen.get(cells := frozenset(trail)):
        trail = min(trail, other, key=lambda one: (not _is_straight(one, grid), one))
    elif len(seen) == _MOST:
        return False
    seen[cells] = trail
    return True


def _occurrences(
    found: _Trails, grid: Grid, unknown: set[int], alone: bool
) -> Steps[dict[str, list[Match | Path]]]:
    result: dict[str, list[Match | Path]] = {}
    for word, trails in found.items():
        for trail in sorted(trails.values()):
            cells = [divmod(at, grid.stride) for at in trail]
            if not _is_straight(trail, grid):
                path = Path(*cells[0], _first_step(cells), len(cells), cells)
                result.setdefault(word, []).append(path)
            elif alone or unknown.intersection(trail):
                result.setdefault(word, []).append(Match(*cells[0], _first_step(cells), len(cells)))
        yield 0
    return result


def _first_step(cells: list[Cell]) -> Direction:
    return direction_from(*cells[:2]) if cells[1:] else Direction.E


def direction_from(cell: Cell, to: Cell) -> Direction:
    gaps = to[0] - cell[0], to[1] - cell[1]
    down, across = (gap if abs(gap) < 2 else -gap // abs(gap) for gap in gaps)  # round an edge
    return _WAYS[down, across]
