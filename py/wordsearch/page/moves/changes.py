"""The names of changes. Drafts store them in English, and they are translated only when shown.

A name with no fields is marked with `later` where the change is made.
"""

import re

from ...puzzle.grid import Cell
from ...rendering.phrases import place
from ...translation import later, tr, trn

_OF_A_PICTURE = later("opening a picture")


def of_cell(cell: Cell) -> str:
    return f"the change to row {cell[0] + 1}, column {cell[1] + 1}"


def of_word(word: str) -> str:
    return f"the change to {word}"


def of_file(name: str) -> str:
    return f"opening {name}"


def of_files(count: int) -> str:
    return of_file("1 file" if count == 1 else f"{count} files")


def spoken(change: str) -> str:
    """A stored name, in the language that the page speaks."""
    if cell := re.fullmatch(r"the change to row ([0-9]{1,9}), column ([0-9]{1,9})", change):
        return tr("the change to {place}", place=place((int(cell[1]) - 1, int(cell[2]) - 1)))
    if word := re.fullmatch("(?s)the change to (.*)", change):
        return tr("the change to {word}", word=word[1])
    if files := re.fullmatch("opening ([0-9]{1,9}) files?", change):
        return trn("opening {n} file", "opening {n} files", int(files[1]))
    if change != _OF_A_PICTURE and (file := re.fullmatch("(?s)opening (.*)", change)):
        # Translators: {name} is a file's. It fills "Undid {change}."
        return tr("opening {name}", name=file[1])
    # A catalogue keeps its header under the empty text, and has no name with a brace.
    return tr(change) if re.fullmatch("[^{}]+", change) else change
