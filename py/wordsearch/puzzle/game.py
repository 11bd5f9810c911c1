"""The ways in which a grid with no list is played."""

from typing import NamedTuple

from .grid import Paths


class Game(NamedTuple):
    paths: Paths = "straight"
    shortest: int = 0
    """The fewest letters in a dictionary word, or 0 for those that the dictionary has."""
    cover: bool = False
    """Whether the words fill the grid."""


WORD_SEARCH, BOGGLE = Game(), Game("bend", 3)
STRANDS, FILLWORD = Game("bend", cover=True), Game("snake", 3, cover=True)
