"""Offer grids generously: by the order of the cells, by their positions, and from a single line.

A proposer stacks up the lines that could belong together, and `_cuts` offers parts of the stack.
Nothing here decides: `score` does.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, groupby, islice, pairwise, takewhile
from math import isqrt
from typing import Literal, NamedTuple, TypeVar

from ..language.letters import plain
from ..limits import check_cells
from ..puzzle.grid import HOLE, Grid, compact
from ..search import present
from ..steps import finish
from . import weights
from .rows import Row

H = TypeVar("H", bound=Hashable)
Offers = Mapping[int, Sequence[Row]]
"""The rows that each line could be, in the order of the lines."""

_TRIED = 600  # about how many rows are weighed in trimming one end of a stack
_DEEPEST = 20  # the most rows that are trimmed from it
_APART = 200  # the most columns between a row of a shape and the next
_TALL, _REGROWN = 100, 2  # rows of a stack, and how often one so tall is grown through a row


def commonest(values: Iterable[H]) -> H:
    counts = Counter(values)
    return max(counts, key=counts.__getitem__)


class Block(NamedTuple):
    """Some rows, offered as a grid."""

    rows: Sequence[Row]
    layout: Literal["order", "position", "unwrapped", "lattice"]
    width: int
    """How many cells a row should have, or how far apart the columns are by position."""

    @property
    def pitch(self) -> int:
        """How many lines a row takes."""
        gaps = sorted(b.number - a.number for a, b in pairwise(self.rows))
        return commonest(gaps) if gaps else 1

    @property
    def extent(self) -> tuple[range, range]:
        """Its lines and its columns."""
        left, right = min(r.columns[0] for r in self.rows), max(r.columns[-1] for r in self.rows)
        return range(self.rows[0].number, self.rows[-1].number + 1), range(left, right + 1)

    @property
    def damaged(self) -> list[Row]:
        width = self.width
        return [r for r in self.rows if len(r.cells) != width] if self.layout == "order" else []

    @property
    def is_wordy(self) -> bool:
        """Whether it reads as a list whose words happen to be of one length."""
        if any(row.spaced for row in self.rows):
            return False
        uneven = self.layout == "position" or self.damaged
        mostly = uneven and 4 * sum(not row.is_word for row in self.rows) < len(self.rows)
        return bool(mostly) or all(row.wordiness > 0 for row in self.rows)

    @property
    def is_unbroken(self) -> bool:
        return self.rows[-1].number - self.rows[0].number == self.pitch * (len(self.rows) - 1)

    def grid(self) -> Grid:
        rows, first = [row.cells for row in self.rows], self.rows[0].number
        if self.layout == "position":
            return self._positioned()
        if self.layout == "unwrapped":
            check_cells(sum(map(len, rows)), first)
            cells = compact(list(chain.from_iterable(rows)))
            rows = [cells[at : at + self.width] for at in range(0, len(cells), self.width)]
        width = max(map(len, rows))
        check_cells(width * len(rows), first)
        return Grid(
            row if len(row) == width else [*row, *HOLE * (width - len(row))] for row in rows
        )

    def _positioned(self) -> Grid:
        left, top, pitch = min(row.columns[0] for row in self.rows), self.rows[0].number, self.pitch
        width = (max(row.columns[-1] for row in self.rows) - left) // self.width + 1
        check_cells(width * ((self.rows[-1].number - top) // pitch + 1), top)
        cells: list[list[str]] = []
        for row in self.rows:
            cells += (
                [HOLE] * width for _ in range(max((row.number - top) // pitch + 1 - len(cells), 1))
            )
            for column, cell in zip(row.columns, row.cells, strict=True):
                cells[-1][(column - left) // self.width] = cell
        return Grid(cells)


def by_order(offers: Offers, forced: set[int]) -> Iterator[Block]:
    """Rectangles: rows of one length, one under another, with any damaged rows among them."""
    numbers, used, worn = list(offers), set(), Counter[object]()

    def fitting(seed: Row, at: int) -> Row | None:
        rows = [row for row in offers[numbers[at]] if len(row.cells) == len(seed.cells)]
        if len(offers[numbers[at]]) == 1:
            return rows[0] if rows else None
        if numbers[at] not in forced:
            rows = [row for row in rows if _overlap(row, seed)]
        return min(rows, key=lambda row: (row.repairs, -row.gain), default=None)

    def grown(seed: Row, places: Iterable[int]) -> Iterator[Row]:
        strays = 0
        for at in places:
            if row := fitting(seed, at):
                if _look(row) == _look(seed) and row.repairs >= seed.repairs:
                    used.add(_place(row))
                strays = 0
            elif numbers[at] not in forced and (strays := strays + 1) > weights.STRAYS:
                return
            elif alike := [r for r in offers[numbers[at]] if r.number in forced or _alike(r, seed)]:
                row = min(alike, key=lambda row: abs(len(row.cells) - len(seed.cells)))
            if row:
                yield row

    for at, number in enumerate(numbers):
        for seed in offers[number]:
            after = range(at + 1, len(numbers))
            followed = (fitting(seed, n) for n in after[: weights.STRAYS])
            if _place(seed) not in used and (number in forced or any(followed)):
                if worn[_place(fitting(seed, at) or seed), _look(seed)] >= _REGROWN:
                    continue
                above = list(grown(seed, reversed(range(at))))
                stack = [*reversed(above), seed, *grown(seed, after)]
                if len(stack) > _TALL:
                    worn.update((_place(row), _look(seed)) for row in stack)
                yield from _cuts(Block(stack, "order", len(seed.cells)))


def _place(row: Row) -> tuple[int, int, int]:
    return row.number, row.start, len(row.cells)


def _overlap(row: Row, seed: Row) -> bool:
    in_line = row.columns[0] <= seed.columns[-1] and seed.columns[0] <= row.columns[-1]
    return in_line or row.start == seed.start


def _look(row: Row) -> tuple[bool, str]:
    return row.spaced, row.case


def _alike(row: Row, seed: Row) -> bool:
    return _look(row) == _look(seed) and not row.repairs and _overlap(row, seed)


def by_position(offers: Offers) -> Iterator[Block]:
    """Shapes: each letter in the column where it stands, spaced out or packed."""
    for spaced in True, False:
        longest = (_longest(rows, spaced) if rows else None for rows in offers.values())
        for rows in filter(_is_shape, _together(longest)):
            steps = [b - a for row in rows for a, b in pairwise(row.columns[:4]) if b > a]
            step = commonest(steps) if spaced and steps else 1
            for phase, stack in groupby(rows, partial(_phase, step=step)):
                blocks = _cuts(Block(list(stack), "position", step)) if phase is not None else ()
                yield from (
                    block for block in blocks if _is_shape(block.rows) and not block.is_wordy
                )


def _together(rows: Iterable[Row | None]) -> Iterator[list[Row]]:
    """The runs of rows, each of which stands under or near the one before."""
    run: list[Row] = []
    for row in rows:
        if run and (not row or _distance(row, run[-1]) > _APART):
            yield run
            run = []
        if row:
            run.append(row)
    if run:
        yield run


def _distance(row: Row, other: Row) -> int:
    return max(row.columns[0] - other.columns[-1], other.columns[0] - row.columns[-1])


def _longest(rows: Sequence[Row], spaced: bool) -> Row | None:
    """The most letters of a line that are all spaced, or all packed. Its gaps are no fault."""
    lone = len(rows) == 1 == len(rows[0].cells)
    fit = (row for row in rows if HOLE not in row.cells and (lone or row.spaced == spaced))
    row = max(fit, key=lambda row: len(row.cells), default=None)
    return row._replace(repairs=0) if row and row.repairs and not row.is_word else row


def _is_shape(rows: Sequence[Row]) -> bool:
    """Whether the rows differ in outline. Packed ones that only end unevenly are words."""
    gappy = any(
        not row.spaced and row.columns[-1] - row.columns[0] >= len(row.cells) for row in rows
    )
    outlines = {(r.columns[0], r.spaced and r.columns[-1], r.spaced and len(r.cells)) for r in rows}
    is_a_column = 2 * sum(len(row.cells) == 1 for row in rows) > len(rows)
    return (gappy or len(outlines) > 1) and not is_a_column


def _phase(row: Row, step: int) -> int | None:
    """Where the row's letters stand between multiples of `step`, if they agree."""
    columns = row.columns[:2] if isinstance(row.columns, range) else row.columns
    phases = {column % step for column in columns}
    return phases.pop() if len(phases) == 1 and len(set(columns)) == len(columns) else None


