"""Find words in a grid, with whichever engine suits the job (docs/search.md).

bits        a few words, compared with every place at once
straight    many words: a sieve, and then look-ups
walk        words that wrap, turn or cross an unknown cell
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import cast

from ..language.dictionary import Dictionary, Runs
from ..language.letters import plain
from ..puzzle.grid import ANY_DIRECTION, BOARD, HOLE, UNKNOWN, Directions, Grid, Paths
from ..steps import Steps, finish, paced
from .bits import Bits, matched
from .codes import recoded
from .limited import is_allowed, limited_hits
from .matches import Matches, by_word, coverage, only_inside_longer
from .places import Batch, Hits, grouped, moved, ones
from .straight import indexed, sieved
from .walk import BUDGET, Walked, walk

__all__ = [
    "BUDGET",
    "Bits",
    "Found",
    "Matches",
    "coverage",
    "find",
    "indexed",
    "moved",
    "ones",
    "only_inside_longer",
    "present",
]

_FEW = 300  # with more words than this, one sieve is quicker than a pass for each
_SMALL = 1000  # cells that are quicker to index than many words are
_LARGE = 100_000  # cells that are too many to scan for each word without a pause
_START = 5  # letters that few words share with a small grid by chance


class Found:
    """What a search found. Words are in their compared form, and are placed only if asked."""

    def __init__(self, grid: Grid) -> None:
        self.grid, self.walked = grid, Walked({})
        self.hits, self.batches = Hits(), list[Batch]()
        self.cells: dict[str, str] = {}
        """The cell of several letters that each made-up character stands for."""

    def _run(self, run: Sequence[str]) -> Sequence[str]:
        return tuple(map(self.cells.get, run, run)) if self.cells else run

    def spelled_whole(self) -> set[str]:
        """The words that lie straight, with no unknown cell."""
        found: Iterable[Runs] = set().union(self.hits, *(batch.runs for batch in self.batches))
        runs = set(chain.from_iterable(found))
        return {"".join(self._run(run)) for run in runs} if self.cells else cast(set[str], runs)

    @cached_property
    def words(self) -> set[str]:
        return self.spelled_whole() | self.walked.found.keys()

    def _placed(self) -> Steps[Hits]:
        hits = self.hits | (yield from grouped(self.batches))
        if self.cells:
            return {tuple(map(self._run, runs)): at for runs, at in hits.items()}
        return hits

    def limit(self, directions: Directions) -> Steps[None]:
        """Forget what runs in any other direction."""
        self.hits = yield from limited_hits(self.grid, (yield from self._placed()), directions)
        self.batches = []
        for word, matches in list(self.walked.found.items()):
            matches[:] = (one for one in matches if is_allowed(word, one, directions))
            if not matches:
                del self.walked.found[word]
            yield 0

    def placing(self) -> Steps[dict[str, Matches]]:
        if "matches" not in vars(self):
            hits = yield from self._placed()
            self.matches = yield from by_word(self.grid, hits, self.walked.found)
        return self.matches

    @cached_property
    def matches(self) -> dict[str, Matches]:
        return finish(self.placing())


def find(
    grid: Grid,
    fold: Callable[[str], str],
    words: Dictionary,
    paths: Paths = "straight",
    budget: int = BUDGET,
    directions: Directions = ANY_DIRECTION,
) -> Steps[Found]:
    """Where `words` are in the grid, once `fold` has been applied to its letters."""
    found = Found(grid)
    coded = recoded(grid.folded(fold), words) if paths in ("straight", "wrap") else None
    if coded and len(coded.words) <= _FEW:
        found.hits = yield from matched(grid, coded.flat, coded.words)
    elif coded:
        found.batches = yield from sieved(grid, coded.flat, coded.words)
    found.cells = coded.cells if coded else {}
    if not coded or paths == "wrap" or UNKNOWN in grid.flat:
        found.walked = yield from walk(grid, fold, words, paths, budget, alone=not coded)
    if paths == "bend" and grid.height * grid.width <= BOARD and "q" in grid.folded(fold):
        yield from _with_qu(found, fold, words, budget)
    if directions != ANY_DIRECTION:
        yield from found.limit(directions)
    if UNKNOWN in grid.flat:
        yield from _prefer_known(found)
    return found


def _with_qu(
    found: Found, fold: Callable[[str], str], words: Dictionary, budget: int
) -> Steps[None]:
    """On a board, a bare Q stands for the tile Qu in any word that has no other place."""
    grid, walked = found.grid, found.walked.found
    tiled = Grid([["qu" if fold(cell) == "q" else cell for cell in row] for row in grid.rows])
    wanted = words.only((yield from paced("qu" in word for word in words)))
    for word, matches in (yield from walk(tiled, fold, wanted, "bend", budget, True)).found.items():
        walked.setdefault(word, matches)


def _prefer_known(found: Found) -> Steps[None]:
    """An occurrence needs a known cell, and counts through unknown ones only if none is whole."""
    rows, walked = found.grid.rows, found.walked.found
    straight = found.spelled_whole()
    for word, matches in list(walked.items()):
        unknown = [sum(rows[row][col] == UNKNOWN for row, col in one.cells) for one in matches]
        is_whole = word in straight or 0 in unknown
        counts = zip(matches, unknown, strict=True)
        walked[word] = [one for one, n in counts if n < (1 if is_whole else one.length)]
        if not walked[word]:
            del walked[word]
        yield 0


def present(grid: Grid, words: Collection[str]) -> Steps[set[str]]:
    """Those of `words`, which are in their plain form, that lie along a line of the grid."""
    if len(words) > _FEW and len(grid.flat) <= _SMALL:
        words = _begun(HOLE.join(grid.lines(plain)), words)
    if not words:
        return set()
    if len(words) > _FEW or len(grid.flat) > _LARGE:
        return (yield from find(grid, plain, Dictionary.from_sorted(sorted(words)))).words
    text = HOLE.join(grid.lines(plain))
    return {word for word in words if word in text}


def _begun(text: str, words: Iterable[str]) -> list[str]:
    """All of `words` but those whose first letters are not in `text`."""
    starts = {text[at : at + _START] for at in range(len(text))}
    return [word for word in words if word[:_START] in starts or len(word) < _START]
