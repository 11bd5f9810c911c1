"""A key that is drawn afresh, for a puzzle with no picture to draw on."""

from collections.abc import Iterator, Sequence
from math import ceil
from textwrap import wrap

from ..limits import PuzzleError
from ..puzzle.grid import HOLE, Grid
from ..rendering.outlines import Window
from ..rendering.picture import INKS
from ..translation import number as numeral
from ..translation import tr
from . import font
from .loops import lines
from .plan import Plan
from .scene import BLACK, GREY, Group, Mark, Scene, Text, fitted, label

MOST_CELLS = 200  # a side
A4 = 595.28 + 841.89j
_MARGIN = 40 + 60j  # points; what is left fits US Letter too
_ROOM = A4 - 2 * _MARGIN
_HEAD, _TITLE = 34, 18  # the room for the title, and its size
_SIZES, _LEADING = (11, 9, 7), 1.45  # of the list; the first that fits is taken
_LARGE = 14  # its size if that takes no room from the grid
_GUTTER, _GAP = 1.6, 0.5  # between its columns, and between a word and its places, in ems
_NOTE, _NOTE_LENGTH = 9, 80  # the size of the notes under the grid, and their letters to a line
_LEAST = 0.6  # the share of a page that a grid may keep, however long its list
_CELL = 64  # units, which are pixels in a picture
_LETTER, _RULER, _WIDEST = 0.52, 0.28, 0.66  # in cells


def check_size(grid: Grid) -> None:
    if max(grid.height, grid.width) > MOST_CELLS:
        raise PuzzleError(
            tr(
                "A grid of {rows} x {columns} is too large to draw: "
                "the limit is {most} cells a side.",
                rows=numeral(grid.height),
                columns=numeral(grid.width),
                most=MOST_CELLS,
            )
        )


def board(plan: Plan, inks: Sequence[str] = INKS) -> Scene:
    """The grid with its outlines, and the numbers of its rows and columns."""
    check_size(grid := plan.grid)
    window = Window(range(grid.height), range(grid.width))
    marks: list[Mark] = [*lines(plan.loops, window.place, inks)]
    rulers = [((-1, col), col) for col in window.cols] + [((row, -1), row) for row in window.rows]
    marks += (label(window.place(at)[0], str(n + 1), _RULER, 1, GREY) for at, n in rulers)
    for row, letters in enumerate(grid.rows):
        for col, letter in enumerate(letters):
            if letter != HOLE:
                marks.append(label(window.place((row, col))[0], letter, _LETTER, _WIDEST))
    return Scene(complex(grid.width + 1.5, grid.height + 1.5) * _CELL, [Group(marks, _CELL)])


def pages(plan: Plan) -> Iterator[Scene]:
    """A4, in black and white. Only a very long list runs on to further pages."""
    grid, notes = board(plan, [BLACK]), _notes(plan)
    entries = [(font.unadorned(word), places) for word, places in plan.entries]
    room = _ROOM.imag - _HEAD - (len(notes) + 1) * _NOTE * _LEADING
    full = min(room, _ROOM.real * grid.size.imag / grid.size.real)
    least = min(full, _LEAST * _ROOM.imag)
    size = next((one for one in _SIZES if _height(entries, one) <= room - least), _SIZES[-1])
    size = _LARGE if _height(entries, _LARGE) <= room - full else size
    height = max(min(full, room - _height(entries, size)), least)

    title = font.unadorned(plan.title) or tr("Word Search")
    marks = [_heading(tr("{title}: answer key", title=title))]
    marks.append(grid.within(_MARGIN + _HEAD * 1j, complex(_ROOM.real, height)))
    top = _MARGIN.imag + _HEAD + height
    for note in notes:
        top += _NOTE * _LEADING
        small = fitted(note, _NOTE, _ROOM.real)
        marks.append(Text(complex(_MARGIN.real, top), note, small, is_centred=False))
    top, columns = top + _NOTE * _LEADING / 2, _columns(entries, size)
    while True:
        count = columns * int((_MARGIN.imag + _ROOM.imag - top) / (size * _LEADING))
        yield Scene(A4, [*marks, *_listed(entries[:count], columns, size, top)])
        if not (entries := entries[count:]):
            return
        marks = [_heading(tr("{title}: answer key, continued", title=title))]
        top = _MARGIN.imag + _HEAD


def _heading(text: str) -> Mark:
    return label(complex(A4.real / 2, _MARGIN.imag + _TITLE / 2), text, _TITLE, _ROOM.real)


def _notes(plan: Plan) -> list[str]:
    if not plan.entries:
        return [tr("No likely words were found.")]
    message = tr("Hidden message: {message}", message=plan.message) if plan.message else ""
    # Translators: it explains "3, 4" after each word of an answer key.
    legend = [tr("Places are row, column.")]
    if any(one.is_near for one in plan.loops):
        legend.append(tr("A dashed outline is a near miss."))
    return [*wrap(message, _NOTE_LENGTH), " ".join(legend)]


def _width(word: str, places: str) -> float:
    return font.width(word) + _GAP + font.width(places) + _GUTTER


def _columns(entries: Sequence[tuple[str, str]], size: float) -> int:
    """As many as suit most entries. The few that are longer get smaller type."""
    widths = sorted(_width(*entry) for entry in entries) or [_GUTTER]
    usual = max(widths[len(widths) * 9 // 10], widths[-1] * 2 / 3)
    return max(int(_ROOM.real / (usual * size)), 1)


def _height(entries: Sequence[tuple[str, str]], size: float) -> float:
    return ceil(len(entries) / _columns(entries, size)) * size * _LEADING


def _listed(
    entries: Sequence[tuple[str, str]], columns: int, size: float, top: float
) -> Iterator[Mark]:
    rows, width = ceil(len(entries) / columns), _ROOM.real / columns
    for number, (word, places) in enumerate(entries):
        column, row = divmod(number, rows)
        at = complex(_MARGIN.real + column * width, top + (row + 1) * size * _LEADING)
        own = min(size, width / _width(word, places))
        yield Text(at, word, own, is_centred=False)
        yield Text(at + (font.width(word) + _GAP) * own, places, own, GREY, is_centred=False)
