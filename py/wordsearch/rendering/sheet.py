"""One printed page: a title, a grid and its list. The sizes are those of static/print.css."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from .tags import Html, join, tag

# Lengths are in hundredths of the page's shorter side. A page on its side has the list beside the
# grid. Upright, the list is under the grid, in twice as many columns.
_WIDTH, _GAP, _LEADING = 44, 2, 1.35
_SIZES = (
    # class, size of type, the tallest list set in it, the part of its lines that may break
    ("large", 2.6, 60, 0.2),
    ("medium", 2.1, 66, 0.2),
    ("small", 1.75, 72, 0.4),
    ("tiny", 1.5, 92, 1),
)
_COLUMNS = (2, 1, 3)
_MOST_LINES = 150
_NARROW, _LETTER, _WIDE = 0.45, 0.76, 1.1  # ems, as in the widest of the usual fonts
_FIRST_WIDE = "\u1100"
_LONG_TITLE = 70  # characters


class Line(NamedTuple):
    word: str
    places: str = ""


def sheet(title: str, image: Html, lines: Sequence[Line], note: str) -> Html:
    """A list that is too long to share the grid's page follows on pages of its own."""
    heading = tag("h2", tag("bdi", title), cls="long" if len(title) > _LONG_TITLE else False)
    items = [
        tag("li", tag("bdi", word), f" {places}" if places else "", cls=bool(places) and "placed")
        for word, places in lines
    ]
    figure = tag("figure", heading, tag("div", image), tag("p", note))
    if lines and (setting := _setting(lines)):
        return tag("section", tag("div", figure, _in_columns(items, *setting)))
    rest = tag("article", heading, tag("ul", *items)) if lines else ""
    return join([tag("section", tag("div", figure)), rest])


def _in_columns(items: Sequence[Html], size: str, columns: int) -> Html:
    """Each is in two halves, for an upright page to part. Safari prints no CSS columns."""
    ends = [ceil(len(items) * at / (2 * columns)) for at in range(2 * columns + 1)]
    halves = [tag("ul", *items[start:stop]) for start, stop in pairwise(ends)]
    pairs = (tag("div", *halves[at : at + 2]) for at in range(0, len(halves), 2))
    return tag("aside", *pairs, cls=size)


def _setting(lines: Sequence[Line]) -> tuple[str, int] | None:
    """The largest type that fits, and the number of columns."""
    if len(lines) > _MOST_LINES:
        return None
    widths = [_ems(f"{word} {places}".strip()) for word, places in lines]
    longest = max((_ems(part) for line in lines for part in line.word.split()), default=0)
    for name, size, tallest, broken in _SIZES:
        for columns in _COLUMNS:
            room = (_WIDTH - _GAP * (columns - 1)) / columns / size
            # Lines break between words, so up to half of each may stay empty.
            heights = [1 if width <= room else ceil(2 * width / room) - 1 for width in widths]
            most = ceil(len(lines) / columns)
            height = max(sum(heights[at : at + most]) for at in range(len(lines))) * size * _LEADING
            is_tidy = longest <= room and heights.count(1) >= (1 - broken) * len(lines)
            if height <= tallest and (is_tidy or columns == 1):
                return name, columns
    return None


def _ems(text: str) -> float:
    return sum(map(_em, text))


@lru_cache(1024)
def _em(char: str) -> float:
    if char in "MWmwЖМШЩЮ" or char >= _FIRST_WIDE:
        return _WIDE
    return _LETTER if char.isalnum() else _NARROW
