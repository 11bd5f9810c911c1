"""A window of the grid as HTML text, with row and column numbers."""

from collections.abc import Mapping

from ..puzzle.grid import HOLE, Cell, Grid
from .outlines import Window, is_long
from .tags import Html, escape


def cell_id(cell: Cell) -> str:
    return f"cell-{cell[0]}-{cell[1]}"


def letters(grid: Grid, window: Window, styles: Mapping[Cell, str]) -> Html:
    """ARIA rows and cells. `styles` has CSS classes for the cells that need some."""
    numbers = "".join(f"<i>{col + 1}</i>" for col in window.cols)
    parts = [f'<div class="ruler" aria-hidden="true"><i></i>{numbers}</div>']
    for row in window.rows:
        parts.append(
            f'<div role="row" aria-rowindex="{row + 1}"><i aria-hidden="true">{row + 1}</i>'
        )
        cells = grid.rows[row]
        for col in window.cols:
            style = "hole" if cells[col] == HOLE else styles.get((row, col), "")
            style += " long" * is_long(cells[col])
            parts.append(
                f'<span role="gridcell" id="cell-{row}-{col}" aria-colindex="{col + 1}"'
                + (f' class="{style}">' if style else ">")
                + f"{escape(cells[col])}</span>"
            )
        parts.append("</div>")
    return Html("".join(parts))
