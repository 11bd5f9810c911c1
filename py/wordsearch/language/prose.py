"""What each word costs in a language's running text: the natural log of how rare it is there.

A language's file has four lines: its letters, its words, and the first and last parts of words that
no list has, which are the halves of compounds, or stems and endings. Each line is sorted, and gives
a character for the cost after each entry.
"""

import zlib
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import exp, log
from unicodedata import normalize

from .letters import plain
from .store import load

FREE, UNIT = ord("!"), 0.4
"""The character for no cost, and what each after it adds. All of them sort before the letters."""
_ALL = 4.0  # what two parts gain by being all of a text, since a compound makes a good riddle


class Costs:
    def __init__(self, line: str) -> None:
        self._entries = line.split()

    def __iter__(self) -> Iterator[tuple[str, float]]:
        return ((entry[:-1], _cost(entry)) for entry in self._entries)

    def at(self, choices: Sequence[str], start: int) -> Iterator[tuple[int, float]]:
        """The end and cost of each entry at `start`. Each place has a choice of letters."""
        entries, begun = self._entries, [""]
        for end in range(start + 1, len(choices) + 1):
            pieces, begun = [piece + letter for piece in begun for letter in choices[end - 1]], []
            if not pieces:
                return
            for piece in pieces:
                at = bisect_left(entries, piece)
                if at < len(entries) and entries[at].startswith(piece):
                    begun.append(piece)
                    if len(entries[at]) == len(piece) + 1:
                        yield end, _cost(entries[at])


def _cost(entry: str) -> float:
    return (ord(entry[-1]) - FREE) * UNIT


class Prose:
    def __init__(self, text: str) -> None:
        letters, self._words, self._firsts, self._lasts = map(Costs, text.splitlines())
        self.letters, shares = dict(letters), dict[str, float]()
        for letter, cost in self.letters.items():
            shares[plain(letter)] = shares.get(plain(letter), 0) + exp(-cost)
        self.plain_letters = {letter: -log(share) for letter, share in shares.items()}

    def choices(self, text: str) -> list[str]:
        """What each letter may stand for. Grids drop accents: E may be É unless there is an Á."""
        shown = set(map(_accent, text))
        meanings = {letter: letter for letter in text}
        for letter in self.letters:
            if _accent(letter) not in shown and plain(letter) in meanings:
                meanings[plain(letter)] += letter
        return [meanings[letter] for letter in text]

    def words_at(self, choices: Sequence[str], start: int) -> dict[int, float]:
        """The cost of each word at `start`, by its end."""
        found = list(self._words.at(choices, start))
        for middle, first in self._firsts.at(choices, start):
            for end, last in self._lasts.at(choices, middle):
                is_all = end - start == len(choices)
                found.append((end, first + last - (_ALL if is_all else 0)))
        return dict(sorted(found, reverse=True))


def _accent(letter: str) -> str:
    return normalize("NFD", letter)[-1]


def spelled_out(text: str) -> str:
    """As the files have it."""
    return text.replace("œ", "oe").replace("æ", "ae")


def file_of(language: str) -> str:
    """That of English is small, since it has only the commonest words."""
    return "prose_en.txt" if language == "en" else f"prose_{language}.bin"


@lru_cache(4)
def prose(language: str) -> Prose:
    data = load(file_of(language))
    return Prose((data if language == "en" else zlib.decompress(data, wbits=31)).decode())
