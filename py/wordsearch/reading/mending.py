"""Keep a grid whole across a damaged row, so that the row is put right or named.

A row with a stray space, or none at all, would otherwise cut the grid in two.
"""

import re
from collections.abc import Callable, Sequence
from itertools import count, islice, takewhile

from .block import FLATTEST, Block
from .lines import has_letters, line_at
from .rows import Row, case, commonest, every_letter, packed, spaced

_MOST_DAMAGED = 2  # lines in a row
_NARROWEST = 6  # below this, words are too often as wide as the grid


def mended(block: Block, lines: Sequence[str]) -> Block:
    width = commonest(len(row.cells) for row in block.rows)
    whole = [row for row in block.rows if len(row.cells) == width and isinstance(row.cells, str)]
    if block.kind == "shaped" or width < _NARROWEST or 3 * len(whole) < 2 * max(2, block.height):
        return block
    rows = [_respaced(row, whole[0]) if len(row.cells) < width else row for row in block.rows]
    if any(len(row.cells) != width for row in rows):
        return block
    gap = rows[1].number - rows[0].number
    for step in -gap, gap:
        while len(rows) != width and (more := _continuation(Block(rows, block.kind), step, lines)):
            rows = sorted(rows + more)
        if len(rows) == width - 1:
            rows = sorted(rows + _edge(Block(rows, block.kind), step, lines))
    return block if rows == block.rows else Block(rows, "packed")


def _respaced(row: Row, model: Row) -> Row:
    """All the letters of a line that has lost spaces, unless it has words beside its cells."""
    return every_letter(row.number, row.line) if len(row.line.rstrip()) <= model.end + 1 else row


def _continuation(block: Block, step: int, lines: Sequence[str]) -> list[Row]:
    """Damaged lines next to the block, and the sound rows beyond them."""
    cut, edge = _cut(block), block.rows[-1 if step > 0 else 0]

    def sound(number: int) -> Row | None:
        row = has_letters(line := line_at(lines, number)) and cut(number, line)
        return row if row and len(row.cells) == block.width and case(row) == case(edge) else None

    numbers = takewhile(lambda n: has_letters(line_at(lines, n)), count(edge.number + step, step))
    broken = list(islice(takewhile(lambda n: not sound(n), numbers), _MOST_DAMAGED + 1))
    if not 0 < len(broken) <= _MOST_DAMAGED:
        return []
    damaged = [every_letter(number, lines[number]) for number in broken]
    beyond = list(filter(None, takewhile(bool, map(sound, count(broken[-1] + step, step)))))
    rows = damaged + beyond
    square = abs(Block([*block.rows, *rows], block.kind).size - block.width**2) < block.width / 2
    plain = beyond[1:] or (beyond and square)
    two_grids = min(block.height, len(beyond)) >= FLATTEST * block.width
    alike = all(case(row) == case(edge) for row in damaged)
    return rows if plain and alike and not two_grids and not block.holds(rows) else []


def _edge(block: Block, step: int, lines: Sequence[str]) -> list[Row]:
    """A damaged first or last row. With no rows beyond it, it must have just the right letters."""
    edge = block.rows[-1 if step > 0 else 0]
    row = every_letter(edge.number + step, line_at(lines, edge.number + step))
    fits = len(row.cells) == block.width and case(row) == case(edge)
    cuts = (cut(row.number, row.line) for cut in (spaced, _cut(block)))
    trimmed = any(cut and len(cut.cells) == block.width for cut in cuts)  # such as column labels
    return [row] if fits and not trimmed and not _is_list(row, block) else []


def _cut(block: Block) -> Callable[[int, str], Row | None]:
    return spaced if block.kind == "spaced" else packed


def _is_list(row: Row, block: Block) -> bool:
    """Whether the line is a phrase to find, or several words."""
    words = [every_letter(row.number, word) for word in re.findall(r"\w{4,}", row.line)]
    return block.holds([row]) or block.holds(words)
