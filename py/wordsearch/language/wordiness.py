"""How much a string of letters looks like a word."""

from functools import cache

from .letters import plain
from .store import load


@cache
def _trigrams() -> bytes:
    """For two letters and a third, how much likelier the third is than chance.

    A byte for each three of space and a to z: quarters of a natural log, with `m` as 0.
    """
    return load("trigrams.txt")


def wordiness(letters: str) -> float:
    """The log-odds of a word against random letters. Only Latin letters count."""
    table, key, total = _trigrams(), 0, 0
    for code in plain(letters).encode():
        if 97 <= code <= 122:
            key = key % 729 * 27 + code - 96
            total += table[key] - 109
    return total / 4
