"""Change one cell of a grid in the text that it was read from."""

from ..grid import HOLE, Cell
from .result import Reading


def corrected(text: str, reading: Reading, puzzle: int, cell: Cell, letter: str) -> str:
    """`text`, which `reading` came from, with `letter` in that cell of that puzzle's grid."""
    rows = reading.puzzles[puzzle].grid.rows
    spans = iter(reading.spans[puzzle])
    number, at, end = next(spans)
    old = ""
    for row in (*rows[: cell[0]], rows[cell[0]][: cell[1] + 1]):
        for letter_here in row:
            if letter_here != HOLE:  # walk through the text, a letter at a time
                at, old = at + len(old), letter_here
                while (at := reading.lines[number].find(old, at, end)) < 0:
                    number, at, end = next(spans)
    lines, line = text.splitlines(keepends=True), reading.lines[number]
    line_end = lines[number][len(lines[number].splitlines()[0]) :]
    lines[number] = line[:at] + letter + line[at + len(old) :] + line_end
    return "".join(lines)
