"""What a word costs as one of those that fill a grid: about -ln of the chance that it is one."""

import re
import zlib
from collections.abc import Callable
from math import log
from typing import NamedTuple

from ..language.dictionary import Dictionary
from ..language.rude import rude_words
from ..language.store import load
from ..language.word_lists import LANGUAGES, english
from ..search.walk import Trail
from ..steps import Steps, remembered
from .rank import level

FREE, UNIT, NEVER = ord("0"), 0.5, 30.0
"""In cover.bin a cost is one character: `FREE`, and one more for each `UNIT`."""
_COMMONEST, _LEVEL = 7.0, 0.5
_RUDE = 10.0
_INFLECTED = 3.0
_NO_RUSSIAN_NOUN = (
    "([иуыю]|[аеиуыя]ть|ся|[аеи]сь|[оы]й|ая|[оы]е|го|[аиыя]х|[аеоыя]м|ешь|ют|[аеия]л[ао]?|[ео]в)$"
)
"""Endings that few Russian nouns have as a dictionary gives them, which is how fillwords do."""

Price = Callable[[str], float]


class Entry(NamedTuple):
    """A word or a phrase that could be part of the answer, on one route."""

    name: str
    """The compared form of `text`."""
    text: str
    trail: Trail
    cost: float
    is_spangram: bool = False


class Lexicon(NamedTuple):
    """English with names, compounds and short words, and what each costs in three places."""

    words: Dictionary
    costs: list[str]

    def alone(self, word: str) -> float:
        return self._cost(word, 0)

    def leading(self, word: str) -> float:
        """In a phrase, before its last word."""
        return self._cost(word, 1)

    def closing(self, word: str) -> float:
        return self._cost(word, 2)

    def _cost(self, word: str, place: int) -> float:
        cost = (ord(self.costs[place][self.words.position(word) or 0]) - FREE) * UNIT
        return cost + _rudeness(word, "en")


@remembered(1)
def lexicon() -> Steps[Lexicon]:
    """The file has three lines of costs, and then the words that dictionary.txt lacks."""
    *costs, rest = zlib.decompress(load("cover.bin"), wbits=31).decode().split("\n", 3)
    yield 0
    printed, extras = rest.split("\n"), rest.replace(" ", "").split()
    yield 0
    words = Dictionary.from_sorted(sorted([*english(), *extras]))
    yield 0
    words.spellings = {w: text for w, text in zip(extras, printed, strict=True) if " " in text}
    return Lexicon(words, costs)


def by_level(dictionary: Dictionary) -> Price:
    """Prices that need no cover.bin. With no levels, a word is as rare as it is in English."""
    if not dictionary.levels:
        most = log(len(dictionary) + 1)  # in a short dictionary, every word is likely
        return lambda word: min(_COMMONEST + _LEVEL * level(word), most)
    language = max(LANGUAGES, key=lambda c: sum(w in dictionary for w in rude_words((c,))))

    def price(word: str) -> float:
        cost = _COMMONEST + _LEVEL * int(dictionary.levels[dictionary.position(word) or 0])
        if re.search(_NO_RUSSIAN_NOUN, word):
            cost += _INFLECTED
        return cost + _rudeness(word, language)

    return price


def _rudeness(word: str, language: str) -> float:
    return 0 if rude_words((language,)).position(word) is None else _RUDE
