"""Tell a word list from a puzzle, by asking whether its words are in a grid."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from ..language.dictionary import Dictionary
from ..language.letters import exact, plain
from ..language.word_lists import english, short_words
from ..language.wordiness import wordiness
from ..limits import PuzzleError, check_words
from ..puzzle.document import Document
from ..puzzle.grid import HOLE, Grid, Paths
from ..search import find, present
from ..sources.typed import sheet_lines
from ..steps import Steps, finish
from ..translation import tr
from .contents import contents
from .lists import entries
from .result import Reading
from .score import surprise

_TELLING = 3  # letters; a shorter word is in any grid
_LONGEST = 24  # letters; a longer run of them is no word
_SAMPLE = 200  # rows or words
_WORDS = 0.5  # the wordiness of each letter of a list
_LONG_ROW = 8  # letters; a list whose words are all of one length has shorter ones
_SHARED = 0.3  # of its blocks; a row that lost a letter shifts the rest


def typed_entries(text: str, before: Sequence[str]) -> tuple[str, ...]:
    """The entries in the list's editor, which are taken as they are typed."""
    words, known = [], set(before)
    for line in finish(sheet_lines(text, tr("The word list"))):
        words += (
            [line] if line in known else [" ".join(w.split()) for w in re.split("[,;\t]", line)]
        )
    check_words(len(words))
    return tuple(filter(exact, words))


def left_out(line: str) -> tuple[str, ...]:
    """The entries on a line of a picture that was taken as no part of the list."""
    return typed_entries(line.replace("  ", ","), ())


def are_in(words: Sequence[str], grid: Grid, share: float = 0.5) -> Steps[bool]:
    """Whether at least that share of the words is in the grid."""
    forms = {form for form in map(plain, words[:_SAMPLE]) if len(form) >= _TELLING}
    return bool(forms) and len((yield from present(grid, forms))) >= share * len(forms)


def lie_along(paths: Paths, words: Sequence[str], grid: Grid) -> Steps[bool]:
    """`are_in`, for words that may wrap or turn."""
    forms = Dictionary(form for form in map(plain, words[:_SAMPLE]) if len(form) >= _TELLING)
    return bool(forms) and 2 * len((yield from find(grid, plain, forms, paths)).words) >= len(forms)


class Verdict(NamedTuple):
    alone: Reading | PuzzleError
    """How the text reads by itself."""
    words: tuple[str, ...] = ()
    """Its entries, if it could be a list."""
    belongs: bool = False
    """Whether those are in the grid."""


def judged(text: str, grid: Grid | None) -> Steps[Verdict]:
    """What a text is, for one who is looking at `grid`."""
    try:
        verdict = Verdict(reading := (yield from contents(Document(text))).reading)
        if not (grid and (yield from are_words_of(rows_of(reading), grid))):
            return verdict
    except PuzzleError as error:
        verdict = Verdict(error)
    with suppress(PuzzleError):
        if grid:
            words = yield from entries(text, [grid])
            return Verdict(verdict.alone, words, (yield from are_in(words, grid)))
    return verdict


def list_for(text: str, grid: Grid) -> Steps[tuple[str, ...]]:
    """The text's entries if it is a list of words in the grid, and otherwise none."""
    verdict = yield from judged(text, grid)
    return verdict.words if verdict.belongs else ()


def rows_of(reading: Reading) -> list[str]:
    """The runs of letters that its first grid was made of, as they were typed."""
    rows = (reading.lines[number][start:end] for number, start, end in reading.spans[0][:_SAMPLE])
    return [run for row in rows for run in re.findall(r"\w+", row[:_SAMPLE])]


def are_words_of(rows: Sequence[str], grid: Grid) -> Steps[bool]:
    """Whether what passes for the rows of a grid, as CAT, DOG and PIG do, are words in another."""
    if are_same_grid(rows, grid):
        return False
    own = {plain("".join(row).replace(HOLE, "")) for row in grid.rows if grid.width <= _LONGEST}
    forms = {form for form in map(plain, rows) if _TELLING <= len(form) <= _LONGEST} - own
    found = yield from present(grid, {form for form in forms if surprise(form, grid)})
    return bool(found) and 2 * sum(plain(row) in found for row in rows) >= len(rows)


def are_same_grid(rows: Sequence[str], grid: Grid) -> bool:
    """Whether the rows and the grid are largely one, as two photos of a puzzle are."""
    rows = [plain(row[:_SAMPLE]) for row in rows[:_SAMPLE]]
    letters = sum(map(len, rows))
    if letters <= _LONG_ROW * len(rows) and sum(map(wordiness, rows)) > _WORDS * letters:
        return False  # a list, whose words a careless setter has laid one under another
    ours, theirs = _squares(rows), _squares([plain(row) for row in texts_of(grid)])
    return len(ours & theirs) > _SHARED * min(len(ours), len(theirs))


def texts_of(grid: Grid) -> list[str]:
    return ["".join(row[:_SAMPLE]).strip() for row in grid.rows[:_SAMPLE]]


def _squares(rows: Sequence[str]) -> set[str]:
    """Each block of two letters by two."""
    return {
        above[at : at + 2] + below[at : at + 2]
        for above, below in pairwise(rows)
        for at in range(min(len(above), len(below)) - 1)
    }


def check_not_a_list(reading: Reading) -> None:
    """In a book, nobody can be asked whether such a text is meant as a grid."""
    if not reading.items and seems_a_list(reading):
        raise PuzzleError(tr("There is no grid here, only words: it needs rows of letters too."))


def seems_a_list(reading: Reading) -> bool:
    """Whether most rows of its one grid are English words, so that it may be no grid at all."""
    if reading.classic or reading.puzzles[1:]:
        return False
    rows = list(map(exact, rows_of(reading)))
    if not all(_TELLING <= len(row) <= _LONGEST for row in rows):
        return False
    return 2 * sum(row in english() or row in short_words() for row in rows) > len(rows)
