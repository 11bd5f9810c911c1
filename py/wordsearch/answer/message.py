"""Read leftover letters as a hidden message: words of one language, and then perhaps filler.

Costs and odds are natural logs. Filler is even, or has the language's own mix of letters.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import inf, log
from typing import NamedTuple

from ..language.letters import exact, plain, split_letters
from ..language.prose import prose, spelled_out
from ..language.word_lists import english, names, short_words
from ..puzzle.grid import LONGEST
from .rank import level

_FEWEST_LETTERS, MOST_LETTERS = 5, 400
_SHORT = 3  # letters; a shorter English word counts only if it is among the commonest
_ENGLISH, _RARER = 11.0, 0.9  # what a word of the dictionary costs, and each of SCOWL's levels
_NAME = 3  # the level of one
_ALONE = 2.0  # what a word gains by being the whole message
_FILLER = 3.5  # what it costs to say that filler follows
_ENDINGS = {1: 5.0, 2: 4.0, 3: 1.5}  # and that it follows a word which it may well have spelled
_MIXED = 4.0  # and that it is not even
_ENOUGH = 4.0  # the odds of a message against filler alone
_BEFORE_A_JUMBLE = 9.0  # and if the filler could be the rest of it, with other letters mixed in
_STUMBLE = 9.0  # the most of those odds that a run of its words may lose
_RESUMES = 10.0  # the odds at which what seemed to be filler is more of the message
_HEAD_START, _STRAY = 8.0, 1.0  # what it has of those by following on, and loses by a stray letter

Words = list[dict[int, float]]
"""For each place in a text, and the last, the cost of each word that starts there, by its end."""


class _Reading(NamedTuple):
    odds: float
    breaks: list[int]
    """Where its words start and end."""
    reach: int
    """Where it may end: with any words that come after stray letters, and one word more."""
    is_clean: bool


def message(letters: str, languages: Sequence[str] = ("en",)) -> str:
    """Its words with spaces between, and no filler. Empty if there is none, or if it is spoiled."""
    cells = split_letters(letters)
    if not (reading := _best(cells, languages)) or not reading.is_clean:
        return ""
    return " ".join("".join(cells[start:end]) for start, end in pairwise(reading.breaks))


def cells_taken(cells: Sequence[str], languages: Sequence[str]) -> int:
    """How many of the leftover cells a message takes, even one that is spoiled."""
    reading = _best(cells, languages)
    return reading.reach if reading else 0


def _best(cells: Sequence[str], languages: Sequence[str]) -> _Reading | None:
    if not _FEWEST_LETTERS <= len(cells) <= MOST_LETTERS or not all(map(plain, cells)):
        return None
    forms = [spelled_out(exact(cell)) for cell in cells]
    readings = (_read(forms, language) for language in languages)
    return max((one for one in readings if one.odds >= _ENOUGH), default=None)


def _read(forms: Sequence[str], language: str) -> _Reading:
    words, letters = _words(forms, language), prose(language).plain_letters
    even = log(len(letters))
    mixed = [0, *accumulate(sum(letters.get(one, even) for one in plain(form)) for form in forms)]
    evenly = [0, *accumulate(even * len(form) for form in forms)]
    costs, starts = _cheapest(words)
    for end, cost in words[0].items():
        if cost - _ALONE < costs[end]:
            costs[end], starts[end] = cost - _ALONE, 0

    def total(end: int) -> float:
        if end == len(forms):
            return costs[end]
        filler = min(evenly[-1] - evenly[end], mixed[-1] - mixed[end] + _MIXED)
        return costs[end] + _ENDINGS.get(end - starts[end], 0) + _FILLER + filler

    breaks = [end := min(range(1, len(forms) + 1), key=total)]
    while breaks[0]:
        breaks.insert(0, starts[breaks[0]])
    gains = [mixed[at] - costs[at] for at in breaks]
    stumble = max(top - gain for top, gain in zip(accumulate(gains, max), gains, strict=True))
    reach = _reach(words, mixed, end)
    odds = min(mixed[-1], evenly[-1]) - total(end)
    may_be_jumbled = mixed[-1] - mixed[end] < evenly[-1] - evenly[end]
    is_sure = odds >= _BEFORE_A_JUMBLE or not may_be_jumbled
    is_clean = is_sure and stumble <= _STUMBLE and reach == end
    return _Reading(odds, breaks, max(words[reach], default=reach), is_clean)


def _words(forms: Sequence[str], language: str) -> Words:
    """By cells, so that no word begins or ends inside a ß or a CH."""
    text, places = "".join(forms), [0, *accumulate(map(len, forms))]
    cell_at, words = {place: cell for cell, place in enumerate(places)}, []
    choices = prose(language).choices(text)
    for start in places:
        costs = dict(_in_english(text, start) if language == "en" else ())
        costs |= prose(language).words_at(choices, start)
        words.append({cell_at[end]: cost for end, cost in costs.items() if end in cell_at})
    return words


def _in_english(text: str, start: int) -> Iterator[tuple[int, float]]:
    """The words that are too rare for its prose."""
    rest, short, known = text[start : start + LONGEST], short_words(), names()
    for word in (rest[:size] for size in range(_SHORT, len(rest) + 1)):
        if word in short or word in known:
            yield start + len(word), _ENGLISH + _RARER * short.get(word, _NAME)
    for found in english().spelled(rest):
        yield start + len(found), _ENGLISH + _RARER * level("".join(found))


def _cheapest(words: Words) -> tuple[list[float], list[int]]:
    """For each place, the least cost of words that run up to it, and where the last starts."""
    costs, starts = [0.0] + [inf] * (len(words) - 1), [0] * len(words)
    for start, ends in enumerate(words):
        for end, cost in ends.items():
            if costs[start] + cost < costs[end]:
                costs[end], starts[end] = costs[start] + cost, start
    return costs, starts


def _reach(words: Words, filler: Sequence[float], end: int) -> int:
    """The end of the last run of words after `end` that is too good to be filler."""
    odds, reach = [0.0] * len(filler), end
    odds[end] = _HEAD_START
    for start in range(end, len(words) - 1):
        odds[start + 1] = max(odds[start + 1], odds[start] - _STRAY)
        for stop, cost in words[start].items():
            gain = filler[stop] - filler[start] - cost
            odds[stop] = max(odds[stop], odds[start] + gain)
            if gain > 0 and odds[stop] >= _RESUMES:
                reach = max(reach, stop)
    return reach
