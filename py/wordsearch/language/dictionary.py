"""A sorted list of words, looked up by binary search."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, islice
from os.path import commonprefix
from typing import Literal, Self, overload

from ..steps import Steps, finish
from .letters import exact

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

    def level(self, word: str) -> int:
        """How rare a word in its compared form is. Where that is not known, 0."""
        at = self.position(word) if self.levels else None
        return 0 if at is None else int(self.levels[at])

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
            elif word.startswith(letters[:fewest]):
                letters = letters[: len(commonprefix((word, letters)))]  # noqa: RUF071
            else:
                break
        return tuple(runs[::-1])

    @cached_property
    def longest(self) -> int:
        return max(map(len, self._words), default=0)

    def at_least(self, letters: int) -> "Dictionary":
        """The same words, but for those that are shorter."""
        return self.only([len(word) >= letters for word in self._words])

    def only(self, kept: Sequence[object]) -> "Dictionary":
        """The words for which `kept` has something true."""
        if all(kept):
            return self
        other = self.from_sorted(list(compress(self._words, kept)))
        other.spellings, other.levels = self.spellings, "".join(compress(self.levels, kept))
        return other

    def respelled(self, spell: Callable[[str], str]) -> "Dictionary":
        """The same words, compared by another spelling."""
        shown = {exact(spell(word)): self.spellings.get(word, word) for word in self}
        other = self.from_sorted(sorted(shown))
        other.spellings = shown
        return other
