"""The grids in a text: propose, score, choose, and set aside those that are no puzzle."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import chain, islice, takewhile
from math import isqrt, log
from typing import NamedTuple

from ..language.headings import KEY_HEADING, PAGE, says
from ..language.letters import has_letters, plain
from ..language.wordiness import wordiness
from ..limits import PuzzleError, check_words
from ..puzzle.grid import BOARD, HOLE, UNKNOWN, Grid
from ..search import Bits, ones
from ..steps import Steps, paced
from ..translation import tr, trn
from . import weights
from .choice import best, runner_up
from .passages import cut_short, passages_in, without_passages
from .proposals import Block, Offers, by_order, by_position, unwrapped
from .result import Choices, Doubt, Located
from .rows import KINDS, Row, case_of, rows_in
from .score import Scored, Scorer, announced

_SHORT = 5  # letters; a list of longer words is seldom all of one length
_BOARD_SIDES, _BOARD_TEXT = (4, 5, 6), 200  # in tiles, and in characters
_ASKED = 10  # grids of a text, which stand for the rest
_REACH = 40  # lines on each side of a row of holes, among which its like are sought


class WidthNeededError(PuzzleError):
    """The grid has lost its line breaks, and nothing says how wide it was."""


class Grids(NamedTuple):
    puzzles: list[Located]
    keys: list[Located]
    """Grids that only show the answer to another."""
    doubts: list[Doubt]


def grids_in(lines: Sequence[str], choices: Choices, given: Sequence[str]) -> Steps[Grids]:
    """`given` has the lines of a separate word list, which are evidence too."""
    board = None if any(choices) else _board(lines)
    if board and not board.spans[1:]:  # several lines could also be a grid and a word
        return Grids([board], [], [])
    forced = {number for number, role in choices.roles.items() if role == "grid"}
    offers = {}
    in_passage, far = yield from passages_in(lines, forced)
    check_words(sum(lines[number].isalpha() for number in far))
    for number, line in enumerate(lines):
        is_passed = number in far and number - _REACH in far  # a few lines end any stack
        if (role := choices.roles.get(number)) != "ignored" and not is_passed:
            is_text = role == "words" or number in far or PAGE.search(line, 0, 80)
            rows = []
            if not is_text:
                rows = yield from rows_in(number, (yield from without_passages(line)))
            if has_letters(line) or (rows := [row for row in rows if _is_empty_row(lines, row)]):
                offers[number] = rows
        yield 0
    scorer = Scorer(lines, choices.roles, given[:100])
    rectangles = (block for block in by_order(offers, forced) if block.width > 1)
    # The start of a long list is no shape, as the whole of it is none.
    shapes = offers | {n: [r for r in offers[n] if r.spaced] for n in cut_short(offers, far)}
    lost = yield from _lost_rows(offers, lines, choices)
    blocks = chain(rectangles, by_position(shapes), lost)
    scored = yield from scorer.scored(
        block for block in blocks if not in_passage.issuperset(row.number for row in block.rows)
    )
    chosen = yield from best(scored)
    if not chosen or (not forced and scored[0].score < _by_chance(chosen, lines)):
        if board:
            return Grids([board], [], [])
        raise PuzzleError(
            tr("There is no grid here, only words: it needs rows of letters too.")
            if sum(map(has_letters, lines[:50])) > 2
            else tr("There is no grid here: a grid is two or more rows of equal length.")
        )
    keys = [key for key in (yield from _keys(chosen, scored, lines)) if key.lines[0] not in forced]
    chosen = [one for one in chosen if not any(map(one.meets, keys))] if keys else chosen
    taken = {number for one in (*chosen, *keys) for number in one.lines} | choices.roles.keys()
    rivals = (runner_up(one, scored).items() for one in chosen[:_ASKED])
    doubts = [
        Doubt(n, "grid" if row else "words")
        for n, row in chain(*rivals)
        if n not in choices.roles and (n not in taken or not row)
    ]
    puzzles = yield from paced(
        _located(one, _checked(one, choices, forced), lines) for one in chosen
    )
    return Grids(puzzles, [_located(key, key.grid, lines) for key in keys], doubts)


def _board(lines: Sequence[str]) -> Located | None:
    """A game's square of tiles, alone in the text, in one run or in a run for each row."""
    numbers = list(islice((number for number, line in enumerate(lines) if line.strip()), BOARD))
    text = "\n".join(lines[number] for number in numbers)
    if len(text) > _BOARD_TEXT or not re.fullmatch(r"(?:[^\W\d_]|[\s/,|?])+", text):
        return None
    for tile in r"[\w?]", r"(?i)qu|[\w?]":
        for gap in r"\s*[/,|\n]\s*", r"\s+":
            runs = [re.findall(tile, run) for run in re.split(gap, text.strip())]
            tiles = list(chain.from_iterable(runs))
            side = isqrt(len(tiles))
            is_even = set(map(len, runs)) in ({1}, {side}) or text.strip().isalpha()
            if is_even and len(tiles) == side**2 and side in _BOARD_SIDES:
                grid = Grid(tiles[at : at + side] for at in range(0, len(tiles), side))
                return Located(grid, [(number, 0, len(lines[number])) for number in numbers])
    return None


