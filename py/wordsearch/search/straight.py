"""Find every straight occurrence of many words: a sieve, and then bisect. See docs/search.md."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, compress, repeat
from operator import itemgetter
from typing import NamedTuple

from ..language.dictionary import Dictionary, Runs
from ..puzzle.grid import HOLE, Grid
from ..steps import Steps, remembered
from .places import Batch
from .sieve import LONG, SHORT, SPAN, Sieve

_SLICE = 1 << 16  # cells to try between pauses
_ONLY = {bit: bytes(bool(n & bit) for n in range(256)) for bit in (SHORT, LONG)}


class _Index(NamedTuple):
    sieve: Sieve
    fives: set[str]
    sixes: set[str]
    """The first five and six letters of every word, or all of a shorter one."""
    short: Callable[[str], Runs]
    five: Callable[[str], Runs]
    long: Callable[[str], Runs]
    """Look-ups with a memory: short words recur in any grid, and long ones in a repetitive one."""


@remembered(4)
def indexed(words: Dictionary) -> Steps[_Index]:
    sixes: set[str] = set()
    for at in range(0, len(words), _SLICE // 4):
        sixes.update(map(itemgetter(slice(SPAN + 2)), words[at : at + _SLICE // 4]))
        yield 0
    fives, sieve = set(map(itemgetter(slice(SPAN + 1)), sixes)), Sieve()
    yield from sieve.admit(fives)
    shortest = min(map(len, fives), default=1)

    def look_up(fewest: int, memory: int) -> Callable[[str], Runs]:
        return lru_cache(memory)(lambda line: words.spelled(line.partition(HOLE)[0], fewest))

    return _Index(
        sieve,
        fives,
        sixes,
        look_up(shortest, 1 << 15),
        look_up(SPAN + 1, 1 << 16),
        look_up(SPAN + 2, 1 << 10),
    )


def sieved(grid: Grid, flat: str, words: Dictionary) -> Steps[list[Batch]]:
    """Every loop here runs in C but for the last look-ups, which few places reach."""
    index = yield from indexed(words)
    reach, batches = max(grid.height, grid.width), []
    for way, verdicts in index.sieve.verdicts(flat, grid.steps):
        step = grid.steps[way]
        # Going backwards, count cells from the end, so that a slice stops at the start of `flat`.
        shift = -len(flat) * (step < 0)

        def cut(cells: Sequence[int], length: int, step: int = step) -> Iterator[str]:
            return map(
                flat.__getitem__,
                map(slice, cells, map((length * step).__add__, cells), repeat(step)),
            )

        for first in range(0, len(flat), _SLICE):
            part = verdicts[first : first + _SLICE]
            short, long = (
                _ones(part.translate(_ONLY[bit]), first + shift) for bit in (SHORT, LONG)
            )
            fives = list(cut(long, SPAN + 1))
            known = list(map(index.fives.__contains__, fives))
            long = list(compress(long, known))
            longer = list(compress(long, map(index.sixes.__contains__, cut(long, SPAN + 2))))
            for cells, runs in (
                (short, map(index.short, cut(short, SPAN))),
                (long, map(index.five, compress(fives, known))),
                (longer, map(index.long, cut(longer, min(reach, words.longest) if longer else 0))),
            ):
                batches.append(Batch(way, shift, array("i", cells), list(runs)))
            yield len(batches) / 24 / (len(flat) // _SLICE + 1)
    return batches


def _ones(flags: bytes, first: int) -> list[int]:
    """The index of each 1, counted from `first`."""
    gaps = map(len, flags.replace(b"\1", b"\1\0").split(b"\1")[:-1])
    return list(accumulate(gaps, initial=first))[1:]
