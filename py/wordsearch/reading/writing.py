"""Change a puzzle, and make its text follow. Each edit is the least one that reads back right."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher

from ..limits import PuzzleError
from ..puzzle import Choices, Puzzle, Role
from ..puzzle.document import Document
from ..puzzle.grid import UNKNOWN, Cell, Grid
from ..steps import Steps, finish
from . import reading_in_steps
from .lists import without
from .result import Placed, Reading


def reading_of(document: Document) -> Reading:
    return finish(reading_in_steps(document))


def written(puzzles: Sequence[Puzzle], title: str = "") -> Steps[Document]:
    """The puzzles as plain text. Roles are set only if that alone would read otherwise."""
    for bullet, pinned in ("", False), ("• ", False), ("• ", True):
        lines: list[tuple[str, Role]] = [(title, "ignored"), ("", "ignored")] if title else []
        for number, (grid, words) in enumerate(puzzles, 1):
            lines += [(f"Puzzle {number}", "ignored"), ("", "ignored")] if puzzles[1:] else []
            lines += ((" ".join(cell.strip() or "." for cell in row), "grid") for row in grid.rows)
            lines += [("", "ignored"), *((bullet + word, "words") for word in words)]
            lines += [("", "ignored")] * bool(words)
        roles = {at: role for at, (text, role) in enumerate(lines) if text and pinned}
        document = Document("\n".join(text for text, _ in lines), choices=Choices(None, roles))
        if (yield from _reads_as(document, puzzles)):
            break
    return document


def from_version_1(document: Document) -> Document:
    """In the first release a question mark was a hole, which a full stop still is."""
    lines = document.puzzle.splitlines(keepends=True)
    with suppress(PuzzleError):
        for spans in reading_of(document).spans if UNKNOWN in document.puzzle else ():
            for number, start, end in (span for span in spans if span[0] < len(lines)):
                line = lines[number]
                lines[number] = line[:start] + line[start:end].replace(UNKNOWN, ".") + line[end:]
    return document._replace(puzzle="".join(lines))


def with_letter(document: Document, reading: Reading, at: int, cell: Cell, letter: str) -> Document:
    """The document with `letter`, or a hole, in a cell of the puzzle at an index."""
    (grid, words), (row, col) = reading.puzzles[at], cell
    rows = list(grid.rows)
    rows[row] = [*rows[row][:col], letter, *rows[row][col + 1 :]]

    def edits() -> Iterator[list[str]]:
        place = next((place for other, place in reading.places(at) if other == cell), None)
        if place:
            lines, (number, start) = list(reading.lines), place
            end = start + len(grid.rows[row][col])
            lines[number] = lines[number][:start] + (letter.strip() or ".") + lines[number][end:]
            yield lines

    return _least(document, reading, at, Puzzle(Grid(rows), words), edits())


def with_words(document: Document, reading: Reading, at: int, words: Sequence[str]) -> Document:
    """The document with another list for the puzzle at an index."""
    grid, old = reading.puzzles[at]
    numbers = list(reading.listed[at])
    beside = without([Placed(grid, reading.spans[at])], reading.lines)

    def edits() -> Iterator[list[str]]:
        end = max([*numbers, *beside]) + 1
        lines, added = list(reading.lines), []
        for _, first, last, start, stop in SequenceMatcher(None, old, words, False).get_opcodes():
            new = list(words[start:stop])
            for word in old[first:last]:
                _swap(lines, numbers, word, new.pop(0) if new else "")
            added += new
        yield [line for n, line in enumerate(lines[:end]) if line or n not in numbers] + (
            [""] * (not numbers) + added + lines[end:]
        )
        # The list afresh, below the grid.
        for number, start, stop in reading.spans[at]:
            lines[number] = (
                reading.lines[number][:stop]
                if number in numbers and not start
                else reading.lines[number]
            )
        kept = [(n, line) for n, line in enumerate(lines) if n in beside or n not in numbers]
        for bullet in "", "• ":
            before, after = ([s for n, s in kept if (n < end) == side] for side in (True, False))
            yield [*before, *[""] * bool(before[-1].strip()), *(bullet + w for w in words), *after]

    return _least(document, reading, at, Puzzle(grid, tuple(words)), edits())


def _swap(lines: list[str], numbers: list[int], word: str, new: str) -> None:
    """Replace or remove an entry where it stands."""
    if new != word:
        entry = re.compile(rf"(?<!\w){re.escape(word)}(?!\w)" + r"[,;/]? *" * (not new))
        for number in reversed(numbers):
            lines[number], count = entry.subn(lambda _: new, lines[number], 1)
            if count:
                lines[number] = (
                    lines[number].rstrip(" ,;")
                    if re.search(r"[^\W\d]|\d{3}", lines[number])
                    else ""
                )
                return


def _least(
    document: Document, reading: Reading, at: int, puzzle: Puzzle, edits: Iterator[list[str]]
) -> Document:
    wanted = (*reading.puzzles[:at], puzzle, *reading.puzzles[at + 1 :])
    for lines in edits:
        edited = with_text(document, "\n".join(lines) + "\n" * document.puzzle.endswith("\n"))
        if finish(_reads_as(edited, wanted)):
            return edited
    afresh = finish(written(wanted, reading.title))
    return document._replace(puzzle=afresh.puzzle, words="", choices=afresh.choices)


def _reads_as(document: Document, puzzles: Sequence[Puzzle]) -> Steps[bool]:
    with suppress(PuzzleError):
        return (yield from reading_in_steps(document)).puzzles == tuple(puzzles)
    return False


def with_text(document: Document, text: str) -> Document:
    """The document with other text, where each line that stayed keeps its role."""
    roles: dict[int, Role] = {}
    if document.choices.roles:
        old, new = document.puzzle.splitlines(), text.splitlines()
        for _, first, last, start, stop in SequenceMatcher(None, old, new).get_opcodes():
            moved = zip(range(first, last), range(start, stop), strict=False)
            roles |= {to: role for n, to in moved if (role := document.choices.roles.get(n))}
    return document._replace(puzzle=text, choices=document.choices._replace(roles=roles))
