"""A sorted list of words, looked up by binary search."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import filterfalse
from operator import itemgetter
from typing import Self, overload

from .letters import exact, plain
from .store import load

Runs = tuple[Sequence[str], ...]
"""Runs of cells that start at one place and each spell a word, shortest first."""


class Dictionary(Sequence[str]):
    """Words in alphabetical order, each once, without case, spaces or punctuation."""

    def __init__(self, words: Iterable[str]) -> None:
        typed = {exact(word): word for word in words}
        self._words = sorted(filter(None, typed))
        self.spellings = {
            word: typed[word].lower()
            for word in self._words
            if not typed[word].isascii() and typed[word].isalpha()
        }
        """How a word is printed where that is not how it is compared: straße for strasse."""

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
        prefix = exact(prefix)
        at = bisect_left(self._words, prefix)
        return at < len(self._words) and self._words[at].startswith(prefix)

    def spelled(self, cells: Sequence[str], fewest: int = 1, at: int = 0) -> Runs:
        """Each run of the first `fewest` or more `cells` that is a word, from index `at` on."""
        words, end = self._words, len(self._words)
        runs: Runs = ()
        for length in range(fewest, len(cells) + 1):
            run = cells[:length]
            prefix = run if isinstance(run, str) else "".join(run)
            if at < end and words[at] < prefix:
                near = at + 8  # a longer prefix is seldom far from the shorter one
                at = bisect_left(
                    words, prefix, at, near if near < end and prefix < words[near] else end
                )
            if at == end or not words[at].startswith(prefix):
                break
            if words[at] == prefix:
                runs += (run,)
        return runs

    @cached_property
    def longest(self) -> int:
        return max(map(len, self._words), default=0)

    @cached_property
    def starts(self) -> dict[str, int]:
        """The first five letters of every word, with the index of the first word that starts so."""
        starts = map(itemgetter(slice(5)), reversed(self._words))
        return dict(zip(starts, reversed(range(len(self._words))), strict=True))

    @cached_property
    def shortest(self) -> int:
        return min(map(len, self.starts), default=1)

    @cached_property
    def accented(self) -> dict[str, str]:
        """Each word that has accents, with its form without them."""
        forms = ((word, plain(word)) for word in filterfalse(str.isascii, self._words))
        return {word: form for word, form in forms if form and form != word}

    @cached_property
    def unaccented(self) -> "Dictionary":
        forms = self.accented
        return self.from_sorted(sorted({forms.get(word, word) for word in self})) if forms else self


@cache
def english() -> Dictionary:
    """The words of dictionary.txt."""
    return Dictionary.from_sorted(load("dictionary.txt").decode().split()[1:])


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
