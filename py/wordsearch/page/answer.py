"""One solved grid, with all that the page works out about it once."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from ..answer.leftovers import repeats
from ..answer.rank import ranking
from ..answer.solution import Solution, Word, searching
from ..answer.suggestion import Suggestion, other_paths
from ..answer.warnings import warnings
from ..language.guess import language_of
from ..language.letters import plain
from ..language.rude import rude_words
from ..language.word_lists import english, extras
from ..puzzle import Puzzle
from ..puzzle.grid import Cell, Grid
from ..puzzle.item import Item
from ..rendering.picture import INKS
from ..search import only_inside_longer
from ..steps import Steps

_WITH_EXTRAS = 2500  # cells; a larger grid has nearly every short word
_COLOURED = 400  # words, and occurrences of each, whose crossings are looked at


class Entry(NamedTuple):
    word: Word
    hue: int
    likely: bool = True
    folded: bool = False
    """Whether it lies only inside longer words."""
    extra: bool = False
    """Whether it is a name or a short word, which dictionary.txt leaves out."""
    rude: bool = False


class Advice(NamedTuple):
    """What the puzzle seems to call for, which is worked out after its answer is shown."""

    language: str | None = None
    paths: Suggestion | None = None


class Answer:
    def __init__(
        self,
        number: int,
        item: Item,
        solution: Solution,
        listed: Sequence[Entry],
        others: Sequence[Entry] | None,
        sought: int,
        warnings: Sequence[str] = (),
    ) -> None:
        self.number, self.item, self.solution, self.listed = number, item, solution, listed
        self.warnings = warnings
        self.others = others
        """The dictionary's words, likeliest first, once they have been sought."""
        self.sought = sought
        """How many words that dictionary has."""
        self.marked = [entry for entry in listed if entry.word.matches or entry.word.near_misses]
        """The listed words that have anything to show in the grid."""
        self.repeats = repeats(solution) if listed else []
        """The listed words whose occurrences change the leftovers."""
        self.off = {m for word in self.repeats for m in word.matches if m in item.off}
        """The occurrences that are switched off. One that has no switch any more counts again."""

    @property
    def grid(self) -> Grid:
        return self.solution.grid


def answering(
    number: int, item: Item, solution: Solution, others: Solution | None, language: str = ""
) -> Steps[Answer]:
    """`others` has the dictionary's words in the same grid, if they are wanted."""
    sought = solution.words if solution.puzzle.words else ()
    listed = yield from _coloured(Entry(word, 0) for word in sought)
    rest = None
    if others:
        known, rude = (
            {plain(entry.word.text) for entry in listed},
            set(rude_words(("en", language) if language else ("en",))),
        )
        sources = [others]
        if not language and others.sought is english() and len(others.grid.flat) <= _WITH_EXTRAS:
            sources.append(
                (
                    yield from searching(
                        Puzzle(others.grid), extras(), others.paths, directions=others.directions
                    )
                )
            )
        for source in sources:
            yield from source.placing()
        words = {word.text: word.matches for source in sources for word in source.words}
        inside = (yield from only_inside_longer(others.grid, words)) if sources[1:] else set()
        rest = []
        for source in sources:
            for word, likely, folded in (yield from ranking(source)):
                if not known or plain(word.text) not in known:
                    rest.append(
                        Entry(
                            word,
                            0,
                            likely,
                            folded or word.text in inside,
                            source is not others,
                            word.text in rude,
                        )
                    )
                yield 0
        rest = yield from _coloured(sorted(rest, key=lambda e: e.extra or 2 * (not e.likely)))
    said = yield from warnings(solution, item)
    return Answer(number, item, solution, listed, rest, len(others.sought) if others else 0, said)


def advising(solution: Solution, language: str) -> Steps[Advice]:
    seems = None if language else language_of(solution.grid)
    return Advice(seems, (yield from other_paths(solution)))


def _coloured(plain_entries: Iterable[Entry]) -> Steps[list[Entry]]:
    """Each word in the colour least used so far, of those that no word across it has."""
    entries: list[Entry] = []
    hues_at: dict[Cell, set[int]] = {}
    uses = [0] * len(INKS)
    for entry in plain_entries:
        hue = len(entries) % len(INKS)
        if len(entries) < _COLOURED:
            cells = [cell for match in islice(entry.word.matches, 20) for cell in match.cells]
            crossed = {taken for cell in cells for taken in hues_at.get(cell, ())}
            hue = min(range(len(INKS)), key=lambda hue: (hue in crossed, uses[hue]))
            uses[hue] += 1
            for cell in cells:
                hues_at.setdefault(cell, set()).add(hue)
        entries.append(Entry(entry.word, hue, *entry[2:]))
        yield 0
    return entries
