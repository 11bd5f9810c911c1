"""A window of the grid as HTML text, with row and column numbers."""

from collections.abc import Mapping, Sequence

from ..puzzle.grid import HOLE, Cell, Grid
from .outlines import Window, is_long
from .tags import Html, escape


def cell_id(cell: Cell) -> str:
    return f"cell-{cell[0]}-{cell[1]}"


def letters(
    grid: Grid, window: Window, styles: Mapping[Cell, str], words: Mapping[Cell, Sequence[str]] = {}
) -> Html:
    """ARIA rows and cells. Some have CSS classes, and `words` for a screen reader to say."""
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
            parts.append(f'<span role="gridcell" id="cell-{row}-{col}" aria-colindex="{col + 1}"')
            if through := words.get((row, col)):
                parts.append(f' aria-label="{escape(", ".join([cells[col], *through]))}"')
            if style:
                parts.append(f' class="{style}"')
            parts.append(f">{escape(cells[col])}</span>")
        parts.append("</div>")
    return Html("".join(parts))
