"""The two classic formats, which are read exactly."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from ..language.headings import LIST_HEADING, says
from ..language.letters import split_letters
from ..limits import PuzzleError, check_cells, check_words
from ..puzzle.grid import Grid
from ..steps import Steps, finish
from ..translation import tr, trn
from .result import Located
from .rows import case_of, rows_in

_COUNT = re.compile(r"\s*(\d{1,9})\s*")
_SIZE = re.compile(r"\s*(\d{1,18})\s+(\d{1,18})\s*")

Numbered = tuple[int, str]
_END = (0, "0 0")


def _numbered(lines: Sequence[str]) -> Iterator[Numbered]:
    return ((number, line) for number, line in enumerate(lines) if line.strip())


def batch(lines: Sequence[str]) -> Steps[list[Located] | None]:
    """The grids of a text in the batch format, or None for any other text."""
    head = [line for _, line in islice(_numbered(lines), 2)]
    if len(head) < 2 or not (count := _COUNT.fullmatch(head[0])) or not _SIZE.fullmatch(head[1]):
        return None
    announced = int(count[1])
    rest = _numbered(lines)
    first = next(rest)[0] + 1
    # Translators: a clause that fills {promise}, after "but".
    promise = trn(
        "line {line} announces {n} grid", "line {line} announces {n} grids", announced, line=first
    )
    grids: list[Located] = []
    for number, line in rest:
        size = _SIZE.fullmatch(line)
        if size and len(grids) < announced:
            grids.append(_sized_grid(rest, number, int(size[1]), int(size[2])))
            yield len(grids) / announced
        elif size or not grids:
            # Translators: {promise} is "line 1 announces 2 grids".
            message = tr(
                "Line {line} starts one grid more, but {promise}.", line=number + 1, promise=promise
            )
            raise PuzzleError(message, number)
        elif len(line.strip()) == grids[-1].grid.width and _SIZE.fullmatch(next(rest, _END)[1]):
            message = trn(
                "Line {line} is one more than the {n} row announced.",
                "Line {line} is one more than the {n} rows announced.",
                grids[-1].grid.height,
                line=number + 1,
            )
            raise PuzzleError(message, number)
        else:
            return None  # text follows, such as a word list
    if len(grids) < announced:
        # Translators: {promise} is "line 1 announces 2 grids".
        message = trn(
            "The text ends after {n} grid, but {promise}.",
            "The text ends after {n} grids, but {promise}.",
            len(grids),
            promise=promise,
        )
        raise PuzzleError(message)
    return grids


def _sized_grid(rest: Iterator[Numbered], header: int, height: int, width: int) -> Located:
    check_cells(height * width, header)
    if not height * width:
        raise PuzzleError(
            tr("Line {line} announces a grid with no cells.", line=header + 1), header
        )
    rows, spans = [], []
    for number, line in islice(rest, height):
        cells: Sequence[str] = line
        if not line.isalpha():
            if _SIZE.fullmatch(line) and width != 2:
                break
            offered = finish(rows_in(number, line))
            ways = [row.cells for row in offered] or [split_letters(line.strip())]
            cells = max(ways, key=lambda way: (len(way) == width, len(way)))
        if len(cells) != width:
            # Translators: a clause that fills {promise}, after "but".
            promise = trn(
                "line {line} announces {n} column",
                "line {line} announces {n} columns",
                width,
                line=header + 1,
            )
            # Translators: {promise} is "line 2 announces 5 columns".
            message = trn(
                "Line {line} has {n} letter, but {promise}.",
                "Line {line} has {n} letters, but {promise}.",
                len(cells),
                line=number + 1,
                promise=promise,
            )
            raise PuzzleError(message, number)
        rows.append(cells)
        spans.append((number, 0, len(line)))
    if len(rows) < height:
        message = trn(
            "Line {line} announces {n} row, but there are {found}.",
            "Line {line} announces {n} rows, but there are {found}.",
            height,
            line=header + 1,
            found=len(rows),
        )
        raise PuzzleError(message, header)
    return Located(Grid(rows), spans)


def square(lines: Sequence[str]) -> tuple[Located, tuple[str, ...]] | None:
    """The grid and words of a text in the square format, or None for any other text."""
    size = len(lines[0].split(maxsplit=50)) if lines else 0
    rows = [line.split(maxsplit=size) for line in lines[:size]]
    if not 0 < size <= 50 or [len(row) for row in rows] != [size] * size:
        return None
    if not all(len(cell) == 1 and cell.isalpha() for row in rows for cell in row):
        return None
    if {len(line.rstrip()) for line in lines[:size]} != {2 * size - 1}:
        return None  # wider gaps may be holes
    tail = [line.strip() for line in lines[size:]]
    words = tuple(filter(None, tail))
    if not words or not all(word.isalpha() for word in words):
        return None
    if size == 1 and (not lines[0].endswith(" ") or lines[1].endswith(" ")):
        return None  # a grid with one letter a line
    check_words(len(words))
    cases = {case_of(word) for word in words if word[1:]}
    if len(cases) > 1 or says(LIST_HEADING, words[0]) or (words[0].istitle() and not words[1:]):
        return None  # perhaps under a heading
    spans = [(number, 0, len(lines[number])) for number in range(size)]
    return Located(Grid(rows), spans), words
