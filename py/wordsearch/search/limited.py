"""Of what a search found, only that which runs in some of the directions."""

from collections.abc import Sequence
from itertools import pairwise

from ..puzzle.grid import ANY_DIRECTION, Direction, Directions, Grid, Match, Path
from ..steps import Steps
from .places import Hits, Sparse
from .walk import direction_from


def _allowed(run: Sequence[str], directions: Directions) -> Directions:
    """A palindrome runs both ways at once, and one letter every way."""
    if len(run) == 1:
        return ANY_DIRECTION
    if "".join(run) == "".join(run[::-1]):
        return directions | {Direction(Direction.SE - one) for one in directions}
    return directions


def limited_hits(grid: Grid, hits: Hits, directions: Directions) -> Steps[Hits]:
    kept: dict[Sequence[str], list[int]] = {}
    for runs, places in hits.items():
        for run in runs:
            allowed = _allowed(run, directions)
            everywhere = places.within(range(len(grid.flat)))
            kept.setdefault(run, []).extend(place for place in everywhere if place & 7 in allowed)
            yield 0
    return {(run,): Sparse(places) for run, places in kept.items() if places}


def is_allowed(word: str, match: Match | Path, directions: Directions) -> bool:
    """Every step of a path counts."""
    allowed = _allowed(word, directions)
    return all(direction_from(*step) in allowed for step in pairwise(match.cells))
