"""The words that a worksheet should not spell by accident, and the languages to check it in."""

from functools import cache

from ..puzzle import Puzzle
from .dictionary import Dictionary
from .guess import language_of, languages_of_list
from .store import load

_TELLING = 4  # listed words; with fewer, the grid has its say too
_SAMPLE = 1000  # cells


@cache
def rude_words(languages: tuple[str, ...]) -> Dictionary:
    """All their lists, less the English entries that are ordinary words in one of the others."""
    lines = map(str.split, load("rude.txt").decode().splitlines())
    lists = {label: set(words) for label, *words in lines}
    for code in languages:
        lists["en"] -= lists.get(f"innocent-{code}", set())
    return Dictionary(word for code in languages for word in lists[code])


def languages_checked(puzzle: Puzzle, chosen: str = "", title: str = "") -> tuple[str, ...]:
    """English, then the user's choice, then what the sheet seems to be in."""
    letters = "".join(puzzle.grid.flat[:_SAMPLE])
    seems = languages_of_list(puzzle.words, letters)
    if title:
        seems += languages_of_list((title, *puzzle.words), letters)
    if not seems and len(puzzle.words) < _TELLING and (code := language_of(puzzle.grid)):
        seems = (code,)
    return tuple(dict.fromkeys(("en", chosen or "en", *seems)))
