"""A word search solver. docs/api.md describes these names."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .answer.rules import solve
from .answer.solution import Solution
from .language.dictionary import Dictionary
from .language.word_lists import built_in, english
from .limits import PuzzleError
from .puzzle import Puzzle
from .puzzle.grid import Direction, Grid, Match, Path
from .reading import read, read_dictionary, read_file
from .reading.result import Reading
from .rendering.json import to_json
from .rendering.text import to_text

if TYPE_CHECKING:
    from .drawing import Kind

__version__ = "2.0.0"
__all__ = [
    "Dictionary",
    "Direction",
    "Grid",
    "Match",
    "Path",
    "Puzzle",
    "PuzzleError",
    "Solution",
    "built_in",
    "draw",
    "english",
    "read",
    "read_dictionary",
    "read_file",
    "solve",
    "to_json",
    "to_text",
]


def draw(solutions: Iterable[Solution], kind: "Kind", reading: Reading | None = None) -> bytes:
    """What `wordsearch solve --draw` writes. Titles and pictures are in the puzzles' `reading`."""
    from .drawing.files import from_solutions  # solving should not pay for these imports

    return from_solutions(list(solutions), kind, reading)
