"""With no word list, tell the words that were planted from those that chance made."""

from collections import Counter
from functools import cache
from math import log
from typing import NamedTuple

from ..language.letters import exact, plain
from ..language.store import load
from ..language.word_lists import english
from ..puzzle.grid import HOLE
from ..search import only_inside_longer
from ..steps import Steps
from .solution import Solution, Word

_RARITY = 1.0  # what each of SCOWL's levels costs, against about 3.2 for a letter
_UNKNOWN_LEVEL = 3  # for a word of the user's dictionary that SCOWL lacks
_LIKELY = 5.0  # how far a score must exceed the log of the number of places in the grid


class Ranked(NamedTuple):
    word: Word
    likely: bool
    """Whether chance alone would seldom put such a word into a grid of this size."""
    folded: bool
    """Whether it lies only inside longer words."""


@cache
def levels() -> bytes:
    return load("levels.txt")


def level(word: str) -> int:
    """How rare an English word is: 0 for the commonest, up to 7."""
    position = english().position(word)
    return _UNKNOWN_LEVEL if position is None else levels()[position] - ord("0")


def ranking(solution: Solution) -> Steps[list[Ranked]]:
    """The words, with those least likely to be there by chance first."""
    yield from solution.placing()
    flat = solution.grid.folded(plain)
    letters = Counter(flat[:100_000])
    del letters[HOLE]
    yield 0
    # A small grid says little about how its letters were drawn, so lean towards "evenly".
    surprise = {c: log((letters.total() + 520) / (n + 20)) for c, n in letters.items()}
    turning = {"snake": log(2.6), "bend": log(5.6)}.get(
        solution.paths, 0
    )  # the ways on from a cell
    folded = yield from only_inside_longer(
        solution.grid, {w.text: w.matches for w in solution.words}
    )
    scores, sought = [], solution.sought

    def rarity(word: str) -> int:
        at = sought.position(exact(word)) if sought.levels else None
        return level(plain(word)) if at is None else int(sought.levels[at])

    for word in solution.words:
        text = plain(word.text)
        scores.append(
            sum(surprise.get(c, 3.3) - turning for c in text) - _RARITY * rarity(word.text)
        )
        if len(scores) % 1000 == 0:
            yield len(scores) / len(solution.words)
    bar = log(8 * len(flat)) + _LIKELY
    order = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
    return [
        Ranked(solution.words[n], scores[n] > bar, solution.words[n].text in folded) for n in order
    ]
