"""One solved grid, with all that the page works out about it once."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from ..answer.leftovers import repeats
from ..answer.ranking import Ranked, ranking
from ..answer.solution import Solution, Word
from ..language.letters import plain
from ..puzzle.grid import Cell, Grid
from ..rendering.picture import INKS
from ..steps import Steps

_COLOURED = 400  # words, and occurrences of each, whose crossings are looked at


class Entry(NamedTuple):
    word: Word
    hue: int
    likely: bool = True
    folded: bool = False
    """Whether it lies only inside longer words."""


class Answer:
    def __init__(
        self,
        number: int,
        solution: Solution,
        listed: Sequence[Entry],
        others: Sequence[Entry] | None,
    ) -> None:
        self.number, self.solution, self.listed = number, solution, listed
        self.others = others
        """The dictionary's words, likeliest first, once they have been sought."""
        self.repeats = repeats(solution) if listed else []
        """The listed words whose occurrences change the leftovers."""

    @property
    def grid(self) -> Grid:
        return self.solution.grid


def answering(number: int, solution: Solution, others: Solution | None) -> Steps[Answer]:
    listed = [Ranked(word, True, False) for word in solution.words if solution.puzzle.words]
    rest = None
    if others:
        known, ranked = {plain(entry.word.text) for entry in listed}, (yield from ranking(others))
        rest = yield from _coloured(
            e for e in ranked if not known or plain(e.word.text) not in known
        )
    return Answer(number, solution, (yield from _coloured(listed)), rest)


def _coloured(ranked: Iterable[Ranked]) -> Steps[list[Entry]]:
    """Each word in the colour least used so far, of those that no word across it has."""
    entries: list[Entry] = []
    hues_at: dict[Cell, set[int]] = {}
    uses = [0] * len(INKS)
    for word, likely, folded in ranked:
        hue = len(entries) % len(INKS)
        if len(entries) < _COLOURED:
            cells = [cell for match in islice(word.matches, 20) for cell in match.cells]
            crossed = {taken for cell in cells for taken in hues_at.get(cell, ())}
            hue = min(range(len(INKS)), key=lambda hue: (hue in crossed, uses[hue]))
            uses[hue] += 1
            for cell in cells:
                hues_at.setdefault(cell, set()).add(hue)
            yield 0
        entries.append(Entry(word, hue, likely, folded))
    return entries
