"""What the reader gives back."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Literal, NamedTuple

from ..language.patterns import count_of
from ..puzzle import Choices, Puzzle, Role
from ..puzzle.grid import HOLE, Cell, Grid
from ..puzzle.item import Item, Unread
from ..translation import later, tr, trn
from .titles import in_text

__all__ = ["Choices", "Doubt", "Ignored", "Located", "Reading", "Role", "Span"]

Span = tuple[int, int, int]
"""A line, and where the cells start and end in it."""


class Located(NamedTuple):
    """A grid, and where in the text it was."""

    grid: Grid
    spans: Sequence[Span]
    columns: range = range(0)


class Ignored(NamedTuple):
    """Text that is in no grid and no list."""

    number: int
    """Its line, counted from 0."""
    text: str
    part: Literal["line", "beside line", "word list line"] = "line"


class Doubt(NamedTuple):
    """A close runner-up: the same reading, but with one line in another role."""

    number: int
    role: Role

    def __str__(self) -> str:
        instead = {
            "grid": later("Line {line} may be a row of the grid, perhaps one that lost letters"),
            "words": later("Line {line} may be part of the word list"),
            "ignored": later("Line {line} may be a heading, and no word to find"),
        }
        return tr(instead[self.role], line=self.number + 1)


class Reading(NamedTuple):
    puzzles: tuple[Puzzle, ...]
    spans: tuple[Sequence[Span], ...]
    """For each puzzle, where its grid was."""
    lines: Sequence[str]
    classic: bool
    listed: Sequence[Sequence[int]] = ()
    """For each puzzle, the lines that its list came from."""
    ignored: Sequence[Ignored] = ()
    doubts: Sequence[Doubt] = ()
    keys: int = 0
    """How many answer grids were set aside."""
    encoding: str = ""
    """That of the file, if it was not Unicode."""
    items: Sequence[Item] = ()
    """For each puzzle of a picture or a PDF, its title and its scan."""
    unread: Sequence[Unread] = ()
    source: bytes = b""
    """The picture or the PDF."""
    file: str = ""
    aside: Sequence[tuple[str, ...]] = ()
    """For each puzzle of a text, the lines that touch its list and are not in it."""

    @property
    def summary(self) -> str:
        """How the text was read: `15 x 15 grid, 12 words, 2 lines ignored`."""
        grid = self.puzzles[0].grid
        holes = sum(row.count(HOLE) for puzzle in self.puzzles for row in puzzle.grid.rows)
        lists = {id(puzzle.words): puzzle.words for puzzle in self.puzzles}
        words = sum(count_of(words) for words in lists.values())
        parts = [
            trn("{n} grid", "{n} grids", len(self.puzzles))
            if self.puzzles[1:]
            else tr("{rows} x {columns} grid", rows=grid.height, columns=grid.width),
            # Translators: a hole is a cell of the grid with no letter.
            holes and trn("{n} hole", "{n} holes", holes),
            trn("{n} word", "{n} words", words) if words else tr("no word list"),
            self.keys and trn("{n} answer grid", "{n} answer grids", self.keys),
            self.ignored and trn("{n} line ignored", "{n} lines ignored", len(self.ignored)),
            # Translators: "Windows-1252 text".
            self.encoding and tr("{encoding} text", encoding=self.encoding),
        ]
        return ", ".join(map(str, filter(None, parts)))

    def titles(self) -> Iterator[str]:
        if self.items:
            return (item.title for item in self.items)
        lines = {one.number: one.text for one in self.ignored if one.part == "line"}
        places = [
            range(spans[0][0], 1 + max((spans[-1][0], *listed[-1:])))
            for spans, listed in zip(self.spans, self.listed, strict=True)
        ]
        return in_text(lines, places, has_keys=self.keys > 0)

    def with_list(self, words: tuple[str, ...]) -> "Reading":
        """With these words for every grid."""
        puzzles = tuple(puzzle._replace(words=words) for puzzle in self.puzzles)
        items = [
            item._replace(original=one) for item, one in zip(self.items, puzzles, strict=False)
        ]
        return self._replace(puzzles=puzzles, items=items, classic=False)

    def as_items(self) -> list[Item]:
        """Each puzzle with its title, its file and its page."""
        if self.items:
            return [item._replace(file=self.file) for item in self.items]
        return list(self.typed_items())

    def typed_items(self) -> Iterator[Item]:
        parts = zip(self.puzzles, self.titles(), self.aside or repeat(()), strict=False)
        return (Item(0, one, title, file=self.file, aside=aside) for one, title, aside in parts)

    def doubts_about(self, puzzle: int) -> Iterator[Doubt]:
        """Those of the lines that are nearer to its grid than to the next or the last."""
        near = range(max(puzzle - 1, 0), min(puzzle + 2, len(self.spans)))
        for doubt in self.doubts:
            gaps = (
                max(self.spans[at][0][0] - doubt.number, doubt.number - self.spans[at][-1][0])
                for at in near
            )
            if min(zip(gaps, near, strict=True))[1] == puzzle:
                yield doubt

    def places(self, puzzle: int) -> Iterator[tuple[Cell, tuple[int, int]]]:
        """Each letter of a puzzle's grid, with its line and its offset in that line."""
        spans = iter(self.spans[puzzle])
        number, at, end = next(spans)
        for row, cells in enumerate(self.puzzles[puzzle].grid.rows):
            for col, letter in enumerate(cells):
                if letter != HOLE:
                    while (at := self.lines[number].find(letter, at, end)) < 0:
                        number, at, end = next(spans)
                    yield (row, col), (number, at)
                    at += len(letter)
