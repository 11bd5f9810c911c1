"""Whether words are in a grid at all, which is quicker to tell than where."""

from collections.abc import Collection

from ..language.dictionary import Dictionary
from ..language.letters import plain
from ..puzzle.grid import HOLE, Grid
from ..steps import Steps
from .straight import search, words_in

_FEW = 400  # with more words than this, one sieve is quicker than a scan for each


def present(grid: Grid, words: Collection[str]) -> Steps[set[str]]:
    """Those of `words`, which are in their plain form, that lie along a line of the grid."""
    if not words:
        return set()
    if len(words) > _FEW:
        return words_in((yield from search(grid, plain, Dictionary.from_sorted(sorted(words)))))
    flat, found = grid.folded(plain), set()
    lines = [flat[first::step] for step in grid.steps[4:] for first in range(step)]
    text = HOLE.join(
        s if isinstance(s, str) else "".join(s) for line in lines for s in (line, line[::-1])
    )
    for word in words:
        if word in text:
            found.add(word)
        yield 0
    return found
