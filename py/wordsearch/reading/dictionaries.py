"""A user's dictionary: a list of entries, or a table that has them in one column."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ..language.dictionary import Dictionary
from ..language.headings import wording
from ..language.letters import has_letters
from ..limits import MAX_LINES, PuzzleError
from ..sources.typed import sheet_lines
from ..steps import Steps, finish
from ..translation import number, tr

_SAMPLE, _SAMPLE_WIDTH = 500, 500  # lines and characters that are enough to tell the layout
_LONGEST_HEADING = 2  # words
_SORTED = 3  # entries in order that show a list to be sorted

_BETWEEN_CELLS = ",\t;|"
_MEANING = re.compile(r" [-\u2013=] |\u2014| \w\w:(?=\S)|:")
"""What comes before a meaning, or before one of Hunspell's fields."""
_SEPARATOR = re.compile(f"[{_BETWEEN_CELLS}]|{_MEANING.pattern}")
_BESIDE_NUMBER = re.compile(r"(?<=\d)[.)]? +| (?=\d)")
_TAIL = re.compile(rf"{_MEANING.pattern}|[/\t]| \(")
"""Where an entry ends: at its meaning, at Hunspell's flags, or at a remark."""
_COMMENT = re.compile(f" *#(?![{_BETWEEN_CELLS}])")
_QUOTED = re.compile(r'"[^"]*"')
_NUMBER = re.compile(r"\W*\d[\d\W]*(e-?\d+)?")
_WORDS = re.compile(
    r"(head)?words?( ?list)?|terms?|entry|lemma|vocabulary|palabras?|mots?|wort(er)?|parol[ae]"
    r"|palavras?|woord(en)?|slov[oa]|slow[oa]|слов[оа]"
)
"""The heading of the entries."""
_OTHER = re.compile(
    r"(defini[tcz]|signific|frequen|frecuen|tradu|descri|знач|частот|определ)\w*|meanings?|clues?"
    r"|hints?|translation|count|freq|rank|id|pos|notes?|examples?|bedeutung|betekenis|vyznam"
)
"""The heading of another column."""

Row = list[str]


def read_dictionary(text: str) -> Dictionary:
    """A user's dictionary: its entries, without any count, header, definitions or flags."""
    return finish(dictionary_in_steps(text))


def dictionary_in_steps(text: str) -> Steps[Dictionary]:
    lines = yield from sheet_lines(text, tr("The dictionary"))
    rest = (line.strip(" ") for line in lines if has_letters(line) and not _COMMENT.match(line))
    if not (sample := list(islice(rest, _SAMPLE))):
        raise PuzzleError(tr("The dictionary has no words: it is blank, or has only comments."))
    if sample[0].isdecimal() and not (sample[1:] and sample[-1].isdecimal()):
        del sample[0]
        if not sample:
            raise PuzzleError(tr("The dictionary has no words: it has only a count of them."))
    separator, is_table = _separator([line[:_SAMPLE_WIDTH] for line in sample])
    rows, header = [_cells(line[:_SAMPLE_WIDTH], separator) for line in sample], Row()
    if _is_header(rows[0], rows[1:], is_table):
        header, sample = rows.pop(0), sample[1:]
    if not rows:
        raise PuzzleError(tr("The dictionary has no words: it has only a header."))
    column = _column(header, rows) if is_table or header[1:] or _is_table(rows) else None
    entries = _entries(chain(sample, rest), separator, column)
    dictionary = yield from Dictionary(()).filling(islice(entries, MAX_LINES))
    if next(entries, None) is not None:
        raise PuzzleError(
            tr("The dictionary is too long: the limit is {most} entries.", most=number(MAX_LINES))
        )
    if not dictionary:
        raise PuzzleError(tr("The dictionary has no words: its column of words is empty."))
    return dictionary


def _most(truths: Iterable[object]) -> bool:
    counts = Counter(map(bool, truths))
    return counts[True] > counts[False]


def _separator(lines: list[str]) -> tuple[re.Pattern[str], bool]:
    """What parts the cells of a line, and whether that alone shows the lines to be a table."""
    firsts = Counter(found[0] for line in lines if (found := _SEPARATOR.search(line)))
    if _most(_BESIDE_NUMBER.search(line) and not _SEPARATOR.search(line) for line in lines):
        return _BESIDE_NUMBER, True
    mark = max(firsts, key=firsts.__getitem__, default=",")
    if mark in _BETWEEN_CELLS or firsts[mark] <= len(lines) / 2:
        mark = max(_BETWEEN_CELLS, key=firsts.__getitem__)
    return re.compile(re.escape(mark)), mark not in _BETWEEN_CELLS


def _cells(line: str, separator: re.Pattern[str]) -> Row:
    if '"' in line:
        line = _QUOTED.sub(lambda quoted: separator.sub(" ", quoted[0][1:-1]), line)
    return separator.split(line)


def _is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def _is_table(rows: list[Row]) -> bool:
    """Whether the other cells of a row say something of one entry, and are not more entries."""
    filled = [list(filter(has_letters, row)) for row in rows]
    if not (parted := [row for row in filled if row[1:]]):
        return False
    firsts, others = [row[0] for row in parted], [cell for row in parted for cell in row[1:]]
    return (
        _words_in_each(others) > _words_in_each(firsts) + 1  # definitions
        or _most(any(map(_is_number, row)) and not all(map(_is_number, row)) for row in parted)
        or (len(parted) > 1 and _most(row[1:] and not row[2:] for row in filled))  # pairs
        or any(len(set(cells)) <= len(cells) / 2 for cells in zip(*parted, strict=False))  # kinds
    )


def _words_in_each(cells: list[str]) -> float:
    return sum(len(cell.split()) for cell in cells) / len(cells)


def _is_header(first: Row, rows: list[Row], is_table: bool) -> bool:
    headings = list(filter(None, map(wording, first)))
    known = [bool(_WORDS.fullmatch(text) or _OTHER.fullmatch(text)) for text in headings]
    if not rows:
        return all(known)
    if not first[1:]:  # a list may well begin with "word"
        title, below = first[0], [row[0] for row in rows]
        stands_out = (title.islower(), title.isupper()) != (below[0].islower(), below[0].isupper())
        is_sorted = len(below) >= _SORTED and below == sorted(below) and title > below[0]
        return bool(_WORDS.fullmatch(wording(title))) and (stands_out or is_sorted)
    if not (is_table or _is_table(rows)):
        return all(known)
    over_numbers = not any(map(_is_number, first)) and _most(any(map(_is_number, r)) for r in rows)
    return over_numbers or (
        any(known) and all(len(h.split()) <= _LONGEST_HEADING for h in headings)
    )


def _column(header: Row, rows: list[Row]) -> int:
    """The one that is headed as the words or, failing that, the first that is not of numbers."""
    headed = (at for at, cell in enumerate(header) if _WORDS.fullmatch(wording(cell)))
    lettered = (
        at
        for at in range(max(map(len, rows)))
        if _most(has_letters(row[at]) and not _is_number(row[at]) for row in rows if row[at:])
    )
    return next(chain(headed if header[1:] else (), lettered), 0)


def _entries(lines: Iterable[str], separator: re.Pattern[str], column: int | None) -> Iterator[str]:
    """Those of one column, or of all."""
    for line in lines:
        if line.isalpha() and not column:
            yield line
            continue
        if column is None:
            cells = _cells(_MEANING.split(line, maxsplit=1)[0], separator)
        else:
            cells = _cells(line, separator)[column : column + 1]
        for cell in map(str.strip, cells):
            yield cell if cell.isalpha() else _TAIL.split(cell, maxsplit=1)[0]
