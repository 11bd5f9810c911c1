"""Going through the letters of a picture that may be misread."""

from ...puzzle.grid import Cell
from ...translation import tr
from ..state import State
from .corrections import in_view, put
from .look import choose, look, say


def left(state: State) -> list[Cell]:
    """Those still to be looked at after the chosen cell, in order."""
    if not state.scan or not (item := in_view(state)):
        return []
    cells = state.scan.doubtful - item.letters.keys() - {state.look.cell}
    return sorted(cells, key=lambda cell: (cell < (state.look.cell or cell), cell))


def begin(state: State) -> State:
    cells = left(choose(state, None))
    return look(state, cell=cells[0], checks_letters=True) if cells else state


def go_on(state: State) -> State:
    """Take the chosen letter as right, and go to the next."""
    if not (cell := state.look.cell) or not (item := in_view(state)):
        return state
    cells = left(state)
    if cell not in item.letters:
        state = put(state, cell, item.puzzle.grid.rows[cell[0]][cell[1]])
    if cells:
        return look(state, cell=cells[0], checks_letters=True)
    return say(choose(state, None), tr("Every doubtful letter is checked."))
