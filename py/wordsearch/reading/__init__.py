"""Text to puzzles. This is the one gate for input: what passes it cannot crash later code.

A classic format is read exactly (`classic`). Any other text goes one way:

    lines --rows--> cells --runs, paragraphs, trimming--> blocks
    blocks --choosing, mending--> those that are grids --grids, layout--> grids
    the other lines --entries, words, lists--> a word list for each grid

Where shape leaves a doubt, `evidence` settles it: text that is in the grid is a word to find.
"""

from collections.abc import Container, Sequence

from ..dictionary import Dictionary
from ..limits import PuzzleError, check_words
from ..solution import Puzzle
from ..steps import Steps, finish
from . import classic, lists
from .grids import grids
from .lines import clean_lines, has_letters
from .result import Choices, Ignored, Placed, Reading
from .words import Item

_NO_CHOICES = Choices()


def read(text: str, words: str = "", width: int | None = None) -> Reading:
    """The puzzles in `text`. A list in `words` is used instead of any that `text` has."""
    return finish(reading(text, words, Choices(width)))


def reading(text: str, words: str = "", choices: Choices = _NO_CHOICES) -> Steps[Reading]:
    """`read`, in steps, and with the user's choices."""
    lines = yield from clean_lines(text)
    word_lines = yield from clean_lines(words, "The word list")
    if not any(map(has_letters, lines)):
        raise PuzzleError("There is no grid here: the puzzle is empty.")
    automatic, separate = not any(choices), any(map(has_letters, word_lines))
    if automatic and not separate and (square := classic.square(lines)):
        (grid, spans), entries = square
        return Reading((Puzzle(grid, entries),), (spans,), lines, classic=True)
    batch = (yield from classic.batch(lines)) if automatic else None
    placed = batch or (yield from grids(lines, choices))

    found: list[list[Item]] = [[] for _ in placed]
    if separate:
        for at, one in enumerate(placed):
            found[at] = yield from lists.given(word_lines, one)
    elif not batch:
        found = yield from lists.around(placed, lines, choices)
    puzzles = tuple(
        Puzzle(grid, tuple(entry for item in items for entry in item.entries))
        for (grid, _), items in zip(placed, found, strict=True)
    )
    check_words(max(len(puzzle.words) for puzzle in puzzles))

    listed = {item.line.number for items in found for item in items}
    ignored = [] if batch else _ignored(lines, placed, () if separate else listed)
    skipped = _ignored(word_lines, (), listed)
    ignored += (Ignored(number, text, "word list line") for number, text, _ in skipped)
    return Reading(puzzles, tuple(p.spans for p in placed), lines, bool(batch), ignored)


def _ignored(lines: list[str], grids: Sequence[Placed], listed: Container[int]) -> list[Ignored]:
    rows = {span[0] for grid in grids for span in grid.spans}
    texts = [Ignored(n, line) for n, line in enumerate(lines) if n not in rows]
    margins = (margin for grid in grids for margin in grid.margins(lines))
    texts += (Ignored(n, text, "beside line") for n, text in margins if any(map(str.isalpha, text)))
    return sorted(text for text in texts if text.number not in listed and has_letters(text.text))


def read_dictionary(text: str) -> Dictionary:
    """A user's dictionary: one entry a line, in any order, perhaps below their number."""
    return finish(reading_dictionary(text))


def reading_dictionary(text: str) -> Steps[Dictionary]:
    """`read_dictionary`, in steps."""
    entries = list(filter(None, map(str.strip, (yield from clean_lines(text, "The dictionary")))))
    if entries[1:] and entries[0].isdecimal() and not entries[-1].isdecimal():
        del entries[0]
    if not (dictionary := Dictionary(entries)):
        raise PuzzleError("The dictionary has no words.")
    return dictionary
