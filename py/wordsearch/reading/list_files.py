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


def _parts(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+|\d+", name.lower()))


class ListFiles:
    def __init__(self, texts: Mapping[str, str]) -> None:
        """`texts` has the content of each file that may be a list, by its name."""
        self._texts, self._used = texts, set[str]()
        self._words = {
            name: set(map(plain, _WORD.findall(text[:_SAMPLE]))) for name, text in texts.items()
        }

    def of(self, grid: Grid, own: str) -> Steps[tuple[str, tuple[str, ...]] | None]:
        """The name of the grid's list, and its entries. One that is named as `own` comes first."""
        lines = HOLE.join(grid.lines(plain))
        found = {
            name: sum(len(word) for word in words if word in lines)
            for name, words in self._words.items()
            if name != own
        }
        most, parts = max(found.values(), default=0), _parts(own)
        likely = [name for name, count in found.items() if count and 2 * count >= most]
        likely.sort(key=lambda name: (-len(parts & _parts(name)), name in self._used, -found[name]))
        for name in likely[:_TRIED]:
            if words := (yield from list_for(self._texts[name], grid)):
                self._used.add(name)
                return name, words
        return None
