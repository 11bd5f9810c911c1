"""Fill in the entries of a list that are patterns, from the dictionary's words in the grid."""

import re
from collections.abc import Sequence

from ..language.dictionary import Dictionary
from ..language.letters import plain
from ..language.patterns import is_pattern, shape_of
from ..puzzle import Puzzle
from ..steps import Steps, paced
from .rank import ranking
from .solution import NOWHERE, Solution, Word, searching

_MOST_PATTERNS = 200
_RIVALS = 3  # other words that are named as fitting too


def fill_blanks(solution: Solution, dictionaries: Sequence[Dictionary]) -> Steps[None]:
    """Each pattern takes the likeliest word that fits it and that no other entry has."""
    patterns = list(filter(is_pattern, solution.puzzle.words))[:_MOST_PATTERNS]
    taken = {plain(word.text) for word in solution.found}
    free = yield from _candidates(solution, set(map(shape_of, patterns)), dictionaries)
    free = [word for word in free if plain(word.text) not in taken]
    fills: dict[str, list[Word]] = {}
    # The pattern that gives most letters chooses first.
    for pattern in sorted(patterns, key=lambda one: -len(plain(one))):
        shape, fill = shape_of(pattern), Word(pattern, NOWHERE)
        if fitting := [word for word in free if re.fullmatch(shape, plain(word.text))]:
            free.remove(fitting[0])
            fill = fitting[0]._replace(text=_cased(fitting[0].text, pattern), pattern=pattern)
        fills.setdefault(shape, []).append(fill)
        yield 0
    for shape, words in fills.items():
        rivals = [word.text for word in free if re.fullmatch(shape, plain(word.text))]
        words[-1] = words[-1]._replace(rivals=tuple(rivals[:_RIVALS]))
    solution.words = tuple(
        fill
        for word in solution.words
        for fill in (fills.get(shape_of(word.text), [word]) if is_pattern(word.text) else [word])
    )
    solution.names = [word.text for word in solution.words]
    del solution.found


def _candidates(
    solution: Solution, shapes: set[str], dictionaries: Sequence[Dictionary]
) -> Steps[list[Word]]:
    """Those that stand by themselves come first, and then the likeliest."""
    fits, ranked = re.compile("|".join(shapes)).fullmatch, []
    for dictionary in dictionaries:
        fitting = dictionary.only((yield from paced(fits(plain(word)) for word in dictionary)))
        bare = Puzzle(solution.grid)
        found = yield from searching(bare, fitting, solution.paths, directions=solution.directions)
        ranked += yield from ranking(found, dictionary)
    return [one.word for one in sorted(ranked, key=lambda one: (one.folded, -one.score))]


def _cased(word: str, pattern: str) -> str:
    return word.upper() if pattern.isupper() else word
