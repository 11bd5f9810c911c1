"""Find every straight occurrence of many words: a sieve, and then look-ups. See docs/search.md."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import compress, groupby
from typing import NamedTuple

from ..language.dictionary import Dictionary, Runs
from ..puzzle.grid import HOLE, Direction, Grid
from ..steps import Steps, remembered
from .places import Batch
from .sieve import LONG, SHORT, SPAN, Sieve

_SLICE = 1 << 14  # cells, or words, to take between pauses
_MARGIN = HOLE * (SPAN - 1)

_Answers = list[Runs | None]


class _Index(NamedTuple):
    sieve: Sieve
    whole: dict[int, dict[str, Runs]]
    """The words that are not long, by length."""
    starts: set[str]
    """The first six letters of every word, or all of a shorter one."""
    long: Callable[[str], Runs]
    """A look-up with a memory, since long words recur in a repetitive grid."""

    def hits(self, text: str, reach: int) -> Iterator[tuple[int, Sequence[int], list[Runs]]]:
        """A side, which is 1 for the text in reverse, with some indexes and what starts at each."""
        sides = text, text[::-1]
        for kind, *passed in self.sieve.passed(text):
            for side, places in enumerate(passed):
                for runs in filter(any, self._runs(sides[side], places, kind, reach)):
                    yield side, array("I", compress(places, runs)), list(filter(None, runs))

    def _runs(self, text: str, places: list[int], kind: int, reach: int) -> Iterator[_Answers]:
        """For each length of a kind of word, what starts at each of `places`."""
        if kind == LONG:
            starts, long = self.starts, self.long
            yield [
                long(text[at : at + reach]) if text[at : at + LONG] in starts else None
                for at in places
            ]
        for length, words in self.whole.items():
            if max(length, SHORT) == kind:
                yield [words.get(text[at : at + length]) for at in places]


@remembered(4)
def indexed(words: Dictionary) -> Steps[_Index]:
    starts: set[str] = set()
    for at in range(0, len(words), _SLICE):
        starts.update([word[:LONG] for word in words[at : at + _SLICE]])
        yield 0
    by_length = {length: list(same) for length, same in groupby(sorted(starts, key=len), len)}
    yield from (sieve := Sieve()).admit(by_length)
    whole: dict[int, dict[str, Runs]] = {
        length: {word: (word,) for word in same}
        for length, same in by_length.items()
        if 0 < length < LONG
    }
    return _Index(sieve, whole, starts, lru_cache(1 << 10)(partial(words.spelled, fewest=LONG)))


def sieved(grid: Grid, flat: str, words: Dictionary) -> Steps[list[Batch]]:
    """One pass serves a direction and its opposite."""
    index = yield from indexed(words)
    reach, batches = min(max(grid.height, grid.width), words.longest), []
    for way in range(Direction.E, len(Direction)):
        step = grid.steps[way]
        padded = flat.ljust((len(flat) // step + 2) * step)  # so that each line ends in a hole
        lines, ring = "".join([padded[first::step] for first in range(step)]), len(padded) - 1
        for start, stop in _pieces(lines):
            first, last = start - len(_MARGIN), stop + len(_MARGIN) - 1
            sides = (way, first * step, step), (Direction.SE - way, last * step, -step)
            for side, starts, runs in index.hits(_MARGIN + lines[start:stop] + _MARGIN, reach):
                batches.append(Batch(*sides[side], ring, starts, runs))
            yield (way - Direction.E + stop / len(lines)) / 4
    return batches


def _pieces(lines: str) -> Iterator[tuple[int, int]]:
    """Where each slice of the work starts and stops. None cuts a line."""
    stop = 0
    while (start := stop) < len(lines):
        stop = lines.find(HOLE, start + _SLICE) + 1 or len(lines)
        yield start, stop
