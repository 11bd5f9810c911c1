"""The occurrences of one word, as a view of what the search stored."""

from collections.abc import Iterator, Mapping, Sequence
from heapq import merge
from itertools import islice
from operator import itemgetter

from ..puzzle.grid import UNKNOWN, Direction, Grid, Match, Path
from ..steps import Steps
from .places import Dense, Hits, Sparse, as_bytes, moved

Spelling = tuple[Sequence[str], Sparse | Dense]
"""A run of cells that spells a word, and places where it starts."""

_DIRECTIONS = tuple(Direction)
_ORDER = itemgetter(slice(4))
_SAMPLE = 10_000  # places to look at for one word, which only a repetitive grid exceeds


class Matches:
    """Every occurrence of a word, in reading order. Each Match is made when it is asked for."""

    __slots__ = ("_grid", "spellings", "walked")

    def __init__(
        self, grid: Grid, spellings: Sequence[Spelling] = (), walked: Sequence[Match | Path] = ()
    ) -> None:
        self._grid, self.spellings, self.walked = grid, spellings, walked

    def __bool__(self) -> bool:
        return bool(self.spellings or self.walked)

    @property
    def is_whole(self) -> bool:
        """Whether there are any, and they need no unknown cell. Either all do or none does."""
        if self.spellings or not self.walked:
            return bool(self.spellings)
        return all(self._grid.rows[row][col] != UNKNOWN for row, col in self.walked[0].cells)

    def __len__(self) -> int:
        return sum(len(places) * len(_counted(run)) for run, places in self.spellings) // 8 + len(
            self.walked
        )

    def __iter__(self) -> Iterator[Match | Path]:
        return self.starting_in(range(self._grid.height), range(self._grid.width))

    def __repr__(self) -> str:
        return f"Matches({list(self)})"

    def starting_in(self, rows: range, cols: range) -> Iterator[Match | Path]:
        """The occurrences whose first cell is in one of `rows` and one of `cols`."""
        streams: list[Iterator[Match | Path]] = [
            self._straight(*one, rows, cols) for one in self.spellings
        ]
        if self.walked:
            streams.append(
                match for match in self.walked if match.row in rows and match.col in cols
            )
        return streams[0] if len(streams) == 1 else merge(*streams, key=_ORDER)

    def _straight(
        self, run: Sequence[str], places: Sparse | Dense, rows: range, cols: range
    ) -> Iterator[Match]:
        stride = self._grid.stride
        for place in places.within(range(rows.start * stride, rows.stop * stride)):
            if (col := (place >> 3) % stride) in cols and place & 7 in _counted(run):
                yield Match((place >> 3) // stride, col, _DIRECTIONS[place & 7], len(run))


def _counted(run: Sequence[str]) -> Sequence[int]:
    """The directions in which `run` counts. The same cells, read from the other end, do not."""
    if len(run) == 1:
        return (Direction.E,)
    return range(Direction.E if "".join(run) == "".join(run[::-1]) else 0, 8)


def by_word(
    grid: Grid, hits: Hits, walked: Mapping[str, Sequence[Match | Path]]
) -> Steps[dict[str, Matches]]:
    spellings: dict[str, list[Spelling]] = {word: [] for word in walked}
    for runs, places in hits.items():
        for run in runs:
            spellings.setdefault(run if isinstance(run, str) else "".join(run), []).append(
                (run, places)
            )
        yield 0
    return {word: Matches(grid, found, walked.get(word, ())) for word, found in spellings.items()}


def coverage(grid: Grid, words: Sequence[Matches]) -> Steps[bytes]:
    """A byte for each index of `grid.flat`: 1 where an occurrence of one of `words` lies."""
    longest: dict[Sparse | Dense, int] = {}  # of words that start together, one will do
    for matches in words:
        for run, places in matches.spellings:
            longest[places] = max(len(run), longest.get(places, 0))
    covered = 0
    for places, length in longest.items():
        for cells, step in (
            zip(places.starts, grid.steps, strict=True) if isinstance(places, Dense) else ()
        ):
            for at in range(length * bool(cells)):
                covered |= moved(cells, at * step)
            yield 0
    used = as_bytes(covered, len(grid.flat))
    for places, length in longest.items():
        ones = b"\1" * length
        for done, place in enumerate(
            places.within(range(len(used))) if isinstance(places, Sparse) else ()
        ):
            start, step = place >> 3, grid.steps[place & 7]
            if step < 0:
                start, step = start + (length - 1) * step, -step
            used[start : start + length * step : step] = ones
            if not done % 4096:
                yield done / len(places)
    for row, col in (cell for matches in words for match in matches.walked for cell in match.cells):
        used[grid.index(row, col)] = 1
    return bytes(used)


def only_inside_longer(grid: Grid, words: Mapping[str, Matches]) -> Steps[set[str]]:
    """Those of `words` that occur nowhere but within a longer one."""
    steps = grid.steps
    spellings: dict[int, list[tuple[str, Sparse | Dense]]] = {}
    for text, matches in words.items():
        for run, places in matches.spellings:
            spellings.setdefault(len(run), []).append((text, places))
        yield 0
    room: dict[int, int] = {}  # for a cell and an axis, how far a longer word runs on from there
    free = {text for text, found in words.items() if found.walked}
    for length in sorted(spellings, reverse=True):
        found = []
        for text, places in spellings[length]:
            for place in islice(places.within(range(len(grid.flat))), _SAMPLE):
                start, direction = divmod(place, 8)
                if direction < 4:
                    start, direction = start + (length - 1) * steps[direction], 7 - direction
                if room.get(start * 8 + direction, 0) < length:
                    free.add(text)
                    found.append((start, direction))
            yield 0
        for start, direction in found:
            for at in range(length):
                key = (start + at * steps[direction]) * 8 + direction
                room[key] = max(room.get(key, 0), length - at)
            yield 0
    return words.keys() - free
