"""Reasons to think that a picture's grid was not read whole, each with the way on."""

from itertools import product

from ..language.letters import plain
from ..puzzle.grid import EDGES, HOLE, UNKNOWN, Grid
from ..puzzle.item import Item
from ..puzzle.scan import FEW_LISTED, UNITS, Scan
from ..rendering.phrases import each_of
from ..steps import Steps
from ..translation import later, tr, trn
from .solution import Solution
from .suggestion import other_paths

_ROOM = 1.2  # cells between the last and the frame, in which one more would show
_SLANT = 0.4  # cells by which the two ends of an edge differ in their room
_SHOWN = 4  # letters of a word that are enough to say where the rest would be
_MOST_TRIED = 200  # missing words
_EDGES = {
    # Translators: this and the next three fill "The grid may be cut off at {edges}."
    "top": later("the top"),
    "bottom": later("the bottom"),
    "left": later("the left"),
    "right": later("the right"),
}


def warnings(solution: Solution, item: Item) -> Steps[list[str]]:
    if not item.scan:
        return []
    (grid, words), scan, said = solution.puzzle, item.scan.sure_of(item.letters), []
    missing = [plain(word.text) for word in solution.missing]
    if 2 * len(missing) > len(words) and (yield from other_paths(solution)):
        missing = []
    if scan.fits(grid) and (edges := _cut_off(scan, grid, len(words), missing, not item.page)):
        said.append(
            # Translators: {edges} is "the top", or "the top and the left".
            tr(
                "The grid may be cut off at {edges}. "
                "Take the picture again with all of it in the frame.",
                edges=each_of(tr(_EDGES[edge]) for edge in edges),
            )
        )
    unseen = [(r, c) for r, c in scan.doubtful if (r, c) in grid and grid.rows[r][c] == UNKNOWN]
    if unseen:
        count = trn(
            "{n} cell could not be seen, and may be any letter.",
            "{n} cells could not be seen, and may be any letter.",
            len(unseen),
        )
        advice = tr(
            "Type in what is missing, or take the picture again with no thumb or glare on the grid."
        )
        said.append(f"{count} {advice}")
    if scan.is_close and (missing or not words):
        said.append(
            # Translators: {rows} is "12 rows" and {columns} is "15 columns", in the nominative.
            tr(
                "The edge of the grid was hard to make out. "
                "Check that it has {rows} and {columns}.",
                rows=trn("{n} row", "{n} rows", grid.height),
                columns=trn("{n} column", "{n} columns", grid.width),
            )
        )
    if not said and len(words) >= FEW_LISTED and 2 * len(missing) > len(words):
        said.append(
            tr(
                "Most of the listed words are not in the grid as it was read. "
                "Check that it is whole, and that the list is its own."
            )
        )
    return said


def _cut_off(scan: Scan, grid: Grid, listed: int, missing: list[str], is_photo: bool) -> list[str]:
    """The edges where there is no room for another line, and a sign that there was one."""
    rooms = {step: _rooms(scan, grid, edge) for edge, step in EDGES.items()}
    is_complete, shown, likely = listed >= FEW_LISTED and not missing, [], []
    for edge, (down, across) in EDGES.items():
        cells, room = grid.edge(edge), min(rooms[down, across])
        if room >= _ROOM:
            continue
        torn = sum(
            (r, c) in scan.doubtful or (r + down, c + across) in scan.beyond for r, c in cells
        )
        is_torn = 4 * torn > len(cells) and (not is_complete or room < _ROOM / 3)
        if is_torn or any(_runs_off(word, grid, edge) for word in missing[:_MOST_TRIED]):
            shown.append(edge)
        # A crop is straight and even. A photo that lost part of the grid is seldom either.
        is_slanted = max(rooms[down, across]) - room > _SLANT and room < (
            _ROOM / 2 if is_complete else 1
        )
        is_short = grid.height < grid.width if down else grid.width < grid.height
        is_narrow = not is_complete and (is_short or (across and listed < FEW_LISTED))
        is_lopsided = min(rooms[-down, -across]) > 2 * _ROOM
        if 4 * len(missing) > listed >= FEW_LISTED or (is_lopsided and (is_slanted or is_narrow)):
            likely.append(edge)
    return shown or (likely if is_photo else [])


def _rooms(scan: Scan, grid: Grid, edge: str) -> list[float]:
    """How many cells lie between the frame and the middle of each cell along an edge."""
    rooms, (down, across) = [], EDGES[edge]
    for row, col in grid.edge(edge):
        (x, y, _), (inner_x, inner_y, _) = (
            scan.spots[row][col],
            scan.spots[row - down][col - across],
        )
        pitch = abs(complex(x - inner_x, y - inner_y)) or 1
        far = {"top": y, "bottom": scan.height - y, "left": x, "right": UNITS - x}[edge]
        rooms.append(far / pitch)
    return rooms


def _runs_off(word: str, grid: Grid, edge: str) -> bool:
    """Whether the start or the end of a word lies in the grid, and leads over an edge."""
    down, across = EDGES[edge]
    for (row, col), slant in product(grid.edge(edge), (-1, 0, 1)):
        step = (-down, slant) if down else (slant, -across)
        cells = ((row + n * step[0], col + n * step[1]) for n in range(len(word) - 1))
        inwards = "".join(plain(grid.rows[r][c]) if (r, c) in grid else HOLE for r, c in cells)
        for length in range(min(_SHOWN, max(len(word) - 1, _SHOWN - 1)), len(word)):
            if inwards[:length] in (word[-length:], word[:length][::-1]):
                return True
    return False
