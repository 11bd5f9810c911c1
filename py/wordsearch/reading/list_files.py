"""Among several files, give each grid that has no list the file that holds only its words."""

import re
from collections.abc import Mapping, Sequence

from ..language.letters import plain
from ..puzzle import Puzzle
from ..puzzle.grid import HOLE, Grid
from ..sources.files import kind_of
from ..steps import Steps
from .verdict import list_for

_LARGEST = 200_000  # bytes
_WORD = re.compile(r"[^\W\d_]{3,}")
_SAMPLE = 2000  # characters of a list that are enough to tell whose it is
_TRIED = 3  # files that are read as a list for one grid


def wants_list(puzzles: Sequence[Puzzle]) -> bool:
    return len(puzzles) == 1 and not puzzles[0].words


def may_be_list(data: bytes) -> bool:
    return 0 < len(data) <= _LARGEST and kind_of(data) == "text"


class ListFiles:
    def __init__(self, texts: Mapping[str, str]) -> None:
        """`texts` has the content of each file that may be a list, by its name."""
        self._texts = texts
        self._words = {
            name: set(map(plain, _WORD.findall(text[:_SAMPLE]))) for name, text in texts.items()
        }

    def of(self, grid: Grid, own: str) -> Steps[tuple[str, tuple[str, ...]] | None]:
        """The name of the grid's list and its entries. `own` is the grid's file."""
        lines = HOLE.join(grid.lines(plain))
        found = {
            name: sum(len(word) for word in words if word in lines)
            for name, words in self._words.items()
            if name != own
        }
        for name in sorted(filter(found.get, found), key=lambda name: -found[name])[:_TRIED]:
            if words := (yield from list_for(self._texts[name], grid)):
                return name, words
        return None
