"""Every way in which one line could be a row of a grid."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from statistics import multimode
from typing import NamedTuple

from ..language.letters import is_letter, is_mark, split_letters
from ..language.wordiness import wordiness
from ..limits import MAX_CELLS, check_cells
from ..puzzle.grid import HOLE, compact
from ..steps import Steps, paced
from . import weights

DELIMITERS = ",;|\t│┃║¦，、；"
_JUDGED = 64  # letters enough to tell a row from a word
_SCRAP, _SENTENCE = 3, 20  # so few letters are no row, in a line of so many
_LETTERS_A_CELL = 1.7  # on average; with more, they are short words


class _Kinds(dict[int, str]):
    """A table for `str.translate`: a letter, a mark, a delimiter, a blank or a sign."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        kinds = {"a": is_letter(char), "m": is_mark(char), ",": char in DELIMITERS}
        kinds |= {" ": char in " '\"`‘’“”[](){}", ".": True}
        return self.setdefault(code, next(kind for kind, fits in kinds.items() if fits))


KINDS = _Kinds()
_EVEN = re.compile(r"[ ,]*(a([ ,]*)a(?:\2a)*+)[ ,]*")
_SHORT_CELLS = re.compile(r" *(a{1,3}([ ,])(?:a{1,3}\2)*+a{1,3})[ ,]*")
_DIGRAPH = re.compile(r"(?i:qu)|[A-Z][a-z](?![a-z])(?:(?=[A-Z])|(?<=[A-Z]{2}.))")
_CELL = re.compile(f"{_DIGRAPH.pattern}|.")  # of a packed row, as the Qu of QuITE is
_CODE = re.compile(r"://|\]\(|[\w\]] [-+<>!=]?= [\w(]|[\w\]]=\W?\w.*[\w\]]=|\w\([a-z_]+[.,(]")
_BLANKS = re.compile(r"(?:[^\W\d_]{1,2}(?:_{2,18}|\?{2,18})(?: +|$))+")  # words such as T____
_OPERATORS = set("<>=_+/.:#(-")  # a row has one of these at most, for its holes or between cells
_SIGN = re.compile(r"[^\w?]|_")
_LETTERS, _WITH_SIGNS = re.compile("a[am]*"), re.compile("[a.][am.]*")


class Row(NamedTuple):
    number: int
    cells: Sequence[str]
    start: int
    end: int
    columns: Sequence[int]
    """Where each cell stands: its offset or, in a table, twice the delimiters before it."""
    gain: float
    """How much likelier its letters are as a row than as text."""
    wordiness: float
    repairs: int
    spaced: bool
    case: str
    letters: int
    is_word: bool


