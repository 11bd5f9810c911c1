"""With no word list, tell the words that were planted from those that chance made."""

from collections import Counter
from functools import cache
from math import log
from typing import NamedTuple

from ..language.dictionary import Dictionary
from ..language.letters import exact, plain
from ..language.store import load
from ..language.word_lists import english
from ..puzzle.grid import HOLE, UNKNOWN, Grid
from ..search import only_inside_longer
from ..steps import Steps
from .solution import Solution, Word

_LETTER, _RARITY = 3.3, 1.0  # about what a letter gains, and what each of SCOWL's levels costs
_UNKNOWN_LEVEL = 3  # for a word of the user's dictionary that SCOWL lacks
_COMMON = 3  # the last level whose words most people know
_THEMED = 2000  # words; a shorter dictionary is a list, all of whose words are meant
_LIKELY = 5.0  # how far a score must exceed the log of the number of places in the grid


class Ranked(NamedTuple):
    word: Word
    likely: bool
    """Whether chance would seldom put it in such a grid or, where words turn, it is common."""
    folded: bool
    """Whether it lies only inside longer words."""
    score: float


@cache
def levels() -> bytes:
    return load("levels.txt")


def level(word: str) -> int:
    """How rare an English word is: 0 for the commonest, up to 7."""
    position = english().position(word)
    return _UNKNOWN_LEVEL if position is None else levels()[position] - ord("0")


def ranking(solution: Solution, among: Dictionary | None = None) -> Steps[list[Ranked]]:
    """The likeliest to be meant come first. They were picked from `among`, if that is given."""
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
    sought, bar, ranked = among or solution.sought, log(8 * len(flat)) + _LIKELY, []

    def rarity(word: str) -> int:
        return sought.level(exact(word)) if sought.levels else level(plain(word))

    has_unknown = UNKNOWN in solution.grid.flat
    is_themed = not sought.levels and len(sought) < _THEMED

    for word in solution.words:
        rare = rarity(word.text)
        score = sum(surprise.get(c, _LETTER) - turning for c in plain(word.text)) - _RARITY * rare
        score -= _LETTER * _guessed(word, solution.grid) if has_unknown else 0
        is_likely = is_themed or (rare <= _COMMON if turning else score > bar)
        ranked.append(Ranked(word, is_likely, word.text in folded, score))
        if len(ranked) % 1000 == 0:
            yield len(ranked) / len(solution.words)
    if turning:  # as a player wants them
        return sorted(ranked, key=lambda one: (not one.likely, -len(one.word.text), -one.score))
    return sorted(ranked, key=lambda one: -one.score)


def _guessed(word: Word, grid: Grid) -> int:
    """How many of its letters lie in unknown cells, where any letter would do."""
    return sum(grid.rows[row][col] == UNKNOWN for row, col in next(iter(word.matches)).cells)
