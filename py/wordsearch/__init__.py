"""A word search solver. docs/api.md describes these names."""

from .answer.solution import Solution, solve
from .language.dictionary import Dictionary
from .language.word_lists import built_in, english
from .limits import PuzzleError
from .puzzle import Puzzle
from .puzzle.grid import Direction, Grid, Match, Path
from .reading import read, read_dictionary, read_file
from .rendering.json import to_json
from .rendering.text import to_text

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
    "english",
    "read",
    "read_dictionary",
    "read_file",
    "solve",
    "to_json",
    "to_text",
]
