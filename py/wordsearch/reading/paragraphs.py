"""Packed grids with spaces in their lines, which only a whole paragraph can tell apart."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from . import trimming
from .block import Block
from .lines import has_letters
from .rows import Row, outer, packed, shaped

_SMALLEST_COLUMN = 6  # fewer or shorter words than this may have one length by chance


def paragraph_blocks(lines: Sequence[str], others: list[Block]) -> Iterator[Block]:
    """Shapes drawn with spaces, and rows that share their lines with words."""
    spaced = {row.number for b in others if b.kind == "spaced" and b.width > 1 for row in b.rows}

    def mostly_spaced(numbers: list[int]) -> bool:
        return 2 * len(spaced.intersection(numbers)) > len(numbers)

    for filled, group in groupby(range(len(lines)), lambda number: has_letters(lines[number])):
        numbers = list(group)
        if filled and numbers[1:] and not mostly_spaced(numbers) and _has_gaps(numbers, lines):
            rows = _shape(numbers, lines)
            shape = rows and not mostly_spaced([row.number for row in rows])
            if column := _column(numbers, lines, proven=bool(shape)):
                yield column
            elif shape:
                yield Block(rows, "shaped")


def _has_gaps(numbers: list[int], lines: Sequence[str]) -> bool:
    return any(" " in line or "\t" in line for line in (lines[n].rstrip() for n in numbers))


def _shape(numbers: list[int], lines: Sequence[str]) -> list[Row]:
    """The rows, if their indents or inner spaces draw a shape."""
    rows = [row for number in numbers if (row := shaped(number, lines[number]))]
    letters = "".join(row.letters for row in rows)
    if len(rows) < len(numbers) or (re.search(r"\d", letters) and not letters.isdigit()):
        return []
    rows = trimming.without_last_words(rows)
    left, ends = min(row.offsets[0] for row in rows), [row.offsets[-1] for row in rows]
    indented = sum(row.offsets[0] > left for row in rows) >= min(2, len(rows) - 1)
    gaps = any(row.offsets[-1] - row.offsets[0] >= len(row.cells) for row in rows)
    return rows if indented or (gaps and 2 * ends.count(max(ends)) > len(rows)) else []


def _column(numbers: list[int], lines: Sequence[str], proven: bool) -> Block | None:
    """First or last tokens of one width. If `proven`, the tokens opposite must be words in it."""
    for last in False, True:
        tokens = (outer(number, lines[number], last) for number in numbers)
        for width, run in groupby(tokens, lambda row: len(row.cells) * row.letters.isalpha()):
            if min(width, len(rows := list(run))) >= _SMALLEST_COLUMN:
                shared = [row for row in rows if packed(row.number, row.line) != row]
                words = [outer(row.number, row.line, not last) for row in shared]
                if shared[1:] and (not proven or Block(rows, "packed").holds(words)):
                    return Block(rows, "packed")
    return None
