"""Choose the set of grids that explains the text best, and name a close runner-up."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from math import log

from ..search import present
from ..steps import Steps
from . import weights
from .score import Scored, surprise


def best(scored: Sequence[Scored]) -> Steps[list[Scored]]:
    """The grids that share no letter and have the greatest total, in reading order."""
    if not scored or scored[0].score <= 0:
        return []

    model = next((one for one in scored if one.block.is_unbroken), scored[0])
    usual = model.grid.height * min(model.grid.height, model.grid.width)
    # Each word is claimed by the best grid that has it, however long its list.
    others = {word for one in scored if not one.meets(model) for word in one.words} - model.words
    far = yield from present(model.grid, others)
    claims = {word: (model, min(surprise(word, model.grid), weights.FOUND)) for word in far}
    claims |= {word: (one, gain) for one in reversed(scored) for word, gain in one.found.items()}

    def worth(one: Scored) -> float:
        """Its score, less what it takes from better grids and the cost of being one more."""
        taken = 0.0
        for word in one.words | one.found.keys():
            other, gain = claims.get(word, (one, 0))
            if other.score > one.score and not one.meets(other):
                taken += one.found.get(word, 0) + (gain if word in one.words else 0)
        smaller = max(log(usual / (one.grid.height * one.grid.width)), 0)
        flaw = weights.GRID if one.block.damaged and not one.meets(model) else 0
        return one.score - taken - weights.GRID - flaw - weights.SMALLER * smaller

    # Beside a grid of letters, a table of digits is sizes or places.
    worthy = []
    for one in scored:
        is_grid = one.grid.height > 1 or one is scored[0]
        if is_grid and one.numeric == scored[0].numeric and worth(one) > 0:
            worthy.append(one)
        yield 0
    bands = sorted(_bands(worthy), key=lambda band: max(one.lines.stop for one in band))
    stops: list[int] = []
    totals: list[tuple[float, int, int]] = [(0, 0, -1)]  # a total, the one it adds to, its band
    for at, band in enumerate(bands):
        before = bisect_left(stops, min(one.lines.start for one in band))
        total = totals[before][0] + sum(map(worth, band))
        totals.append((total, before, at) if total > totals[-1][0] else totals[-1])
        stops.append(max(one.lines.stop for one in band))
        yield 0
    chosen, (_, before, at) = [], totals[-1]
    while at >= 0:
        chosen.append(sorted(bands[at], key=lambda one: one.columns.start))
        _, before, at = totals[before]
    return [*chain(*reversed(chosen))] or [scored[0]]


def _bands(scored: Sequence[Scored]) -> Iterator[list[Scored]]:
    """Each grid alone, and with the best of those that stand beside it."""
    by_line: dict[int, list[tuple[Scored, range]]] = {}
    for one in scored:
        by_line.setdefault(one.lines.start, []).append((one, one.columns))
    for starting in by_line.values():
        for one, columns in starting:
            band, taken = [one], [columns]
            yield band
            for other, wide in starting:
                if all(wide.stop < span.start or span.stop < wide.start for span in taken):
                    band, taken = [*band, other], [*taken, wide]
                    yield band


def runner_up(chosen: Scored, scored: Sequence[Scored]) -> Mapping[int, bool]:
    """The lines that a close rival adds to the grid (True) or leaves out of it (False)."""
    own = {row.number for row in chosen.block.rows}
    for rival in scored:
        behind = chosen.score - rival.score
        if 0 <= behind < weights.CLOSE_GRID and rival.block.width == chosen.block.width:
            lines = {row.number for row in rival.block.rows}
            if len(own ^ lines) == 1 and (lines > own or behind < weights.CLOSE_LIST):
                return {number: number in lines for number in own ^ lines}
    return {}
