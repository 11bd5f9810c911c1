"""Every route of every word. Unlike `walk`, this tells apart two routes over the same cells."""

from bisect import bisect_left
from functools import cache
from itertools import pairwise

from ..language.dictionary import Dictionary
from ..language.letters import plain
from ..puzzle.grid import HOLE, UNKNOWN, Direction, Grid, Match, Path, Paths
from ..steps import Steps
from .walk import Trail, Ways, direction_from

Routes = dict[str, list[Trail]]

_LEAST_SHARE = 3000  # steps from one cell; if that is too many for all, the first cells get them
_GREED = 3  # a cell may take this many times its fair share of steps
_MOST = 200  # routes of one word
_PAUSE, _STARTS = 500, 50  # steps, and cells started from, between pauses
_LAST = "\U0010ffff"


def routes(grid: Grid, words: Dictionary, paths: Paths, budget: int) -> Steps[Routes]:
    """Where `words`, in their plain form, lie. A route needs a cell that is known."""
    flat, ordered, found = grid.folded(plain), [*words, _LAST], Routes()
    following = cache(words.following)
    unknown = {at for at, cell in enumerate(grid.flat) if cell == UNKNOWN}
    starts = [at for at, cell in enumerate(grid.flat) if cell != HOLE]

    @cache
    def first_from(text: str) -> str:
        word = ordered[bisect_left(ordered, text)]
        return word if word.startswith(text) else ""

    @cache
    def onward(at: int, ways: Ways) -> list[int]:
        row, col = divmod(at, grid.stride)
        cells = [(row + down, col + across) for down, across in ways]
        if paths == "wrap":
            cells = [(r % grid.height, c % grid.width) for r, c in cells]
        return [*dict.fromkeys(grid.index(*cell) for cell in cells if cell in grid)]

    steps = tuple(way.step for way in Direction if paths != "snake" or 0 in way.step)
    choices: list[Ways] = [steps] if paths in ("snake", "bend") else [(step,) for step in steps]
    for done, start in enumerate(starts):
        share = max(_GREED * budget // (len(starts) - done), _LEAST_SHARE)
        last = max(budget - share, 0)
        waiting: list[tuple[str, Trail, Ways]] = [("", (), ways) for ways in choices]
        while waiting and budget > last:
            before, trail, ways = waiting.pop()
            for to in onward(trail[-1], ways) if trail else (start,):
                if to in trail:
                    continue
                for letter in following(before) if to in unknown else (flat[to],):
                    if word := first_from(text := before + letter):
                        waiting.append((text, longer := (*trail, to), ways))
                        if word == text and not unknown.issuperset(longer):
                            _keep(found.setdefault(word, []), longer)
                        budget -= 1
                        if budget % _PAUSE == 0:
                            yield done / len(starts)
        if budget <= 0:
            break
        if done % _STARTS == 0:
            yield done / len(starts)
    return found


def _keep(trails: list[Trail], trail: Trail) -> None:
    if len(trails) < _MOST:
        trails.append(trail)


def occurrence(grid: Grid, trail: Trail) -> Match | Path:
    cells = [divmod(at, grid.stride) for at in trail]
    way = direction_from(*cells[:2]) if cells[1:] else Direction.E
    match = Match(*cells[0], way, len(cells))
    return match if match.cells == cells else Path(*match, cells)


def corners(trail: Trail, grid: Grid) -> list[int]:
    """The corners that diagonal steps pass through, each named by the cell above and left of it."""
    falling, rising = grid.stride + 1, grid.stride - 1
    return [(a + b - falling) // 2 for a, b in pairwise(trail) if abs(b - a) in (falling, rising)]
