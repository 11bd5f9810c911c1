"""Give each grid its word list, from the text around it or from a text of its own."""

from collections.abc import Sequence
from itertools import pairwise

from ..steps import Steps
from .result import Choices, Placed
from .words import Item, word_list


def given(lines: Sequence[str], grid: Placed) -> Steps[list[Item]]:
    """The list in a text that holds nothing else, and so cannot be all heading."""
    items = yield from word_list(enumerate(lines), lines, grid.grid, forced=())
    return items or (yield from word_list(enumerate(lines), lines, grid.grid, range(len(lines))))


def around(grids: list[Placed], lines: Sequence[str], choices: Choices) -> Steps[list[list[Item]]]:
    """Each grid's list. Text between two grids goes to the one that has more of it."""
    forced = {number for number, role in choices.roles.items() if role == "words"}
    tops = [*(grid.spans[0][0] for grid in grids), len(lines)]
    bottoms = [-1, *(grid.spans[-1][0] for grid in grids)]

    def between(at: int) -> list[tuple[int, str]]:
        numbers = range(bottoms[at] + 1, tops[at])
        return [(n, lines[n]) for n in numbers if choices.roles.get(n) != "ignored"]

    sides: list[list[list[Item]]] = []
    for at, placed in enumerate(grids):
        sides.append([])
        for texts in between(at), placed.margins(lines), between(at + 1):
            sides[-1].append((yield from word_list(texts, lines, placed.grid, forced)))
    for upper, lower in pairwise(sides):
        (upper[2] if _hits(lower[0]) > _hits(upper[2]) else lower[0]).clear()
    return [_merged(above, beside, below, forced) for above, beside, below in sides]


def _hits(items: list[Item]) -> int:
    return sum(item.hits for item in items)


def _merged(
    above: list[Item], beside: list[Item], below: list[Item], forced: set[int]
) -> list[Item]:
    """One list from the three sides of a grid. A lone line above it is most likely a title."""
    best = max(below, beside, above, key=_hits)
    if not _hits(best) and not below:
        best = beside or (above if sum(len(item.entries) for item in above) > 2 else below)
    counted = [side is best or _hits(side) > (side is above) for side in (above, beside, below)]
    return [
        item
        for side, counts in zip((above, beside, below), counted, strict=True)
        for item in side
        if counts or item.line.number in forced
    ]
