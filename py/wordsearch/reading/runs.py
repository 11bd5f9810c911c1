"""Group lines of one shape into blocks."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from itertools import pairwise

from ..limits import MAX_WORDS, check_cells, check_words
from ..steps import Steps
from . import trimming
from .block import FLATTEST, Block, Kind
from .lines import has_letters
from .paragraphs import paragraph_blocks
from .rows import Row, case, commonest, packed, spaced

_HOLES = re.compile("[.#·•■□█]")
_LONGEST_WORD = 45


def blocks(lines: Sequence[str]) -> Steps[list[Block]]:
    """Every run of lines that could be a grid. No line is in two tables."""
    found: list[Block] = []
    for rows in (yield from _stretches(lines, spaced, skip=())):
        width = commonest(len(row.cells) for row in rows)
        rows = [(len(r.cells) < width and spaced(r.number, r.line, width)) or r for r in rows]
        pieces = (trimming.without_labels(piece) for piece in _pieces(rows, "spaced"))
        found += (Block(piece, "spaced") for piece in pieces if piece)
        yield 0
    taken = {row.number for block in found if not block.is_stream for row in block.rows}
    for rows in (yield from _stretches(lines, packed, skip=taken)):
        for run in _even_runs(rows):
            pieces = (trimming.without_words(piece, lines) for piece in _pieces(run, "packed"))
            found += (Block(trimming.with_edge(p, lines), "packed") for p in pieces if p)
            yield 0
    better = list(paragraph_blocks(lines, found))
    taken = {row.number for block in better for row in block.rows}
    return better + [block for block in found if taken.isdisjoint((block.first, block.last))]


def _stretches(
    lines: Sequence[str], cut: Callable[[int, str], Row | None], skip: Container[int]
) -> Steps[list[list[Row]]]:
    """Rows with nothing between them but blank lines and rules."""
    stretches: list[list[Row]] = [[]]
    tally = _Tally()
    for number, line in enumerate(lines):
        filled = has_letters(line)
        row = cut(number, line) if number not in skip and (filled or _HOLES.search(line)) else None
        tally.add(number, len(row.cells) if row else 0)
        if row:
            stretches[-1].append(row)
        elif filled and stretches[-1]:
            stretches.append([])
        if len(line) > _LONGEST_WORD or number % 100 == 0:
            yield number / len(lines)
    return [rows for rows in stretches if rows]


class _Tally:
    """Refuses a huge grid or word list long before its end, from the width of each line."""

    def __init__(self) -> None:
        self._cells = self._height = self._width = self._words = 0

    def add(self, number: int, width: int) -> None:
        wordlike = 0 < width <= _LONGEST_WORD and width != self._width
        if wordlike or not width:
            self._cells = self._height = 0
        if width:
            self._cells, self._height, self._width = self._cells + width, self._height + 1, width
        self._words += wordlike
        check_words(self._words - 1000)  # less the titles, and the first row of each grid
        if width > _LONGEST_WORD or self._height > MAX_WORDS:  # so it is no word list
            labels = 2 * self._height + 2 * width
            check_cells(self._cells - labels, number + 1 - self._height)


def _even_runs(rows: list[Row]) -> Iterator[list[Row]]:
    """Runs of one width. A row between two of that width belongs even if it lost a letter."""
    run = rows[:1]
    for at, row in enumerate(rows[1:], 1):
        width = len(run[0].cells)
        resumes = case(row) == case(run[0]) and any(
            len(after.cells) == width and after.number - row.number == row.number - run[-1].number
            for after in rows[at + 1 : at + 2]
        )
        if abs(len(row.cells) - width) > (2 if resumes else 0):
            yield run
            run = []
        run.append(row)
    yield run


def _pieces(rows: list[Row], kind: Kind) -> list[list[Row]]:
    """The rows cut where the gap between them widens, unless that would cut one grid in two."""
    gaps = [b.number - a.number for a, b in pairwise(rows)] or [1]
    gap = commonest(gaps) if len(gaps) > 4 else min(gaps)
    cuts = [at for at, between in enumerate(gaps, 1) if between > gap]
    first, *rest = (rows[start:end] for start, end in pairwise([0, *cuts, len(rows)]))
    pieces = [first]
    for piece in rest:
        width = commonest(len(row.cells) for row in piece)
        above, below = len(pieces[-1]), len(piece)
        two_grids = min(above, below) >= max(2, FLATTEST * width) or above == below > 2
        apart = width != len(pieces[-1][-1].cells) or (two_grids and len(rows) != width)
        if apart or (kind == "packed" and _may_be_words(pieces[-1], piece)):
            pieces.append(piece)
        else:
            pieces[-1] += piece
    return pieces


def _may_be_words(above: list[Row], below: list[Row]) -> bool:
    """Whether one of two packed pieces may be a title, or words as long as the other's rows."""
    width, (smaller, larger) = len(below[0].cells), sorted((above, below), key=len)
    lone = len(smaller) == 1 and len(larger) != width - 1
    shared = above[-1].has_margin or below[0].has_margin
    return (
        lone
        or shared
        or width < 6
        or width == len(larger)
        or Block(larger, "packed").holds(smaller)
    )
