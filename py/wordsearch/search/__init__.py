"""Find words in a grid (docs/search.md). How places are packed stays inside this package."""

from .matches import Matches, by_word, coverage, only_inside_longer
from .presence import present
from .straight import Hits, search, words_in

__all__ = [
    "Hits",
    "Matches",
    "by_word",
    "coverage",
    "only_inside_longer",
    "present",
    "search",
    "words_in",
]
