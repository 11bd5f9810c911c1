"""Words that wrap, turn or cross an unknown cell, found by walking from cell to cell."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ..language.dictionary import Dictionary
from ..puzzle.grid import HOLE, UNKNOWN, Direction, Grid, Match, Path, Paths
from ..steps import Steps

BUDGET = 600_000
"""Steps for one grid. A repetitive grid has more bent paths than could ever be walked."""
_LEAST_SHARE = 400
_MOST = 2000  # occurrences of one word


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
    flat, stride = grid.folded(fold), grid.stride
    unknown = (
        {at for at, cell in enumerate(grid.flat) if cell == UNKNOWN}
        if UNKNOWN in grid.flat
        else set()
    )
    begins, following = cache(words.begins), cache(words.following)

    def onward(at: int, ways: tuple[Direction, ...]) -> Iterator[int]:
        for way in ways:
            row, col = divmod(at, stride)
            row, col = row + way.step[0], col + way.step[1]
            row, col = (row % grid.height, col % grid.width) if paths == "wrap" else (row, col)
            if (row, col) in grid:
                yield row * stride + col

    neighbours = cache(lambda at, ways: tuple(onward(at, ways)))
    starts = list(_starts(grid, set(range(len(flat))) if alone else unknown, paths, words.longest))
    starts = [(at, ways) for at, ways in starts if at in unknown or begins(flat[at])]
    yield 0
    share, left, is_floor = max(4 * budget // (len(starts) + 1), _LEAST_SHARE), budget, False
    found: dict[str, dict[frozenset[int], tuple[int, ...]]] = {}
    for done, (start, ways) in enumerate(starts):
        waiting: list[tuple[str, tuple[int, ...]]] = [("", (start,))]
        allowed = min(share, left)
        while waiting and allowed:
            before, trail = waiting.pop()
            allowed, left, at = allowed - 1, left - 1, trail[-1]
            for letter in following(before) if at in unknown else (flat[at],):
                if kind := begins(text := before + letter):
                    if kind == "word":
                        is_floor |= not _keep(found.setdefault(text, {}), trail, grid)
                    waiting += (
                        (text, (*trail, to))
                        for to in neighbours(at, ways)
                        if to not in trail and (to in unknown or begins(text + flat[to]))
                    )
            if not left % 500:
                yield done / len(starts)
        is_floor |= bool(waiting)
        if not left:
            return Walked(_occurrences(found, grid, unknown, alone), True)
    return Walked(_occurrences(found, grid, unknown, alone), is_floor)


def _starts(
    grid: Grid, unknown: set[int], paths: Paths, reach: int
) -> Iterator[tuple[int, tuple[Direction, ...]]]:
    """Each cell that a word could start from, with the ways that it could then go."""
    if paths in ("snake", "bend"):
        ways = tuple(way for way in Direction if paths == "bend" or 0 in way.step)
        yield from ((at, ways) for at, cell in enumerate(grid.flat) if cell != HOLE)
        return
    rim = [
        (r, c)
        for r in range(grid.height)
        for c in (range(grid.width) if r in (0, grid.height - 1) else {0, grid.width - 1})
    ]
    for way in Direction:
        down, across = way.step
        ends = [divmod(at, grid.stride) for at in unknown]
        if paths == "wrap":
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
        yield from ((grid.index(*cell), (way,)) for cell in sorted(cells) if cell in grid)


def _is_straight(trail: tuple[int, ...], grid: Grid) -> bool:
    step = trail[1] - trail[0] if trail[1:] else 1
    return step in grid.steps and trail == tuple(range(trail[0], trail[-1] + step, step))


def _keep(seen: dict[frozenset[int], tuple[int, ...]], trail: tuple[int, ...], grid: Grid) -> bool:
    """An occurrence is a set of cells, read straight if it can be, and else from its first end."""
    if other := seen.get(cells := frozenset(trail)):
        trail = min(trail, other, key=lambda one: (not _is_straight(one, grid), one))
    elif len(seen) == _MOST:
        return False
    seen[cells] = trail
    return True


def _occurrences(
    found: dict[str, dict[frozenset[int], tuple[int, ...]]],
    grid: Grid,
    unknown: set[int],
    alone: bool,
) -> dict[str, list[Match | Path]]:
    result: dict[str, list[Match | Path]] = {}
    for word, trails in found.items():
        for trail in sorted(trails.values()):
            cells = [divmod(at, grid.stride) for at in trail]
            if not _is_straight(trail, grid):
                result.setdefault(word, []).append(
                    Path(*cells[0], _first_step(cells), len(cells), cells)
                )
            elif alone or unknown.intersection(trail):
                result.setdefault(word, []).append(Match(*cells[0], _first_step(cells), len(cells)))
    return result


def _first_step(cells: list[tuple[int, int]]) -> Direction:
    if not cells[1:]:
        return Direction.E
    steps = tuple(
        b - a if abs(b - a) < 2 else (1 if b < a else -1) for a, b in zip(*cells[:2], strict=True)
    )
    return next(way for way in Direction if way.step == steps)
