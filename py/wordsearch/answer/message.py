"""Read leftover letters as a hidden message."""

from math import log

from ..language.letters import plain
from ..language.word_lists import english, names, short_words
from .rank import level

_LONGEST = 400  # letters; no hidden message is longer
_LETTER = log(26)  # what a letter costs as filler
_WORD, _RARER = 6.5, 1.3  # what a word costs, and each of SCOWL's levels


def message(letters: str) -> str | None:
    """The letters with spaces between their words, or None if they are mostly filler."""
    return _spaced(letters, _pieces(letters)) or None


def without_filler(letters: str) -> str:
    """The message up to its last word."""
    pieces = _pieces(letters)
    while pieces and not pieces[-1][1]:
        pieces.pop()
    return _spaced(letters, pieces)


def _spaced(letters: str, pieces: list[tuple[int, bool]]) -> str:
    spaced, start, after_word = "", 0, True
    for stop, is_word in pieces:
        spaced += " " * (is_word or after_word) + letters[start:stop]
        start, after_word = stop, is_word
    return spaced.strip()


def _pieces(letters: str) -> list[tuple[int, bool]]:
    """Where each piece ends, and whether it is a word."""
    text = plain(letters)
    if not 6 <= len(text) == len(letters) <= _LONGEST:
        return []
    best: list[tuple[float, list[tuple[int, bool]]]] = [(0, [])]  # a cost, and its pieces
    for end in range(1, len(text) + 1):
        ways = [(best[-1][0] + _LETTER + 0.3, [*best[-1][1], (end, False)])]
        for start in range(max(end - 15, 0), end):
            if (cost := _cost(text[start:end])) is not None:
                ways.append((best[start][0] + cost, [*best[start][1], (end, True)]))
        best.append(min(ways))
    # A message may stop early, with filler after it.
    saved, end = max((_LETTER * end - cost, end) for end, (cost, _) in enumerate(best))
    if saved < max(7.5, 0.85 * end) or 4 * end < len(text):
        return []
    return best[-1][1] if len(text) - end < 6 else [*best[end][1], (len(text), False)]


def _cost(word: str) -> float | None:
    if word in short_words():
        return _WORD - 1.3 * (4 - len(word)) + _RARER * short_words()[word]
    if word in names():
        return _WORD + _RARER * 4
    return _WORD + _RARER * level(word) if english().position(word) is not None else None
