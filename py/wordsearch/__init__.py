"""A word search solver. docs/api.md describes these names."""

from .dictionary import Dictionary, english
from .grid import Direction, Grid, Match
from .limits import PuzzleError
from .reading import read, read_dictionary
from .rendering.json import to_json
from .rendering.text import to_text
from .solution import Puzzle, Solution, solve

__all__ = [
    "Dictionary",
    "Direction",
    "Grid",
    "Match",
    "Puzzle",
    "PuzzleError",
    "Solution",
    "english",
    "read",
    "read_dictionary",
    "solve",
    "to_json",
    "to_text",
]
