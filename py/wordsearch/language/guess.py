"""Tell the language of a grid or of a list, without any dictionary but the English one."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import log

from ..puzzle.grid import HOLE, Grid
from .letters import exact, plain
from .store import load
from .word_lists import english, names, short_words

START = 6
"""starts.txt has the first so many letters of common words, but for those that English has too."""
_LARGEST = 2500  # cells; in a larger grid, chance drowns the planted words
_ENOUGH = 1.3  # starts, beyond what chance and English explain

LATIN = ("en", "es", "fr", "de", "it", "pt", "nl", "cs", "pl")
"""The order of the digits in spellings.txt: how much rarer a piece is in each language, in bits."""
_SAMPLE = 40  # words of a list that are enough to tell its language
_FOREIGN = 0.25  # of a list's words; with fewer that English lacks, it is English
# The rest are in bits.
_START_WORTH = 6
_ENGLISH_WORTH = 3  # of being an English word
_MOST_AGAINST = 3  # from one word, since a list may give the English for each of its words
_CLEAR = 14  # the lead over English
_CLOSE = 12  # how near the best a second language must be


@cache
def _starts() -> dict[str, set[str]]:
    lines = map(str.split, load("starts.txt").decode().splitlines())
    return {code: set(starts) for code, *starts in lines}


def language_of(grid: Grid) -> str | None:
    """The code of the language that the grid is plainly in, if that is not English."""
    if len(grid.flat) > _LARGEST:
        return None
    runs = HOLE.join(grid.lines(plain)).split()
    letters = Counter("".join(grid.folded(plain)).replace(HOLE, ""))
    places, total = sum(max(len(run) - START + 1, 0) for run in runs), letters.total()
    weights: dict[str, float] = {}
    for run in runs:
        ends: dict[str, int] = {}  # one word may hold several starts, and counts once
        for at in range(len(run) - START + 1):
            start = run[at : at + START]
            codes = [code for code, starts in _starts().items() if start in starts]
            for code in codes or ["en"] * english().has_prefix(start):
                # Some thousands of starts could have turned up, so one of common letters says less.
                odds = sum(log(total / letters[char]) for char in start) - log(places * 300)
                if at >= ends.get(code, 0):
                    weights[code] = weights.get(code, 0) + max(min(odds / 4, 1), 0.2)
                    ends[code] = at + START - 1
    against = weights.pop("en", 0)
    best = max(weights, key=weights.__getitem__, default=None)
    return best if best and weights[best] > _ENOUGH + against / 5 + places / 5000 else None


def pieces(word: str) -> list[str]:
    """The accented letters of a word, and each run of three in its plain form, ends included."""
    marked = f"_{plain(word)}_"
    accented = [letter for letter in word if not letter.isascii()]
    return accented + [marked[at : at + 3] for at in range(len(marked) - 2)]


@cache
def _spellings() -> dict[str, str]:
    lines = load("spellings.txt").decode().split()
    return {line[: -len(LATIN)]: line[-len(LATIN) :] for line in lines}


def _is_english(word: str) -> bool:
    return english().position(word) is not None or word in short_words() or word in names()


def _leads(word: str) -> dict[str, int]:
    """How much likelier a word is in each other language than in English, in bits."""
    rows = [_spellings()[piece] for piece in pieces(word) if piece in _spellings()]
    rarity = {code: sum(int(row[at]) for row in rows) for at, code in enumerate(LATIN)}
    to_beat = rarity.pop("en") - _ENGLISH_WORTH * _is_english(word)
    start = plain(word)[:START]
    return {
        code: max(to_beat - bits + _START_WORTH * (start in _starts()[code]), -_MOST_AGAINST)
        for code, bits in rarity.items()
    }


def languages_of_list(entries: Sequence[str]) -> tuple[str, ...]:
    """The language that a list seems to be in, or two if it is close. Empty if it is English."""
    parts = (exact(part) for entry in entries[:_SAMPLE] for part in entry.split())
    words = [word for word in parts if word.isalpha()]
    foreign = [word for word in words if not _is_english(word)]
    if not foreign or len(foreign) < _FOREIGN * len(words):
        return ()
    if sum(bool(re.match("[а-яё]", word)) for word in foreign) > len(foreign) / 2:
        return ("ru",)
    leads = Counter[str]()
    for word in words:
        if plain(word).isascii():
            leads.update(_leads(word))
    best = leads.most_common(2)
    return tuple(code for code, lead in best if lead >= max(_CLEAR, best[0][1] - _CLOSE))
