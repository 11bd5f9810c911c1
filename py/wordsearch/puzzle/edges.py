"""Add a row or a column at an edge of a picture's grid, or take one off."""

from collections.abc import Mapping
from itertools import product

from .grid import EDGES, UNKNOWN, Cell, Grid
from .item import Item
from .scan import Scan, Spot

SMALLEST = 2  # rows or columns


def resized(item: Item, scan: Scan, edge: str, by: int) -> Item:
    """`by` is 1 or -1. What is taken off is remembered, and what was never seen is unknown."""
    grid, (down, across) = item.original.grid, EDGES[edge]
    rows = range(by * min(down, 0), grid.height + by * max(down, 0))
    cols = range(by * min(across, 0), grid.width + by * max(across, 0))
    own = {(r, c): grid.rows[r][c] for r, c in product(range(grid.height), range(grid.width))}
    kept = {(r, c): (r - rows.start, c - cols.start) for r, c in product(rows, cols)}

    def moved(cells: Mapping[Cell, str]) -> dict[Cell, str]:
        return {kept[cell]: text for cell, text in cells.items() if cell in kept}

    seen = {**scan.beyond, **own}
    beyond = ((cell, text) for cell, text in {**seen, **item.letters}.items() if cell not in kept)
    scan = scan._replace(
        spots=[[_spot(scan, r, c) for c in cols] for r in rows],
        doubtful=frozenset(
            to for cell, to in kept.items() if cell in scan.doubtful or cell not in seen
        ),
        settled=moved(scan.settled),
        is_close=False,
        beyond={(r - rows.start, c - cols.start): text for (r, c), text in beyond},
    )
    grid = Grid([seen.get((r, c), UNKNOWN) for c in cols] for r in rows)
    puzzle = item.original._replace(grid=grid)
    return item._replace(original=puzzle, scan=scan, letters=moved(item.letters), off=frozenset())


def _spot(scan: Scan, row: int, col: int) -> Spot:
    """One step beyond the grid is as far out as the cell behind the edge is in."""
    r, c = min(max(row, 0), len(scan.spots) - 1), min(max(col, 0), len(scan.spots[0]) - 1)
    (x, y, side), (inner_x, inner_y, _) = scan.spots[r][c], scan.spots[2 * r - row][2 * c - col]
    return 2 * x - inner_x, 2 * y - inner_y, side
