"""An answer as a table that is safe to paste in a spreadsheet."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from unicodedata import normalize

from ..answer.solution import Word
from ..steps import Steps, paced
from ..translation import later, tr, trn
from .phrases import HEADINGS
from .tags import Html, tag

Row = Sequence[str | int]
WHENCE = later("File"), later("Page"), later("Title")
HEADER = (
    later("Word"),
    later("Row"),
    later("Column"),
    later("Direction"),
    later("End row"),
    later("End column"),
)
_MOST_OCCURRENCES = 1000  # of one word

_BREAKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u200b\ufeff]+")
_FORMULA = re.compile(r'"*[-=+@].*')
_NEEDS_QUOTES = re.compile(r'"|[,;] ?[-=+@]')  # LibreOffice may be set to split at these too
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
_VALUE = re.compile(rf"(?i)true|false|[#'].*|(?=.*\d)(?:[\d\W]|{_MONTH}|[ap]m?|[et])++")
"""What a spreadsheet would take for a number, a date, a truth value or an error, or would trim."""


def rows(word: Word) -> Iterator[Row]:
    """One for each occurrence."""
    for match in islice(word.matches, _MOST_OCCURRENCES):
        (row, col), heading = match.cell(match.length - 1), tr(HEADINGS[match.direction])
        yield word.text, match.row + 1, match.col + 1, heading, row + 1, col + 1
    if not word.matches:
        yield word.text, "", "", tr("not found"), "", ""
    elif (rest := len(word.matches) - _MOST_OCCURRENCES) > 0:
        yield word.text, "", "", trn("and {n} more", "and {n} more", rest), "", ""


def copied(table: Sequence[Row]) -> Steps[tuple[str, Html]]:
    """As tab-separated text, and as HTML."""
    lines = yield from paced("\t".join(map(_field, row)) + "\n" for row in table)
    marked_up = yield from paced(tag("tr", *map(_cell, row)) for row in table)
    return "".join(lines), tag("table", *marked_up)


def _inert(text: str, *dangers: re.Pattern[str]) -> str:
    """On one line, and after an apostrophe if it would not be taken as text."""
    text = _BREAKS.sub(" ", text).strip()
    is_misread = any(danger.fullmatch(normalize("NFKC", text)) for danger in dangers)
    return f"'{text}" if is_misread else text


@lru_cache(256)
def _field(value: str | int) -> str:
    if isinstance(value, int):
        return str(value)
    text = _inert(value, _FORMULA, _VALUE)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


@lru_cache(256)
def _cell(value: str | int) -> Html:
    if isinstance(value, int):
        return tag("td", str(value))
    text = _inert(value, _FORMULA)
    return tag(
        "td",
        text,
        # Excel's mark of text. Chromium logs each as an inline style, so it is only where needed.
        style=bool(_VALUE.fullmatch(text)) and r"mso-number-format:'\@'",
        sdnum="1033;0;@",  # LibreOffice's
        data_sheets_value=json.dumps({"1": 2, "2": text}),
    )
