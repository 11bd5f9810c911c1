"""Where words start. A place is `cell * 8 + direction`, a form that stays within this package."""

import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from heapq import merge
from typing import NamedTuple

from ..language.dictionary import Runs
from ..steps import Steps

_BYTES = bytes.maketrans(b"01", b"\0\1")


class Batch(NamedTuple):
    """What starts at some indexes of a text that holds the lines of one direction, end to end.

    The text steps round a padded `flat`: index `at` is cell `(first + at * step) % ring`.
    """

    direction: int
    first: int
    step: int
    ring: int
    starts: Sequence[int]
    runs: Sequence[Runs]


class Sparse:
    """Places in ascending order."""

    __slots__ = ("_places",)

    def __init__(self, places: Iterable[int]) -> None:
        self._places = array("I", sorted(places))

    def __len__(self) -> int:
        return len(self._places)

    def within(self, cells: range) -> Iterable[int]:
        first = bisect_left(self._places, cells.start * 8)
        return self._places[first : bisect_left(self._places, cells.stop * 8, first)]


class Dense:
    """For each direction, a set of cells as the bits of an integer."""

    def __init__(self, starts: Sequence[int]) -> None:
        self.starts = starts

    def __len__(self) -> int:
        return sum(cells.bit_count() for cells in self.starts)

    def within(self, cells: range) -> Iterable[int]:
        def places(way: int) -> Iterator[int]:
            some = self.starts[way] >> cells.start & (1 << len(cells)) - 1
            return ((cells.start + at) * 8 + way for at in ones(some))

        return merge(*(places(way) for way in range(8) if self.starts[way]))


Hits = dict[Runs, Sparse | Dense]
"""What starts at a place, and the places where it does."""


def grouped(batches: Iterable[Batch]) -> Steps[Hits]:
    lists: dict[Runs, array[int]] = defaultdict(partial(array, "I"))
    for direction, first, step, ring, starts, found in batches:
        for at, runs in zip(starts, found, strict=True):
            lists[runs].append((first + at * step) % ring * 8 + direction)
        yield 0
    hits = Hits()
    for runs, places in lists.items():
        hits[runs] = Sparse(places)
        yield 0
    return hits


def moved(cells: int, by: int) -> int:
    return cells << by if by > 0 else cells >> -by


def ones(cells: int) -> Iterator[int]:
    """The index of each bit that is set."""
    if cells.bit_count() > 40:
        yield from map(re.Match.start, re.finditer("1", f"{cells:b}"[::-1]))
        return
    while cells:
        yield (lowest := (cells & -cells).bit_length() - 1)
        cells ^= 1 << lowest


def as_bytes(cells: int, size: int) -> bytearray:
    return bytearray(f"{cells:0{size}b}"[::-1].encode().translate(_BYTES))