def _by_chance(chosen: list[Scored], lines: Sequence[str]) -> float:
    """What a few words that line up may score, in so much other text."""
    letters = sum(line.translate(KINDS).count("a") for line in lines[: weights.NEARBY])
    letters = max(letters, min(_list_round(one, lines) for one in chosen[:_ASKED]))
    return weights.CHANCE * log(max(letters / sum(len(one.grid.flat) for one in chosen), 1))


def _list_round(one: Scored, lines: Sequence[str]) -> int:
    """The letters of a column of words like its rows, if it is a part of one."""
    start, stop, cases = one.lines.start, one.lines.stop, {row.case for row in one.block.rows}
    if not all(map(str.isalpha, lines[start:stop])):
        return 0
    column = (takewhile(str.isalpha, side) for side in (reversed(lines[:start]), lines[stop:]))
    return sum(len(line) for line in chain(*column) if case_of(line) in cases)


def _keys(chosen: list[Scored], scored: list[Scored], lines: Sequence[str]) -> Steps[list[Scored]]:
    """The grids that only show the answer to one nearby."""
    keys: list[Scored] = []
    starts = [one.lines.start for one in chosen]
    holed = [s for s in scored if s.grid.flat.count(HOLE) > s.grid.height and not s.block.is_wordy]
    for one in sorted([*chosen, *holed], key=lambda one: -len(one.block.rows)):
        at = bisect_left(starts, one.lines.start)
        near = [s for s in chosen[max(at - 2, 0) : at + 2] if not any(map(s.meets, keys))]
        whole = {other.grid for other in near if other.meets(one) and other is not one}
        near = [other for other in near if not other.meets(one) and other.grid not in whole]
        if any(_is_key(one, other, lines) for other in near) and not any(map(one.meets, keys)):
            keys.append(one)
        yield 0
    return keys


def _is_empty_row(lines: Sequence[str], row: Row) -> bool:
    """Whether a line of signs is a row of holes, as the rows near it have, and not a rule."""
    line, width = lines[row.number], len(row.cells)
    if width < 2 or width in (line.count("."), len(line.split())):
        return width > 1
    near = set(lines[max(row.number - _REACH, 0) : row.number + _REACH])
    holed = (s for s in near if len(s) == len(line) and line[row.start] in s and has_letters(s))
    return len(set(line.strip())) == 1 and len({other.find(line[row.start]) for other in holed}) > 1


def _lost_rows(offers: Offers, lines: Sequence[str], choices: Choices) -> Steps[list[Block]]:
    """Grids that are all on one line, or have one letter on each."""
    lone = {n: rows for n, rows in offers.items() if len(rows) == 1 == len(rows[0].cells)}
    letters = dict.fromkeys(offers, ()) | lone if lone else {}
    blocks = [block for block in by_order(letters, set()) if block.rows[3:]]
    for rows in offers.values():
        for row in rows:
            if row.repairs and (wide := _period(lines[row.number][row.start : row.end], row)):
                gain = row.gain if row.is_word else row.gain + weights.ROW * len(row.cells) / wide
                blocks.append(Block([row._replace(repairs=0, gain=gain)], "unwrapped", wide))
            elif len(row.cells) > 8 and not row.repairs and HOLE not in row.cells:
                blocks.append(Block([row], "order", 1))
            yield 0
    blocks.sort(key=lambda block: -sum(row.gain for row in block.rows))
    return [_in_rows(block, lines, choices) for block in blocks[:5]]


