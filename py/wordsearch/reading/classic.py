"""The two classic formats, which are read exactly."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from ..language.headings import LIST_HEADING, says
from ..language.letters import split_letters
from ..limits import PuzzleError, check_cells, check_words
from ..puzzle.grid import Grid
from ..rendering.phrases import plural
from ..steps import Steps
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
    promise = f"line {next(rest)[0] + 1} announces {plural(announced, 'grid')}"
    grids: list[Located] = []
    for number, line in rest:
        size = _SIZE.fullmatch(line)
        if size and len(grids) < announced:
            grids.append(_sized_grid(rest, number, int(size[1]), int(size[2])))
            yield len(grids) / announced
        elif size or not grids:
            raise PuzzleError(f"Line {number + 1} starts one grid more, but {promise}.", number)
        elif len(line.strip()) == grids[-1].grid.width and _SIZE.fullmatch(next(rest, _END)[1]):
            height = plural(grids[-1].grid.height, "row")
            raise PuzzleError(f"Line {number + 1} is one more than the {height} announced.", number)
        else:
            return None  # text follows, such as a word list
    if len(grids) < announced:
        raise PuzzleError(f"The text ends after {plural(len(grids), 'grid')}, but {promise}.")
    return grids


def _sized_grid(rest: Iterator[Numbered], header: int, height: int, width: int) -> Located:
    check_cells(height * width, header)
    if not height * width:
        raise PuzzleError(f"Line {header + 1} announces a grid with no cells.", header)
    rows, spans = [], []
    for number, line in islice(rest, height):
        cells: Sequence[str] = line
        if not line.isalpha():
            if _SIZE.fullmatch(line) and width != 2:
                break
            ways = [row.cells for row in rows_in(number, line)] or [split_letters(line.strip())]
            cells = max(ways, key=lambda way: (len(way) == width, len(way)))
        if len(cells) != width:
            has, wanted = plural(len(cells), "letter"), plural(width, "column")
            message = f"Line {number + 1} has {has}, but line {header + 1} announces {wanted}."
            raise PuzzleError(message, number)
        rows.append(cells)
        spans.append((number, 0, len(line)))
    if len(rows) < height:
        message = f"Line {header + 1} announces {plural(height, 'row')}, but there are {len(rows)}."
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
