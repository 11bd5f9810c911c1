"""The text that is shown for puzzles that did not come as text.

It is stored and read again, so its headings are the same whatever language the page speaks.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ..language.headings import NUMBERED
from ..limits import PuzzleError
from ..puzzle import Choices, Role
from ..puzzle.document import Document
from ..puzzle.grid import Grid
from ..puzzle.item import Item
from ..puzzle.line_choices import with_choices
from ..steps import Steps
from . import read_in_steps
from .result import Reading


def _rows(grid: Grid) -> list[str]:
    return [" ".join(cell.strip() or "." for cell in row) for row in grid.rows]


def _lines(
    items: Sequence[Item], first: int = 1, bullet: str = "", notes: Sequence[str] = ()
) -> Iterator[tuple[str, Role]]:
    for number, item in enumerate(items, first):
        grid, words = item.puzzle
        heading = item.title
        if (first > 1 or items[1:]) and not NUMBERED.match(heading):
            heading = f"Puzzle {number}: {heading}" if heading else f"Puzzle {number}"
        headings = list(notes if number == first else ())
        if heading and heading not in headings:
            headings.append(heading)
        if headings:
            yield from ((line, "ignored") for line in (*headings, ""))
        yield from ((row, "grid") for row in _rows(grid))
        yield "", "ignored"
        if words:
            yield from ((bullet + word, "words") for word in words)
            yield "", "ignored"


def puzzle_text(item: Item) -> str:
    """One puzzle with its corrections."""
    return "\n".join(line for line, _ in _lines([item]))


def printed(items: Sequence[Item], first: int = 1, notes: Sequence[str] = ()) -> Steps[Document]:
    """A document of the items. Its text reads as they are, in case the user types in it."""
    for bullet, with_roles in ("", False), ("• ", False), ("• ", True):
        lines = list(_lines(items, first, bullet, notes))
        text = "\n".join(line for line, _ in lines)
        roles = {at: role for at, (line, role) in enumerate(lines) if line and with_roles}
        with suppress(PuzzleError):
            reading = yield from read_in_steps(text, "", Choices(None, roles))
            if reading.puzzles == tuple(item.puzzle for item in items):
                break
    return with_choices(Document(text, items=tuple(items), is_printed=True), Choices(None, roles))


def notes_in(reading: Reading) -> list[str]:
    """The lines of a printed text that are no part of a puzzle: its title, and the user's own."""
    used = {span[0] for spans in reading.spans for span in spans}.union(*reading.listed)
    lines = (line for n, line in enumerate(reading.lines) if n not in used and line.strip())
    return [line for line in lines if not re.fullmatch(r"Puzzle \d+(: .*)?", line)]


def joined(document: Document, more: Document) -> Document:
    """The document with more printed puzzles after its own."""
    start = document.text.removesuffix("\n") + "\n\n"
    width, roles = document.choices
    offset = len(start.splitlines())
    roles = {**roles, **{offset + number: role for number, role in more.choices.roles.items()}}
    longer = document._replace(text=start + more.text, items=document.items + more.items)
    return with_choices(longer, Choices(width, roles))


def with_grid_of(document: Document, changed: Item) -> Document:
    """A printed document in which one item has other rows."""
    at = [item.id for item in document.items].index(changed.id)
    spans, rows = as_printed(document).spans[at], _rows(changed.original.grid)
    old, lines = range(spans[0][0], spans[-1][0] + 1), document.text.split("\n")
    lines[old.start : old.stop] = rows
    chosen, more = document.choices.roles, len(rows) - len(old)
    roles = {n if n < old.start else n + more: role for n, role in chosen.items() if n not in old}
    if old.start in chosen:
        roles |= dict.fromkeys(range(old.start, old.stop + more), "grid")
    document = document.with_item(changed)._replace(text="\n".join(lines), chosen_lines={})
    return with_choices(document, Choices(None, roles))


def as_printed(document: Document) -> Reading:
    """Where each item of a printed document stands in its text."""
    lines, spans, listed, at = document.text.splitlines(), [], [], 0
    for grid, words in (item.original for item in document.items):
        first = lines.index(_rows(grid)[0], at)
        spans.append([(n, 0, len(lines[n])) for n in range(first, first + grid.height)])
        at = first + grid.height + 1
        listed.append(range(at, at + len(words)))
    puzzles = tuple(item.original for item in document.items)
    return Reading(puzzles, tuple(spans), lines, False, listed)
