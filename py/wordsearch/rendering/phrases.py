"""Phrases that the page and the command line share."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ..answer.near_misses import NearMiss
from ..puzzle.game import Game
from ..puzzle.grid import Cell, Match, Path
from ..puzzle.item import Item

ARROWS = "↖↑↗←→↙↓↘"
HEADINGS = ("up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def joined(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def whereabouts(file: str, page: int) -> str:
    return ", ".join(filter(None, [file, f"page {page}" if page else ""]))


def names_of(items: Sequence[Item]) -> list[str]:
    """What tells each puzzle of a book from the rest: `book.pdf, page 18, “Round 17”`."""
    sharing, seen, names = Counter((one.file, one.page) for one in items), Counter[object](), []
    for item in items:
        seen[where := (item.file, item.page)] += 1
        number = f"puzzle {seen[where]}" if sharing[where] > 1 else ""
        title = f"“{item.title}”" if item.title else ""
        names.append(", ".join(filter(None, [whereabouts(*where), number, title])))
    return names


def likeness(game: Game) -> str:
    if game.cover:
        name = "Strands" if game.paths == "bend" else "a fillword"
        return f"Words seem to fill this grid, as in {name}"
    return "This looks like a board where words bend, as in Boggle"


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def route(match: Match | Path) -> str:
    end = f", on to {place(match.cell(-1))}" if isinstance(match, Path) else ""
    return f"{place(match.cell(0))}, {HEADINGS[match.direction]}{end}"


def almost(word: str, miss: NearMiss) -> str:
    if miss.is_one_letter:
        return f"{place(miss.cell)} has {miss.has}; {word} needs {miss.needs}"
    slip = (
        f"with {miss.needs} swapped"
        if miss.has and miss.needs
        else f"with an extra {miss.has}"
        if miss.has
        else f"without its {miss.needs}"
    )
    return f"{route(miss.match)} spells {miss.spelled}: {word} {slip}"


def needed(letters: Mapping[Cell, str]) -> str:
    return " and ".join(f"{letter} at {place(cell)}" for cell, letter in letters.items())
