"""Tell the language of a grid or of a list, without any dictionary but the English one."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import log1p, prod, sqrt

from ..puzzle.grid import HOLE, Grid
from .letters import exact, plain
from .store import load
from .word_lists import english, extras, names, short_words

SHORTEST_START, START = 4, 6
"""A word's start is its first `START` letters, or all of a shorter word."""
_LARGEST = 2500  # cells; in a larger grid, chance drowns the planted words
_RUSSIAN, _CYRILLIC = re.compile("[а-яё]"), re.compile("[\u0400-\u04ff]")
_OWN_LETTERS = {"es": "ñ", "fr": "œ", "de": "ß", "pt": "ã", "cs": "ěřů", "pl": "ąęłńśźż"}
_TIER_SHARE = 0.25  # of planted words, those whose starts are on one line of starts.txt
_ENGLISH_SHARES = (4e-4, 1.5e-4, 6e-5, 2e-5, 1e-5, 1e-5, 5e-6, 2e-6)  # of a word, by its level
# These are in natural logs of odds.
_BY_CHANCE = 0.5  # what filler may earn a language, for each word that the grid has room for
_ENOUGH = 3  # the lead over that
_OVER_ENGLISH = 2
_OWN_LETTER_WORTH = 8

LATIN = ("en", "es", "fr", "de", "it", "pt", "nl", "cs", "pl")
"""The order of the digits in spellings.txt: how much rarer a piece is in each language, in bits."""
_VALUES = bytes.maketrans(b"0123456789", bytes(range(10)))
_SAMPLE = 40  # words of a list that are enough to tell its language
_FOREIGN = 0.25  # of a list's words; with fewer that English lacks, it is English
# The rest are in bits.
_START_WORTH = 6
_ENGLISH_WORTH = 3  # of being an English word
_MOST_AGAINST = 3  # from one word, since a list may give the English for each of its words
_CLEAR = 14  # the lead over English
_CLOSE = 12  # how near the best a second language must be


@cache
def _starts() -> dict[str, dict[str, float]]:
    """For each language, the share of planted words that have each start."""
    shares: dict[str, dict[str, float]] = {}
    for code, *starts in map(str.split, load("starts.txt").decode().splitlines()):
        shares.setdefault(code, {}).update(dict.fromkeys(starts, _TIER_SHARE / len(starts)))
    return shares


@cache
def _any_starts() -> set[str]:
    return set[str]().union(*_starts().values())


@cache
def _english_levels() -> str:
    return load("levels.txt").decode()


def language_of(grid: Grid) -> str | None:
    """The code of the language that the grid is plainly in, if that is not English."""
    letters = "".join(grid.flat[:_LARGEST]).replace(HOLE, "").lower()
    if len(cyrillic := _CYRILLIC.findall(letters)) > len(letters) / 2:
        return "ru" if all(map(_RUSSIAN.match, cyrillic)) else None
    if len(grid.flat) > _LARGEST:
        return None
    room = sqrt(len(letters))
    scores = _scores(grid, room)
    for code in _owners(letters):
        scores[code] += _OWN_LETTER_WORTH
    to_beat = max(scores.pop("en") + _OVER_ENGLISH, _BY_CHANCE * room + _ENOUGH)
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > to_beat else None


def _owners(letters: str) -> list[str]:
    """The languages that alone have one of these letters."""
    return [code for code, own in _OWN_LETTERS.items() if any(one in letters for one in own)]


def _scores(grid: Grid, room: float) -> dict[str, float]:
    """How much better than chance `room` words of each language explain the grid's letters."""
    runs = HOLE.join(grid.lines(plain)).split()
    letters = Counter("".join(grid.folded(plain)).replace(HOLE, ""))
    chance = {letter: count / letters.total() for letter, count in letters.items()}
    places = sum(max(len(run) - SHORTEST_START + 1, 0) for run in runs)
    scores, seen = dict.fromkeys(LATIN, 0.0), set[tuple[str, str]]()
    for run in runs:
        finds = [
            (log1p(room * share / places / prod(map(chance.__getitem__, start))), code, at, start)
            for at in range(len(run) - SHORTEST_START + 1)
            for code, start, share in _begun(run[at:])
        ]
        used = {code: set[int]() for code in LATIN}  # a word may hold several, and counts once
        for score, code, at, start in sorted(finds, reverse=True):
            if used[code].isdisjoint(cells := range(at, at + len(start))):
                used[code].update(cells)
                if (code, start) not in seen:
                    seen.add((code, start))
                    scores[code] += score
    return scores


def _begun(letters: str) -> Iterator[tuple[str, str, float]]:
    """The language, start and share of each word that these letters may begin with."""
    for words, levels in (english(), _english_levels()), (extras(), extras().levels):
        for size in range(SHORTEST_START, len(letters) + 1):
            if not (kind := words.begins(word := letters[:size])):
                break
            if kind == "word":
                yield "en", word[:START], _ENGLISH_SHARES[int(levels[bisect_left(words, word)])]
    for size in range(SHORTEST_START, min(START, len(letters)) + 1):
        if (start := letters[:size]) in _any_starts():
            yield from ((code, start, of[start]) for code, of in _starts().items() if start in of)


def pieces(word: str) -> list[str]:
    """The accented letters of a word, and each run of three in its plain form, ends included."""
    marked = f"_{plain(word)}_"
    accented = [letter for letter in word if not letter.isascii()]
    return accented + [marked[at : at + 3] for at in range(len(marked) - 2)]


@cache
def _spellings() -> dict[str, bytes]:
    """For each piece, its rarity in each of `LATIN`."""
    lines = load("spellings.txt").decode().split()
    return {line[: -len(LATIN)]: line[-len(LATIN) :].encode().translate(_VALUES) for line in lines}


def _is_english(word: str) -> bool:
    return english().position(word) is not None or word in short_words() or word in names()


def _leads(word: str) -> dict[str, int]:
    """How much likelier a word is in each other language than in English, in bits."""
    rows = filter(None, map(_spellings().get, pieces(word)))
    rarity = dict(zip(LATIN, map(sum, zip(bytes(len(LATIN)), *rows, strict=True)), strict=True))
    to_beat = rarity.pop("en") - _ENGLISH_WORTH * _is_english(word)
    start = plain(word)[:START]
    worth = 0 if len(start) < START or english().has_prefix(start) else _START_WORTH
    return {
        code: max(to_beat - bits + (worth if start in _starts()[code] else 0), -_MOST_AGAINST)
        for code, bits in rarity.items()
    }


def languages_of_list(entries: Sequence[str], letters: str = "") -> tuple[str, ...]:
    """The language that a list seems to be in, or two if it is close. Empty if it is English.

    The `letters` of its grid may say which, but never that it is not English.
    """
    parts = (exact(part) for entry in entries[:_SAMPLE] for part in entry.split())
    words = [word for word in parts if word.isalpha()]
    foreign = [word for word in words if not _is_english(word)]
    if not foreign or len(foreign) < _FOREIGN * len(words):
        return ()
    if sum(bool(_RUSSIAN.match(word)) for word in foreign) > len(foreign) / 2:
        return ("ru",)
    leads = Counter(dict.fromkeys(_owners(letters.lower()), _CLEAR))
    for word in words:
        if plain(word).isascii():
            leads.update(_leads(word))
    best = leads.most_common(2)
    return tuple(code for code, lead in best if lead >= max(_CLEAR, best[0][1] - _CLOSE))
