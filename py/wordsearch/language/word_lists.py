"""The word lists that come with the solver."""

import zlib
from functools import cache, lru_cache

from ..limits import PuzzleError
from ..puzzle.grid import SHORTEST
from ..translation import later, tr
from .dictionary import Dictionary
from .store import load

LANGUAGES = {
    # Translators: the name of a language, as a label.
    "en": later("English"),
    "es": later("Spanish"),
    "fr": later("French"),
    "de": later("German"),
    "it": later("Italian"),
    "pt": later("Portuguese"),
    "nl": later("Dutch"),
    "cs": later("Czech"),
    "pl": later("Polish"),
    "ru": later("Russian"),
}


@cache
def english() -> Dictionary:
    """The words of dictionary.txt."""
    return Dictionary.from_sorted(load("dictionary.txt").decode().split()[1:])


def built_in(language: str, shortest: int = SHORTEST) -> Dictionary:
    """The dictionary of one of `LANGUAGES`, by its code, with no word of fewer letters."""
    if language not in LANGUAGES:
        raise PuzzleError(
            tr(
                "There is no dictionary for “{code}”: choose from {codes}.",
                code=language[:20],
                codes=", ".join(LANGUAGES),
            )
        )
    return _built_in(language, shortest)


@lru_cache(12)
def _built_in(language: str, shortest: int) -> Dictionary:
    if language != "en":
        # The file is gzipped text. If its name said so, some hosts would have browsers unpack it.
        text = zlib.decompress(load(f"{language}.bin"), wbits=31).decode()
        lines = [line for line in text.split() if len(line) > shortest]  # a word, and its level
        dictionary = Dictionary.from_sorted([line[:-1] for line in lines])
        dictionary.levels = "".join([line[-1] for line in lines])
        return dictionary
    if shortest == SHORTEST:
        return english()
    return Dictionary.from_sorted(sorted([*english(), *short_words()])).at_least(shortest)


@cache
def extras() -> Dictionary:
    """What English has that dictionary.txt leaves out: names, and common words of three letters."""
    levels = {word: level for word, level in short_words().items() if len(word) == 3 and level < 3}
    levels |= {name: level for name, level in names().items() if len(name) > 3}
    dictionary = Dictionary.from_sorted(sorted(levels))
    dictionary.levels = "".join(str(levels[word]) for word in dictionary)
    return dictionary


@cache
def short_words() -> dict[str, int]:
    """The English words of up to three letters, each with how rare it is."""
    return _with_levels("short.txt")


@cache
def names() -> dict[str, int]:
    """The names that are common in English, each with how rare it is."""
    return _with_levels("names.txt")


def _with_levels(name: str) -> dict[str, int]:
    return {line[:-1]: int(line[-1]) for line in load(name).decode().split()}
