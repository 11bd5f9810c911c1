"""Put the cells of some rows into a rectangle."""

import re
from bisect import bisect
from collections.abc import Sequence
from itertools import chain, pairwise
from math import gcd

from ..grid import HOLE, Grid, compact
from ..letters import is_letter
from ..limits import PuzzleError, check_cells
from ..wording import plural
from .rows import DELIMITERS, Row, commonest

_DELIMITER = re.compile(f"[{DELIMITERS}]")


def reflowed(rows: Sequence[Row], width: int) -> Grid:
    """All the cells in order, cut into rows of `width`."""
    check_cells(sum(len(row.cells) for row in rows), rows[0].number)
    cells = filled(compact(list(chain.from_iterable(row.cells for row in rows))))
    return Grid(cells[at : at + width] for at in range(0, len(cells), width))


def flush_left(rows: Sequence[Row]) -> Grid:
    """The cells of each row in order, with holes after a short one."""
    width = max(len(row.cells) for row in rows)
    check_cells(width * len(rows), rows[0].number)
    return Grid(filled(row.cells, width) for row in rows)


def even(rows: Sequence[Row]) -> Grid:
    """The cells of each row in order. A row of another length is an error."""
    width = commonest(len(row.cells) for row in rows)
    check_cells(width * len(rows), rows[0].number)
    grid = []
    for at, row in enumerate(rows, 1):
        lost_space = len(row.cells) < width == len(row.letters)
        if len(row.cells) != width and not lost_space:
            raise PuzzleError(
                f"Line {row.number + 1} (row {at} of the grid) has "
                f"{plural(len(row.cells), 'letter')} but the other rows have {width}: "
                "correct it, or type a dot for each empty cell.",
                row.number,
            )
        grid.append(filled(row.letters if lost_space else row.cells))
    return Grid(grid)


def positioned(rows: Sequence[Row]) -> Grid | None:
    """Each cell in the column where it was typed, or None unless that draws a shape."""
    widest = max(rows, key=lambda row: len(row.cells))
    ruled = bool(_DELIMITER.search(widest.line, *widest.offsets[:2]))
    places = [_fields(row) if ruled else row.offsets for row in rows]
    left = min(at[0] for at in places)
    gaps = {b - a for at in places for a, b in pairwise(at[:2] if isinstance(at, range) else at)}
    pitch = gcd(*gaps, *(at[0] - left for at in places))
    if not pitch or pitch not in gaps or 0 in gaps:
        return None  # the spacing is uneven

    counts = [len(row.cells) for row in rows]
    odd = len(rows) - counts.count(commonest(counts))
    spelled_out = ruled and len({len(_DELIMITER.findall(row.line)) for row in rows}) == 1
    flush = len(gaps) == 1 and all(at[0] == left for at in places)
    if flush and odd <= max(1, len(rows) // 4) and not (odd and spelled_out):
        return None  # a rectangle, in which a few rows may have lost a letter
    usual = list(places[len(rows) // 2])
    if not odd and not spelled_out and sum(list(at) != usual for at in places) == 1:
        return None  # a rectangle, in which one row slipped sideways

    width = (max(at[-1] for at in places) - left) // pitch + 1
    check_cells(width * len(rows), rows[0].number)
    grid = [[HOLE] * width for _ in rows]
    for cells, row, at in zip(grid, rows, places, strict=True):
        for place, cell in zip(at, filled(row.cells), strict=True):
            cells[(place - left) // pitch] = cell
    return Grid(grid)


def without_rules(grid: Grid) -> Grid:
    """A rectangle without the signs that frame it (`# O W L #`) or part its cells (`O-W-L`)."""
    first = grid.rows[0]
    columns = [at for at, cell in enumerate(first) if cell != HOLE]
    if not 1 < len(columns) < len(first):
        return grid
    step = 2 if columns[2:] and columns[1] > columns[0] + 1 else 1
    kept = slice(columns[0], columns[-1] + 1, step)
    rectangle = all(
        HOLE not in row[kept] and len(row) - row.count(HOLE) == len(row[kept]) for row in grid.rows
    )
    return Grid(row[kept] for row in grid.rows) if rectangle else grid


def filled(cells: Sequence[str], width: int = 0) -> Sequence[str]:
    """The cells with a hole for each sign, and more holes up to `width`."""
    if isinstance(cells, str) and cells.isalnum():
        return cells.ljust(width)
    letters = [cell if is_letter(cell) else HOLE for cell in cells]
    return compact(letters + [HOLE] * (width - len(cells)))


def _fields(row: Row) -> Sequence[int]:
    """For each cell, the number of delimiters before it."""
    before = len(_DELIMITER.findall(row.line, 0, row.offsets[0]))
    if isinstance(row.offsets, range) and (
        each := len(_DELIMITER.findall(row.line, *row.offsets[:2]))
    ):
        return range(before, before + each * len(row.cells), each)
    marks = [found.start() for found in _DELIMITER.finditer(row.line)]
    return [bisect(marks, offset) for offset in row.offsets]
