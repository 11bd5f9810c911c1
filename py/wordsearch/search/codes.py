"""Give each cell of several letters, such as CH, one character, to keep the grid a string."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..language.dictionary import Dictionary

_FIRST = 0xF0000  # private use, so no word has it
_MOST = 64  # ways to spell one word


class Recoded(NamedTuple):
    flat: str
    words: Dictionary
    """Every way to spell each word in the grid's cells."""
    cells: dict[str, str]
    """The cell that each new character stands for."""


def recoded(flat: Sequence[str], words: Dictionary) -> Recoded | None:
    """None if a word has too many spellings, as AAAAAAAAAAAA has in cells of A and AA."""
    if isinstance(flat, str):
        return Recoded(flat, words, {})
    alphabet = frozenset(flat)
    codes = _codes(alphabet)
    if (spellings := _respelled(words, alphabet)) is None:
        return None
    return Recoded(
        "".join(map(codes.get, flat, flat)), spellings, {c: cell for cell, c in codes.items()}
    )


def _codes(alphabet: frozenset[str]) -> dict[str, str]:
    return {cell: chr(_FIRST + at) for at, cell in enumerate(sorted(c for c in alphabet if c[1:]))}


@lru_cache(2)
def _respelled(words: Dictionary, alphabet: frozenset[str]) -> Dictionary | None:
    codes = _codes(alphabet)
    longest, has_one = max(map(len, codes)), re.compile("|".join(map(re.escape, codes))).search

    def spellings(word: str) -> list[str]:
        ways: list[list[str]] = [[""]]
        for end in range(1, len(word) + 1):
            pieces = ((start, word[start:end]) for start in range(max(end - longest, 0), end))
            longer = (
                way + codes.get(p, p) for start, p in pieces if p in alphabet for way in ways[start]
            )
            ways.append(list(islice(longer, _MOST + 1)))
        return ways[-1]

    more: list[str] = []
    for word in filter(has_one, words):
        if len(ways := spellings(word)) > _MOST:
            return None
        more += (way for way in ways if way != word)
    return Dictionary.from_sorted(sorted([*words, *more]))