def _in_rows(block: Block, lines: Sequence[str], choices: Choices) -> Block:
    """At the width that is chosen, or announced, or shown by a sign."""
    size, header = sum(len(r.cells) for r in block.rows), announced(lines, block.rows[0].number)
    said = header[1] if header[1:] and header[0] * header[1] == size else None
    width = choices.columns(range(block.rows[0].number, block.rows[-1].number + 1))
    return unwrapped(block, width or said or (block.width if block.width > 1 else None))


def _period(text: str, row: Row) -> int:
    """The width of the rows into which some sign cuts a line evenly, as in `OWL/KZJ/HEN`, or 0."""
    for sign in sorted(set(re.findall(r"  |\W", text))):
        sizes = list(filter(None, map(cache(_size), text.split(sign))))
        if len(set(sizes)) == 1 and min(len(sizes), sizes[0]) > 2 and sum(sizes) == len(row.cells):
            words = re.findall(r"\w{2,}", text) if sizes[0] <= _SHORT else ()
            return 0 if sum(map(wordiness, words)) > 0 else sizes[0]
    return 0


def _size(text: str) -> int:
    return sum(map(text.translate(KINDS).count, "a."))


def _checked(one: Scored, choices: Choices, forced: set[int]) -> Grid:
    """The grid, or an error that says what keeps it from being one."""
    width = choices.columns(one.lines)
    block = unwrapped(one.block, width) if width else one.block
    if block.layout == "unwrapped":
        size, first = sum(len(row.cells) for row in block.rows), one.lines.start
        if size == block.width and not width:
            message = trn(
                "The grid at line {line} has {n} letter but has lost its rows: give its width.",
                "The grid at line {line} has {n} letters but has lost its rows: give its width.",
                size,
                line=first + 1,
            )
            raise WidthNeededError(message, first)
        if size % block.width:
            message = trn(
                "The grid at line {line} has {n} letter, which do not fill rows of width {width}.",
                "The grid at line {line} has {n} letters, which do not fill rows of width {width}.",
                size,
                line=first + 1,
                width=block.width,
            )
            raise WidthNeededError(message, first)
        return block.grid()
    for row in block.damaged:
        if row.number not in forced:
            message = trn(
                "Line {line} (row {row} of the grid) has {n} letter but the other rows have "
                "{width}: correct it, or type a dot for each empty cell.",
                "Line {line} (row {row} of the grid) has {n} letters but the other rows have "
                "{width}: correct it, or type a dot for each empty cell.",
                len(row.cells),
                line=row.number + 1,
                row=block.rows.index(row) + 1,
                width=block.width,
            )
            raise PuzzleError(message, row.number)
    return one.grid


def _located(one: Scored, grid: Grid, lines: Sequence[str]) -> Located:
    spans = [(row.number, row.start, row.end) for row in one.block.rows]
    number, start, end = spans[0]
    is_table = len(one.columns) == 1 or "," in lines[number][start:end].translate(KINDS)
    return Located(grid, spans, one.columns[:: 2 if is_table else 1])


def _is_key(one: Scored, other: Scored, lines: Sequence[str]) -> bool:
    """Whether a grid is another again, with its filler gone or under a heading that says so."""
    key, grid = one.grid, other.grid
    if key.width == grid.width and key.folded(plain) == grid.folded(plain):
        above = " ".join(lines[max(one.lines.start - 3, 0) : one.lines.start])
        return one.lines.start > other.lines.start and (key != grid or says(KEY_HEADING, above) > 0)
    return shows_answer(key, grid)


def shows_answer(key: Grid, grid: Grid) -> bool:
    """Whether `key` is all or a part of `grid`, with some of its letters gone."""
    gone = (HOLE, UNKNOWN)
    if key.height > grid.height or key.width > grid.width:
        return False
    if sum(map(key.flat.count, gone)) == key.height:
        return False
    bits, own = Bits(grid.folded(plain)), key.folded(plain)
    filled = list(islice((at for at, cell in enumerate(key.flat) if cell not in gone), 200))
    corners = (1 << grid.index(grid.height - key.height + 1, 0)) - 1
    for at in filled:
        if not (corners := corners & bits.holding(own[at]) >> grid.index(*divmod(at, key.stride))):
            return False
    fits = (at % grid.stride + key.width <= grid.width for at in ones(corners))
    return len(filled) > 5 and any(fits)
