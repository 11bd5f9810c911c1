"""An entry that gives only some letters of its word, as `T____` and `T????` do."""

import re
from collections.abc import Sequence
from functools import lru_cache

from .letters import exact, plain

_LETTERS = r"[^\W\d_]"
_BLANKS = re.compile(
    rf"(?=.*{_LETTERS})(?!.*{_LETTERS}{{3}})(?=.*(?:[_?].*[_?]|[_?]{_LETTERS}))[\w?]{{3,19}}"
)
"""With three letters together, it is a word with a line to tick, or `SEA_LION`."""
_SPACED = re.compile(r"(?:[\w?] )+[\w?]")


def is_pattern(entry: str) -> bool:
    if "_" not in entry and "?" not in entry:
        return False
    closed = entry.replace(" ", "") if _SPACED.fullmatch(entry) else entry
    return bool(_BLANKS.fullmatch(closed))


@lru_cache(2)  # one list may serve many grids
def has_patterns(entries: tuple[str, ...]) -> bool:
    return any(map(is_pattern, entries))


def compared(entry: str) -> str:
    """What tells an entry of a list from another."""
    return shape_of(entry) if is_pattern(entry) else exact(entry)


def count_of(entries: Sequence[str]) -> int:
    """A word that is listed twice is one, but each pattern stands for a word of its own."""
    words = [entry for entry in entries if not is_pattern(entry)]
    return len(set(map(exact, words))) + len(entries) - len(words)


def shape_of(pattern: str) -> str:
    """A regular expression for the plain forms that fit. `*` stands for any letters."""
    wild = {"?": ".", "_": ".", ".": ".", "*": ".*"}
    return "".join(wild.get(char, plain(char)) for char in re.sub(r"\*+", "*", pattern))
