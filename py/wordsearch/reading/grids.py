"""Make grids of the chosen blocks, with what the user has overruled."""

from collections.abc import Sequence
from math import isqrt

from ..grid import Grid
from ..limits import PuzzleError
from ..steps import Steps
from ..wording import plural
from . import layout
from .block import Block
from .choosing import chosen_blocks
from .lines import has_letters
from .result import Choices, Placed
from .rows import Row, packed, shaped, spaced
from .trimming import announced


class WidthNeededError(PuzzleError):
    """The grid has lost its line breaks, and nothing says how wide it was."""


def grids(lines: Sequence[str], choices: Choices) -> Steps[list[Placed]]:
    """The grids in `lines`, from top to bottom."""
    stand_ins = {"ignored": "", "words": "Words:"}
    lines = [stand_ins.get(choices.roles.get(n, ""), line) for n, line in enumerate(lines)]
    chosen = yield from chosen_blocks(lines)
    if forced := {number for number, role in choices.roles.items() if role == "grid"}:
        chosen = _with_lines(chosen, forced, lines)
    if not chosen:
        raise PuzzleError("There is no grid here: a grid is two or more rows of equal length.")
    placed = []
    for block in chosen:
        if choices.width or block.is_stream:
            grid = _reflowed(block, choices.width, lines)
        elif any(row.number in forced for row in block.rows):
            grid = block.grid
        else:
            shape = block.kind != "packed" and layout.positioned(block.rows)
            grid = layout.without_rules(shape or layout.even(block.rows))
        placed.append(Placed(grid, [(r.number, r.offsets[0], r.end) for r in block.rows]))
        yield len(placed) / len(chosen)
    return placed


def _reflowed(block: Block, width: int | None, lines: Sequence[str]) -> Grid:
    has = f"The grid at line {block.first + 1} has {plural(block.size, 'letter')}"
    if not width:
        header = announced(lines, block.first)
        if block.kind == "shaped":
            width = len(lines[block.first].split()[0])
        elif len(header) == 2 and header[0] * header[1] == block.size:
            width = header[1]
        elif (width := isqrt(block.size)) ** 2 != block.size:
            raise WidthNeededError(f"{has} but has lost its rows: give its width.", block.first)
    if block.size % width:
        raise WidthNeededError(f"{has}, which do not fill rows of width {width}.", block.first)
    return layout.reflowed(block.rows, width)


def _with_lines(chosen: list[Block], forced: set[int], lines: Sequence[str]) -> list[Block]:
    """The blocks again, with each `forced` line as a row of whichever grid it touches."""
    owners = {row.number: (block, row) for block in chosen for row in block.rows}
    groups: list[list[Row]] = [[]]
    for number, line in enumerate(lines):
        if number in owners:
            groups[-1].append(owners[number][1])
        elif number in forced:
            if not (row := spaced(number, line) or packed(number, line) or shaped(number, line)):
                raise PuzzleError(f"Line {number + 1} cannot be a row of a grid.", number)
            groups[-1].append(row)
        elif has_letters(line):
            groups.append([])
    result = []
    for rows in groups:
        inside = list(dict.fromkeys(owners[r.number][0] for r in rows if r.number in owners))
        touched = any(row.number in forced for row in rows)
        result += [Block(rows, inside[0].kind if inside else "spaced")] if touched else inside
    return result