def row_of(
    number: int,
    cells: Sequence[str],
    span: tuple[int, int],
    columns: Sequence[int],
    singles: int,
    repairs: int,
) -> Row:
    """`singles` is how many of its letters stand alone."""
    text = "".join(cells[:_JUDGED]).replace(HOLE, "")
    letters = len(cells) - cells.count(HOLE)
    spaced = 2 * singles > letters
    wordy, spacing = wordiness(text), weights.SPACED * singles * spaced
    gain = max(spacing - wordy, min(spacing, weights.TITLE))
    middle = "".join(sorted(text)[len(text) // 4 :][: (len(text) + 1) // 2])
    case = case_of(middle if middle.isdigit() else text) or case_of(middle)
    is_word = not spaced and 4 * wordy > letters
    return Row(number, cells, *span, columns, gain, wordy, repairs, spaced, case, letters, is_word)


def case_of(text: str) -> str:
    if text.isupper():
        return "upper"
    if text.islower():
        return "lower"
    return "title" if text.istitle() else "0" if text.isdigit() else ""


class _Token(NamedTuple):
    letters: Sequence[str]
    start: int
    end: int
    column: int
    gap: int
    """How far it stands from the token before."""
    in_table: bool


def rows_in(number: int, line: str) -> Steps[list[Row]]:
    if not _BLANKS.fullmatch(line):
        return (yield from _rows_in(number, line))
    # An answer key may have such a row.
    rows = [] if line.split()[1:] else (yield from _rows_in(number, line))
    return [row._replace(gain=0, wordiness=1, is_word=True) for row in rows]


def _rows_in(number: int, line: str) -> Steps[list[Row]]:
    kinds = line.translate(KINDS)
    if len(line) > MAX_CELLS:  # too many runs are neither a grid nor a list, so refuse them at once
        check_cells(sum(kinds.count(f"{gap}a") for gap in " ,."), number)
    if even := _EVEN.fullmatch(kinds):  # nearly every row of a large grid, so spare it the rest
        (start, end), step = even.span(1), len(even[2]) + 1
        cells, pitch = line[start:end:step], 2 * even[2].count(",") or step
        first = 2 * kinds.count(",", 0, start) if "," in even[2] else start
        columns = range(first, first + pitch * len(cells), pitch)
        row = row_of(number, cells, (start, end), columns, len(cells) if step > 1 else 0, 0)
        if step > 1 or len(cells) > _JUDGED or not _DIGRAPH.search(cells):
            return [row]
        joined, repairs = tuple(_CELL.findall(cells)), int(cells.isupper() or cells.islower())
        return [row, row_of(number, joined, (start, end), columns[: len(joined)], 0, repairs)]
    if len(line) > _JUDGED and not kinds.strip("a."):  # and so is a long row with holes
        cells = _SIGN.sub(HOLE, line)
        return [row_of(number, cells, (0, len(line)), range(len(line)), 0, 0)]
    if len(line) > 4 * _JUDGED and (short := _SHORT_CELLS.fullmatch(kinds)):  # or cells like CH
        (start, end), texts = short.span(1), line[slice(*short.span(1))].split(line[short.start(2)])
        columns = range(start, start + 2 * len(texts), 2)
        row = row_of(number, tuple(texts), (start, end), columns, len(texts), 0)
        return [row] if len(texts) * _LETTERS_A_CELL > kinds.count("a") else []
    if _CODE.search(line, 0, 4 * _JUDGED):
        return []
    rows: dict[object, Row] = {}
    for pattern in (_LETTERS, _WITH_SIGNS)[: 1 + ("." in kinds)]:
        tokens = yield from paced(_tokens(line, kinds, pattern))
        for first, last in (yield from _stretches(tokens)):
            crowding = sum(tokens[at].gap < 2 for at in (first, last) if 0 < at < len(tokens))
            rivals = _readings(number, tokens[first:last], kinds, crowding) if crowding < 2 else ()
            for row in rivals:
                rows.setdefault((row.start, row.end, len(row.cells), row.repairs), row)
                yield 0
    is_short = kinds.count("a") < _SENTENCE
    fit = (row for row in rows.values() if is_short or row.letters > _SCRAP)
    return [r for r in fit if len(_OPERATORS.intersection(line[r.start : r.end])) < 2]


def _tokens(line: str, kinds: str, pattern: re.Pattern[str]) -> Iterator[_Token]:
    spans = [found.span() for found in pattern.finditer(kinds)]
    table = 2 * kinds.count(",") >= len(spans)
    fields = before = 0
    for start, end in spans:
        passed = kinds.count(",", before, start)
        fields += passed
        wide = "     " in line[before:start]
        gap = (2 * passed + wide or 1) if table else start - before + passed
        column = 2 * fields if table and kinds.count(",", 0, 200) else start
        yield _Token(split_letters(line[start:end]), start, end, column, gap, table)
        before = end


def _stretches(tokens: list[_Token]) -> Steps[set[tuple[int, int]]]:
    """The whole line, its parts between wider gaps, its runs of lone letters, and each word."""
    usual = min(multimode(token.gap for token in tokens[1:]), default=0)
    parts = list(accumulate(token.gap > usual for token in tokens))
    words = [0 if len(token.letters) == 1 else at + 1 for at, token in enumerate(tokens)]
    stretches = set()
    for keys in [0] * len(tokens), parts, words, zip(parts, words, strict=True):
        stretches |= set(pairwise(accumulate((len(list(g)) for _, g in groupby(keys)), initial=0)))
        yield 0
    return stretches


def _readings(number: int, tokens: list[_Token], kinds: str, crowding: int) -> Iterator[Row]:
    """The tokens with a cell for each letter, with holes at the wider gaps, and as they stand."""
    letters = [letter for token in tokens for letter in token.letters]
    singles = sum(len(token.letters) == 1 and is_letter(token.letters[0]) for token in tokens)

    def row(
        cells: Sequence[str], columns: Sequence[int], repairs: int, singles: int = singles
    ) -> Row:
        filled = compact([cell if is_letter(cell) else HOLE for cell in cells])
        row = row_of(number, filled, (tokens[0].start, tokens[-1].end), columns, singles, repairs)
        return row._replace(repairs=repairs + crowding * (row.spaced or row.wordiness >= 0))

    columns = [token.column + at for token in tokens for at in range(len(token.letters))]
    steps = {b - a for a, b in pairwise(columns)}
    step, gaps = min(steps, default=0), {kinds[a.end : b.start] for a, b in pairwise(tokens)}
    holed = step > 0 and steps == {step, 2 * step}
    if holed:
        standing = dict(zip(columns, letters, strict=True))
        places = range(columns[0], columns[-1] + 1, step)
        repairs = len(places) - len(letters) if step == 1 else 0
        yield row([standing.get(at, HOLE) for at in places], places, repairs)
    is_uneven = len(steps) > 1 or len(set(map(len, gaps))) > 1
    respaced = min(len(tokens) - 1, len(letters) - len(tokens)) or is_uneven
    if not tokens[1:] and tokens[0].in_table:  # all in one field
        columns = columns[:1] * len(letters)
    yield row(letters, columns, respaced + (holed and (step > 1 or gaps == {"."})))
    texts = ["".join(token.letters) for token in tokens]
    joined = [text for text, t in zip(texts, tokens, strict=True) if len(t.letters) > 1]
    are_cells = all(len(text) <= weights.LONGEST_CELL and text.isalnum() for text in joined)
    if tokens[1:] and joined and are_cells:
        words = sum(not text.isdigit() for text in joined)
        cells = singles + len(joined) if words <= 2 * singles else singles
        yield row(texts, [token.column for token in tokens], words, cells)
