"""The letters that words need in a grid's unknown cells."""

from collections.abc import Iterator
from itertools import islice

from ..language.letters import exact, loose_forms
from ..puzzle.grid import UNKNOWN, Cell, Grid, Match, Path
from .solution import Solution

TOLD = 3
"""Occurrences of a word whose needs are named."""


def unknown_letters(grid: Grid, word: str, match: Match | Path) -> dict[Cell, str]:
    """The letter that a word needs in each unknown cell of one of its occurrences."""
    texts = [grid.rows[row][col] for row, col in match.cells]
    if UNKNOWN not in texts:
        return {}
    sizes = [1 if text == UNKNOWN else len(exact(text)) for text in texts]
    forms = (exact(word), *loose_forms(exact(word)), exact(word).replace("qu", "q"))
    spelled = next((form for form in forms if len(form) == sum(sizes)), forms[0])
    spelled = spelled if "".join(grid.flat[:200]).islower() else spelled.upper()
    return {
        cell: spelled[sum(sizes[:at]) :][:1]
        for at, cell in enumerate(match.cells)
        if texts[at] == UNKNOWN
    }


def clashes(solution: Solution) -> Iterator[tuple[Cell, dict[str, str]]]:
    """Each unknown cell in which words need different letters, with a word for each letter."""
    needs: dict[Cell, dict[str, str]] = {}
    for word in solution.found if UNKNOWN in solution.grid.flat else ():
        for match in islice(word.matches.walked, TOLD):
            for cell, letter in unknown_letters(solution.grid, word.text, match).items():
                needs.setdefault(cell, {}).setdefault(letter, word.text)
    return ((cell, words) for cell, words in sorted(needs.items()) if len({*words.values()}) > 1)
