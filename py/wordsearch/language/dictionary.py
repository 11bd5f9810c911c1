"""A sorted list of words, looked up by binary search."""

import re
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import filterfalse, islice
from os.path import commonprefix
from typing import Literal, Self, overload

from ..limits import PuzzleError
from ..steps import Steps, finish
from .letters import exact, loose_forms
from .store import load

LANGUAGES = {
    "en": "English",
    "es": "Spanish",
    "fr": "French",
    "de": "German",
    "it": "Italian",
    "pt": "Portuguese",
    "nl": "Dutch",
    "cs": "Czech",
    "pl": "Polish",
    "ru": "Russian",
}

Runs = tuple[Sequence[str], ...]
"""Runs of cells that start at one place and each spell a word, shortest first."""


class Dictionary(Sequence[str]):
    """Words in alphabetical order, each once, without case, spaces or punctuation."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words: list[str] = []
        self.spellings: dict[str, str] = {}
        """How a word is printed where that is not how it is compared: straße for strasse."""
        self.levels = ""
        """A digit for each word, if its frequency is known: 0 for the commonest, up to 7."""
        finish(self.filling(words))

    def filling(self, words: Iterable[str]) -> Steps[Self]:
        """Take the words of a new dictionary, a few thousand at a time."""
        words, seen = iter(words), {""}
        while typed := {exact(word): word for word in islice(words, 3000)}:
            self._words += sorted(typed.keys() - seen)
            seen.update(typed)
            self.spellings |= {
                w: t.lower() for w, t in typed.items() if not t.isascii() and t.isalpha()
            }
            yield 0
        self._words.sort()
        return self

    @classmethod
    def from_sorted(cls, words: list[str]) -> Self:
        """A dictionary of words that are already sorted, distinct and in their compared form."""
        dictionary = cls(())
        dictionary._words = words
        return dictionary

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        return self._words[index]

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.position(exact(word)) is not None

    def position(self, word: str) -> int | None:
        """The index of a word given in its compared form, or None."""
        at = bisect_left(self._words, word)
        return at if at < len(self._words) and self._words[at] == word else None

    def has_prefix(self, prefix: str) -> bool:
        """Whether any word begins with `prefix`."""
        return bool(self.begins(exact(prefix)))

    def begins(self, text: str) -> Literal["word", "prefix", ""]:
        """What a text in its compared form is."""
        at = bisect_left(self._words, text)
        if at == len(self._words) or not self._words[at].startswith(text):
            return ""
        return "word" if self._words[at] == text else "prefix"

    def following(self, prefix: str) -> list[str]:
        """The letters that can come next after `prefix`."""
        letters, words = [], self._words
        at = bisect_left(words, prefix + "\0")
        while at < len(words) and words[at].startswith(prefix):
            letters.append(words[at][len(prefix)])
            at = bisect_left(words, prefix + chr(ord(letters[-1]) + 1), at)
        return letters

    def spelled(self, letters: str, fewest: int = 1) -> Runs:
        """Each run of the first `fewest` or more `letters` that is a word."""
        words, runs = self._words, list[str]()
        at = len(words)
        # The greatest word that is not past the letters either starts them, or shows how much may.
        while len(letters) >= fewest and (at := bisect_right(words, letters, 0, at)):
            word = words[at - 1]
            if letters.startswith(word):
                runs += [word] * (len(word) >= fewest)
                letters = word[:-1]
            else:
                letters = letters[: len(commonprefix((word, letters)))]  # noqa: RUF071
        return tuple(runs[::-1])

    @cached_property
    def longest(self) -> int:
        return max(map(len, self._words), default=0)

    @cached_property
    def accented(self) -> dict[str, list[str]]:
        """Each way to write a word without its accents, with the words that are written so."""
        words: dict[str, list[str]] = {}
        for word in filterfalse(str.isascii, self._words):
            for form in loose_forms(word):
                if form and form != word:
                    words.setdefault(form, []).append(word)
        return words

    def meaning(self, form: str) -> list[str]:
        """The words that a form without accents may stand for."""
        return [form] * (self.position(form) is not None) + self.accented.get(form, [])

    @cached_property
    def unaccented(self) -> "Dictionary":
        accented = {word for words in self.accented.values() for word in words}
        return (
            self.from_sorted(sorted({*self.accented, *self._words} - accented))
            if accented
            else self
        )

    def respelled(self, spell: Callable[[str], str]) -> "Dictionary":
        """The same words, compared by another spelling."""
        shown = {exact(spell(word)): self.spellings.get(word, word) for word in self}
        other = self.from_sorted(sorted(shown))
        other.spellings = shown
        return other


@cache
def english() -> Dictionary:
    """The words of dictionary.txt."""
    return Dictionary.from_sorted(load("dictionary.txt").decode().split()[1:])


@cache
def built_in(language: str) -> Dictionary:
    """The dictionary of one of `LANGUAGES`, by its code."""
    if language not in LANGUAGES:
        raise PuzzleError(
            f"There is no dictionary for “{language[:20]}”: choose from {', '.join(LANGUAGES)}."
        )
    if language == "en":
        return english()
    text = zlib.decompress(load(f"{language}.gz"), wbits=31).decode()
    dictionary = Dictionary.from_sorted(re.sub(r"\d", "", text).split())
    dictionary.levels = "".join(re.findall(r"\d", text))
    return dictionary


@cache
def extras() -> Dictionary:
    """What English has that dictionary.txt leaves out: names, and common words of three letters."""
    levels = {word: level for word, level in short_words().items() if len(word) == 3 and level < 3}
    levels |= {name: level for name, level in names().items() if len(name) > 3}
    dictionary = Dictionary.from_sorted(sorted(levels))
    dictionary.levels = "".join(str(levels[word]) for word in dictionary)
    return dictionary


@cache
def rude_words(language: str) -> Dictionary:
    lines = map(str.split, load("rude.txt").decode().splitlines())
    return Dictionary(word for code, *words in lines if code == language for word in words)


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
