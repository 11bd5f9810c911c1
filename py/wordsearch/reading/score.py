"""Weigh a proposal: its rows, its outline, and the words round it that are in it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import log
from typing import NamedTuple

from ..language.headings import HEADING, LIST_HEADING, PAGE, is_series, says
from ..language.letters import has_letters, plain
from ..language.wordiness import wordiness
from ..limits import PuzzleError
from ..puzzle import Role
from ..puzzle.grid import EDGES, HOLE, Grid
from ..search import present
from ..steps import Steps
from . import weights
from .proposals import Block, commonest
from .rows import KINDS, Row

_WORD = re.compile(r"(?<![am])[am]{2,30}(?![am])")
_USUAL_WORD = 6  # letters
_PLAIN_WORD, _FILLER = 0.6, 0.25  # wordiness for each letter: of a title, and by chance
_NAME = 0.2  # and of a list of names
_FORCED = 1000


class Scored(NamedTuple):
    score: float
    block: Block
    grid: Grid
    found: Mapping[str, float]
    """The words nearby that are in it, and what each adds to the score."""
    words: set[str]
    """The words that its own rows would be."""
    lines: range
    columns: range

    def meets(self, other: "Scored") -> bool:
        return _overlap(self.lines, other.lines) and _overlap(self.columns, other.columns)

    @property
    def numeric(self) -> bool:
        return commonest(row.case for row in self.block.rows[:9]) == "0"


def _overlap(a: range, b: range) -> bool:
    return a.start < b.stop and b.start < a.stop


def surprise(word: str, grid: Grid) -> float:
    """The log-odds against finding `word` in the grid by chance."""
    each = log(10 if word.isdigit() else 26 if word < "\u3000" else 200)
    return max(len(word) * each - log(4 * len(grid.flat)), 0)


def announced(lines: Sequence[str], first: int) -> list[int]:
    """The numbers that stand just above a line, such as those of `15 x 20`."""
    above = " ".join(line[:80] for line in lines[max(first - 3, 0) : first])
    return [int(number) for number in re.findall(r"(?<!\d)\d{1,7}(?!\d)", above)][-2:]


class Scorer:
    def __init__(
        self, lines: Sequence[str], roles: Mapping[int, Role], given: Iterable[str]
    ) -> None:
        self._lines, self._roles = lines, roles
        self._words = cache(lambda number: list(_words(lines[number])))
        self._forms = cache(lambda number: {word for _, word in self._words(number)})
        self._size = cache(lambda n: lines[n].translate(KINDS).count(",") or len(lines[n]))
        self._is_series = cache(lambda number: is_series(lines[number]))
        self._given = {word for line in given for _, word in _words(line)}

    def of_rows(self, block: Block) -> float:
        """How well the lines do as rows, each beside the others."""
        rows, damaged, pitch = block.rows, {row.number for row in block.damaged}, block.pitch
        spaced, case = commonest(row.spaced for row in rows), commonest(row.case for row in rows)
        left = commonest(row.columns[0] for row in rows)
        whole = commonest(HOLE not in row.cells for row in rows)
        wordy, padded = self._is_wordy(block), damaged and self._is_padded(rows)
        repeats = Counter(row.cells for row in rows if row.is_word)
        score = -weights.BESIDE * sum(map(self._is_amid_words, rows)) / len(rows)
        for row in rows:
            at_edge = row is rows[0] or row is rows[-1]
            score += (_FORCED if row.number in self._roles else 0) - weights.REPAIR * row.repairs
            if self._is_series(row.number):
                score -= weights.UNLIKE_ROW
                continue
            score += row.gain
            unlike = [
                row.spaced != spaced and row.letters > 1,
                row.case and case and row.case != case,
                whole and 2 * row.letters < len(row.cells),
                row.number in damaged and row.columns[0] != left,
                row.number in damaged and padded,
                row.is_word and repeats[row.cells] > 1,
            ]
            score -= weights.UNLIKE_ROW * sum(map(bool, unlike))
            if row.number in damaged:
                score -= weights.DAMAGED * (abs(len(row.cells) - block.width) if at_edge else 1)
            elif row.is_word and (row.repairs or (at_edge and self._touches_text(row, block))):
                score += weights.ROW / 2 * (not wordy and not row.repairs)
            elif row.letters and block.layout != "unwrapped" and not wordy:
                score += _fit(row)
        breaks = ((a, b) for a, b in pairwise(rows) if b.number - a.number != pitch)
        return score - weights.GAP * sum(self._break(a, b, block) for a, b in breaks)

    def _is_wordy(self, block: Block) -> bool:
        """Amid a list, it is enough that the rows read as words on the whole, as names do."""
        rows, first, last = block.rows, block.rows[0].number, block.rows[-1].number
        if block.is_wordy or any(row.spaced for row in rows) or not block.is_unbroken:
            return block.is_wordy
        beside = [*self._lines[max(first - 1, 0) : first], *self._lines[last + 1 : last + 2]]
        is_amid = any(beside) and all(line.isalpha() for line in beside if line)
        return is_amid and sum(r.wordiness for r in rows) > _NAME * sum(r.letters for r in rows)

    def _is_padded(self, rows: Sequence[Row]) -> bool:
        """Whether the lines are all as long, or have as many fields, so that none lost any."""
        return len({self._size(row.number) for row in rows[:50]}) == 1

    def _is_amid_words(self, row: Row) -> bool:
        for at, word in self._words(row.number):
            if not row.start <= at < row.end and len(word) != row.letters:
                return True
        return False

    def _own_words(self, block: Block) -> set[str]:
        return {w for r in block.rows for at, w in self._words(r.number) if r.start <= at < r.end}

    def _touches_text(self, row: Row, block: Block) -> bool:
        beyond = row.number + (1 if row is block.rows[-1] else -1)
        return 0 <= beyond < len(self._lines) and has_letters(self._lines[beyond])

    def _break(self, above: Row, below: Row, block: Block) -> float:
        """How strongly what lies between two rows says that they are of different grids."""
        between = " ".join(self._lines[above.number + 1 : below.number])
        empty_row = block.layout == "position" and between and not between.strip(" \t,;")
        if all(n in self._roles for n in range(above.number + 1, below.number)) and between:
            return 0
        if below.number - above.number == 2 and (empty_row or "-|" in between):
            return 0
        if PAGE.search(between):
            return 0.5
        return 1 + (has_letters(between) or (HOLE in above.cells) != (HOLE in below.cells))

    def of_outline(self, block: Block, grid: Grid) -> float:
        rows, height = block.rows, grid.height
        width = block.width if block.layout == "order" else grid.width
        sized = sorted(announced(self._lines, rows[0].number)) == sorted([height, width])
        score = weights.SIZED if sized else 0
        if not sized and height > 1:
            score += weights.SQUARE if width in (height, height - len(block.damaged)) else 0
            score -= weights.ASPECT * abs(log(height / width))
            if height == 2 and not all(row.spaced and not row.repairs for row in rows):
                score -= weights.THIN * max(log(len(self._lines) / (2 * height)), 0)
        if block.layout == "lattice":
            rim = [cell for edge in EDGES for cell in grid.edge(edge) if cell not in grid]
            score -= weights.OUTLINE if rim[2:] else 0
        elif not block.damaged:
            score -= weights.HOLE * (grid.flat.count(HOLE) - height)
        columns = range(grid.width) if HOLE in grid.rows[0] else ()
        empty = (c for c in columns if all(row[c] == HOLE for row in grid.rows))
        if (gutter := next(empty, None)) is not None:
            score -= weights.GUTTER * sum(HOLE not in row[gutter - 1 : gutter] for row in grid.rows)
        if block.layout == "position" and not self._is_padded(rows):
            lefts, rights = ({row.columns[end] for row in rows} for end in (0, -1))
            ragged = len(lefts) < min(len(rights), 3)  # a list shifts once, from 9. to 10.
            score -= weights.SHAPE + (weights.RAGGED * height if ragged else 0)
        return score - weights.UNWRAPPED * (block.layout == "unwrapped")

    def of_words(self, block: Block, grid: Grid) -> Steps[dict[str, float]]:
        """The words round a block that are in its grid, each with the surprise of that."""
        first, last = block.rows[0].number, block.rows[-1].number
        spans = {row.number: range(row.start, row.end) for row in block.rows}
        near = range(max(first - weights.NEARBY, 0), min(last + weights.NEARBY, len(self._lines)))
        words = self._given.union(*(self._forms(n) for n in near if n not in spans))
        words.update(w for n, span in spans.items() for at, w in self._words(n) if at not in span)
        found = yield from present(grid, words)
        # It is no surprise that text has its own words, or that a row recurs in another grid.
        wordy, damaged = self._is_wordy(block), block.damaged
        if block.layout != "order":
            found -= self._own_words(block)
        for row in block.rows[: weights.NEARBY] if found else ():
            text = plain("".join(row.cells))
            if row.repairs or row in damaged or (block.layout != "order" and row.is_word):
                found = {word for word in found if word not in text}
            if wordy and HOLE not in row.cells:
                found = {word for word in found if not text.startswith(word)}
            found -= {word for word in (text, text[::-1]) if word in found and wordiness(word) < 0}
        return {word: min(surprise(word, grid), weights.FOUND) for word in found}

    def scored(self, blocks: Iterable[Block]) -> Steps[list[Scored]]:
        """The blocks that could be grids, best first."""
        rough, scored = [], []
        for block in blocks:
            rough.append((self.of_rows(block), block))
            yield 0
        top = max((score for score, _ in rough), default=0)
        hopeless = min(top - 3 * weights.FOUND, 0)
        for score, block in rough:
            yield 0
            if score > hopeless:
                try:
                    grid = block.grid()
                except PuzzleError:  # too large, which matters only if it is the grid that is meant
                    if score >= top and block.is_unbroken and not block.damaged:
                        raise
                    continue
                found = yield from self.of_words(block, grid)
                score += self.of_outline(block, grid) + sum(found.values())
                score -= _as_title(block, found)
                own = self._own_words(block)
                scored.append(Scored(score, block, grid, found, own, *block.extent))
        return sorted(scored, key=lambda one: -one.score)


def _fit(row: Row) -> float:
    """What a row gains by being as long as the others."""
    return weights.ROW * (1 if row.repairs else max(row.letters / _USUAL_WORD, 1))


def _as_title(block: Block, found: Mapping[str, float]) -> float:
    """What the first row loses by being plainly a word, and one that is not to be found."""
    top, *rest = block.rows
    if top.wordiness < _PLAIN_WORD * top.letters or not rest or rest[0].is_word:
        return 0
    if says(HEADING, text := plain("".join(top.cells))):
        return top.gain + _fit(top) + weights.UNLIKE_ROW
    if top.letters <= _USUAL_WORD or top.letters != block.width:
        return 0
    if any(found.values()) and not any(word in text for word in found if found[word]):
        return top.gain + min(top.wordiness - _FILLER * top.letters, _fit(top) + weights.LINE)
    return _fit(top) - weights.ROW if len(rest) == block.width and not top.spaced else 0


def _words(line: str) -> Iterator[tuple[int, str]]:
    for found in _WORD.finditer(line[:400].translate(KINDS)):
        if not says(LIST_HEADING, word := plain(line[found.start() : found.end()])):
            yield found.start(), word
