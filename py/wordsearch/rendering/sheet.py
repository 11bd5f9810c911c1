"""One printed page: a title, a grid and its list. The sizes are those of static/print.css."""

from collections.abc import Sequence
from functools import lru_cache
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
    setting = _setting(lines) if lines else ""
    figure = tag("figure", heading, tag("div", image), tag("p", note))
    page = tag("section", tag("div", figure, tag("ul", *items, cls=setting) if setting else ""))
    if setting or not lines:
        return page
    return join([page, tag("article", heading, tag("ul", *items))])


def _setting(lines: Sequence[Line]) -> str:
    """The classes for the largest type that fits, or nothing."""
    widths = [_ems(f"{word} {places}".strip()) for word, places in lines]
    longest = max((_ems(part) for line in lines for part in line.word.split()), default=0)
    for name, size, tallest, broken in _SIZES:
        for columns in _COLUMNS:
            room = (_WIDTH - _GAP * (columns - 1)) / columns / size
            # Lines break between words, so up to half of each may stay empty.
            heights = [1 if width <= room else ceil(2 * width / room) - 1 for width in widths]
            height = (sum(heights) / columns + max(heights)) * size * _LEADING
            is_tidy = longest <= room and heights.count(1) >= (1 - broken) * len(lines)
            if height <= tallest and (is_tidy or columns == 1):
                return f"{name} columns-{columns}"
    return ""


def _ems(text: str) -> float:
    return sum(map(_em, text))


@lru_cache(1024)
def _em(char: str) -> float:
    if char in "MWmwЖМШЩЮ" or char >= _FIRST_WIDE:
        return _WIDE
    return _LETTER if char.isalnum() else _NARROW
