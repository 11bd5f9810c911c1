"""Phrases that the page and the command line share."""

from ..answer.near_misses import NearMiss
from ..puzzle.grid import Cell, Match

ARROWS = "↖↑↗←→↙↓↘"
HEADINGS = ("up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def route(match: Match) -> str:
    return f"{place(match.cell(0))}, {HEADINGS[match.direction]}"


def almost(word: str, miss: NearMiss) -> str:
    return f"{place(miss.cell)} has {miss.has}; {word} needs {miss.needs}"