def unwrapped(block: Block, width: int | None) -> Block:
    """The same cells in rows of `width`, or as a square, or failing that as one row."""
    size = sum(len(row.cells) for row in block.rows)
    return Block(
        block.rows, "unwrapped", width or (isqrt(size) if isqrt(size) ** 2 == size else size)
    )


def _cuts(stack: Block) -> Iterator[Block]:
    """The stack from any paragraph to one soon after, with or without the weak rows at each end."""
    rows = stack.rows
    gaps = [b.number - a.number for a, b in pairwise(rows)]
    breaks = [at + 1 for at, gap in enumerate(gaps) if gap > min(gaps[max(at - 1, 0) : at + 2])]
    parts = [range(*ends) for ends in pairwise([0, *breaks, len(rows)])]

    def reach(part: range) -> list[int]:
        """The places where a grid could end: the outermost, and the likeliest further in."""
        weak = list(takewhile(lambda at: _is_weak(stack, at, part), part[:_DEEPEST]))
        inner = sorted(
            part[1 : len(weak) + 1],
            key=lambda at: (len(rows[at].cells) != stack.width, rows[at].is_word),
        )
        return [part[0], *inner[: _TRIED // len(rows) + 1]]

    ends: list[list[int]] = []
    for at, part in enumerate(parts):
        ends += (reach(later[::-1]) for later in parts[len(ends) : at + weights.PARTS])
        for first in reach(part):
            for last in chain.from_iterable(ends[at:]):
                if last > first:
                    yield stack._replace(rows=rows[first : last + 1])


def _is_weak(stack: Block, at: int, part: range) -> bool:
    """Whether the row could be something else: a title, a damaged row, or a word to find."""
    row, others = stack.rows[at], [stack.rows[n] for n in islice(part, 60) if n != at]
    if row.gain <= weights.TITLE or row.repairs or not others:
        return True
    if len(row.cells) != stack.width and stack.layout == "order":
        return True
    if _look(row) != _look(others[len(others) // 2]):
        return True
    word = plain("".join(row.cells)) if not row.spaced and len(row.cells) < 20 else ""
    return bool(word and finish(present(stack._replace(rows=others).grid(), [word])))
