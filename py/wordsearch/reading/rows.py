"""The ways to cut a line into cells. None stands for a line that is not of that shape."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..grid import compact
from ..letters import is_letter, is_mark, split_letters
from ..limits import check_cells
from .lines import has_letters

DELIMITERS = "\t,;|¦，、،\u2500-\u257f"
_APART = rf"""\s{DELIMITERS}"'“”\[\]{{}}()"""
_HOLES = ".#*_-/?·•■□█▪"
_TOKEN = re.compile(rf"[^{_APART}]+")
_EVEN = re.compile(rf"[{_APART}]*(\w)([{_APART}]+)\w")
_STRETCH = re.compile(r"[12.]++(?:3[1.][12.]*+)*+")  # of token kinds: see `_kind`
_SHORT_TOKENS = re.compile(r"[123.]+")
_BOLD = re.compile(r"\*\*(\w+)\*\*")
_PACKED = re.compile(
    rf"[{_APART}]*+(?:\d+(?:[.:][{_APART}]*+|[{_APART}]++)(?=\W*[^\W\d]))?"  # a frame, a row number
    rf"([^{_APART}]++)"
    rf"""(?:\s+\d+|(?:\s\s|\s?[{DELIMITERS}"'\]]).*)?\s*"""  # a row number, or words set apart
)


class Row(NamedTuple):
    number: int
    line: str
    cells: Sequence[str]
    offsets: Sequence[int]
    """Where each cell starts in the line or, in a packed row, would if all were one wide."""
    end: int

    @property
    def letters(self) -> str:
        return self.cells if isinstance(self.cells, str) else "".join(self.cells)

    @property
    def has_margin(self) -> bool:
        """Whether more text follows the cells."""
        return has_letters(self.line[self.end :])

    def part(self, first: int, last: int) -> "Row":
        end = self.end if last == len(self.cells) else self.offsets[last]
        return self._replace(
            cells=self.cells[first:last], offsets=self.offsets[first:last], end=end
        )


def case(row: Row) -> tuple[bool, bool]:
    return row.letters.isupper(), row.letters.islower()


def commonest(numbers: Iterable[int]) -> int:
    """The number that occurs most often; of several, the largest."""
    return max((count, number) for number, count in Counter(numbers).items())[1]


def spaced(number: int, line: str, width: int = 0) -> Row | None:
    """The longest stretch of short tokens: `O W L X`, `| CH | A | T |`, `O,W,L,X,,owl`.

    Three letters at either end are a word beside the row, unless they make up its `width`.
    """
    if line.isalnum() and len(line) > 1:
        return None
    if even := _EVEN.match(line):  # the common case needs no work for each cell
        start, pitch = even.start(1), len(even[2]) + 1
        body = line[start:].rstrip("".join(set(line[:start] + even[2])))
        if (letters := body[::pitch]).isalnum() and even[2].join(letters) == body:
            check_cells(len(letters), number)
            end = start + len(body)
            return Row(number, line, letters, range(start, end, pitch), end)
    tokens: list[str] = []
    offsets = array("I")
    for token in _TOKEN.finditer(_BOLD.sub(r"  \1  ", line)):
        tokens.append(token[0])
        offsets.append(token.start())
        check_cells(len(tokens), number)
    kinds = "".join(map(_kind, tokens))
    stretch = _SHORT_TOKENS if len(kinds) == width else _STRETCH
    spans = (found.span() for found in stretch.finditer(_without_margins(kinds, tokens, offsets)))
    first, last = max(spans, key=lambda span: span[1] - span[0], default=(0, 0))
    cells = kinds[first:last]
    mostly_single = 2 * cells.count("1") >= len(cells.replace(".", ""))
    if cells == kinds:
        is_row = bool(cells) and (mostly_single or len(cells) > 2)
    else:  # other text shares the line
        is_row = mostly_single and len(cells) > 1
    if not is_row:
        return None
    end = offsets[last - 1] + len(tokens[last - 1])
    return Row(number, line, compact(tokens[first:last]), offsets[first:last], end)


def _kind(token: str) -> str:
    """How many letters a token has, up to 3. A lone sign is `.` and anything else is `w`."""
    letters = split_letters(token[:24])
    if len(letters) <= 3 and all(map(is_letter, letters)):
        return str(len(letters))
    return "." if len(token) == 1 else "w"


def _without_margins(kinds: str, tokens: list[str], offsets: Sequence[int]) -> str:
    """`kinds`, with `w` for words beside the grid that look like cells: `O W L X    T REX`."""
    if not kinds.strip("1.") or len(kinds) < 3:
        return kinds
    gaps = [b - a - len(token) for (a, b), token in zip(pairwise(offsets), tokens, strict=False)]
    usual = commonest(
        [g for g, pair in zip(gaps, pairwise(kinds), strict=True) if "1" in pair] or gaps
    )
    cuts = [0, *(at for at, gap in enumerate(gaps, 1) if gap > usual), len(kinds)]

    groups = []
    for first, last in pairwise(cuts):
        group, texts = kinds[first:last], [t for t in tokens[first:last] if not t.isdigit()]
        singles = sum(_kind(text) == "1" for text in texts)
        is_margin = singles < 2 and any(_kind(text) in "23w" for text in texts)
        groups.append("w" * len(group) if is_margin and cuts[2:] else group)
    return "".join(groups)


def packed(number: int, line: str) -> Row | None:
    """One unbroken token: `OWLX`, `..KU.`, `3. OWLX   owl`."""
    if line.isalnum():
        check_cells(len(line), number)
        return Row(number, line, line, range(len(line)), len(line))
    if not (found := _PACKED.fullmatch(line)) or not _all_cells(found[1]):
        return None
    cells, start = split_letters(found[1]), found.start(1)
    check_cells(len(cells), number)
    return Row(number, line, cells, range(start, start + len(cells)), found.end(1))


def outer(number: int, line: str, last: bool) -> Row:
    """The first or the last token, whatever else the line holds: `OWLX owl`, `owl OWLX`."""
    token = line.rsplit(maxsplit=1)[-1] if last else line.split(maxsplit=1)[0]
    cells, start = split_letters(token), line.rindex(token) if last else line.index(token)
    return Row(number, line, cells, range(start, start + len(cells)), start + len(token))


def every_letter(number: int, line: str) -> Row:
    """The letters alone, however they are spaced: `OW L X.`"""
    cells = compact([cell for cell in split_letters(line) if is_letter(cell)])
    return Row(number, line, cells, range(len(cells)), len(line))


def shaped(number: int, line: str) -> Row | None:
    """Packed letters with a space for each hole: `  rhvn l pmso`."""
    if not line.strip() or not _all_cells(line.replace(" ", ""), holes=""):
        return None
    letters = split_letters(line)
    check_cells(len(letters), number)
    offsets = array("I", (at for at, letter in enumerate(letters) if letter != " "))
    return Row(number, line, compact([letters[at] for at in offsets]), offsets, len(line))


def _all_cells(text: str, holes: str = _HOLES) -> bool:
    return text.isalnum() or all(c.isalnum() or is_mark(c) or c in holes for c in set(text))
