"""Which occurrences to draw, where words can bend and so would bury the letters."""

from collections.abc import Iterable, Iterator

from ..puzzle.grid import Cell, Match, Path
from .solution import Word


def routes(word: Word) -> list[Match | Path]:
    """Its occurrences, with the straight ones first."""
    return sorted(word.matches, key=lambda match: isinstance(match, Path))


def plainest(matches: Iterable[Match | Path]) -> Iterator[Match | Path]:
    """The straight ones or, with none, the first that turns."""
    bent, has_straight = None, False
    for match in matches:
        if isinstance(match, Match):
            has_straight = True
            yield match
        else:
            bent = bent or match
    if bent and not has_straight:
        yield bent


def is_bent(word: Word) -> bool:
    return isinstance(next(plainest(word.matches), None), Path)


def apart(words: Iterable[Word], crossing: int = 0) -> Iterator[Word]:
    """Each whose plainest route shares at most `crossing` cells with those before it."""
    taken = set[Cell]()
    for word in words:
        cells = next(plainest(word.matches)).cells
        if len(taken.intersection(cells)) <= crossing:
            taken.update(cells)
            yield word
