"""The habits of Strands: an answer has one place, and one, often a phrase, spans the grid."""

from collections.abc import Iterable, Iterator
from operator import itemgetter

from ..puzzle.grid import EDGES, HOLE, UNKNOWN, Grid
from ..search.routes import Routes, corners
from ..search.walk import Trail
from ..steps import Steps
from .prices import NEVER, Entry, Lexicon, Price

# Costs.
_ELSEWHERE = 6.0  # it can also be spelled with other cells
_SECOND_ROUTE = 0.7  # or with the same cells in another order
_KNOT = 4.0  # it crosses itself
_PHRASE, _THIRD_WORD, _NOT_SPANNING = 4.0, 2.0, 5.0
_INDIRECT, _INLAND = 1.5, 1.0  # a spangram does not run from side to side, or start at one
# Runs of words are tried in order of their loss: their cost, less this for each letter.
_LETTER = 1.5
_WORST_LOSS, _WORST_OPENING = 4.0, 1.0
_MOST_WORDS, _MOST_OPENINGS, _MOST_RUNS = 1500, 3000, 40_000
_MOST_TRIED, _MOST_PHRASES = 12_000, 3000
_PAUSE = 200

_Run = tuple[float, int, int, str, Trail]
"""Words end to end: their loss, cells, corners, text and route."""
_LOSS = itemgetter(0)


def _mask(places: Iterable[int]) -> int:
    mask = 0
    for at in places:
        mask |= 1 << at
    return mask


class Strands:
    """A small grid, in which a set of cells or of corners is a bit mask."""

    def __init__(self, grid: Grid, reserved: set[int], shortest: int) -> None:
        """Listed words need the `reserved` cells, and no answer has fewer than `shortest`."""
        self._grid, self._reserved, self._shortest = grid, reserved, shortest
        self._cells = _mask(at for at, cell in enumerate(grid.flat) if cell != HOLE)
        self._unknown = {at for at, cell in enumerate(grid.flat) if cell == UNKNOWN}
        self._sides = [_mask(grid.index(*cell) for cell in grid.edge(name)) for name in EDGES]

    def entries(self, words: list[Entry], found: Routes, lexicon: Lexicon) -> Steps[list[Entry]]:
        """The `words` and the likeliest phrases, with costs for where they lie."""
        phrases = yield from self._phrases(found, lexicon)
        places: dict[str, list[Trail]] = {}
        for name, _, trail, *_ in (*words, *phrases):
            if self._unknown.isdisjoint(trail):
                places.setdefault(name, []).append(trail)
        result: list[Entry] = []
        for done, entry in enumerate((*words, *phrases)):
            cost = entry.cost + self._oddity(entry.trail, places.get(entry.name, []))
            priced = entry._replace(cost=cost)
            spangrams, is_phrase = [*self.as_spangram(priced)], done >= len(words)
            result += spangrams if spangrams and is_phrase else (priced, *spangrams)
            if done % _PAUSE == 0:
                yield 0
        return result

    def as_spangram(self, entry: Entry) -> Iterator[Entry]:
        """The entry as the spangram, if it could be that."""
        if self._spans(_mask(entry.trail)):
            first, last, cost = 1 << entry.trail[0], 1 << entry.trail[-1], entry.cost
            if not self._spans(first | last):
                cost += _INDIRECT
            if not any(first & side for side in self._sides):
                cost += _INLAND
            yield entry._replace(cost=cost, is_spangram=True)

    def _oddity(self, trail: Trail, routes: list[Trail]) -> float:
        passed = corners(trail, self._grid)
        cost = _KNOT if len({*passed}) < len(passed) else 0
        if any({*other} != {*trail} for other in routes):
            return cost + _ELSEWHERE
        return cost + _SECOND_ROUTE if routes[1:] else cost

    def _spans(self, cells: int) -> bool:
        top, bottom, left, right = self._sides
        return bool((cells & top and cells & bottom) or (cells & left and cells & right))

    def _cuts_off(self, cells: int, passed: int) -> bool:
        """Whether a path over these cells and corners leaves an island too small for a word."""
        rest, down = self._cells & ~cells, self._grid.stride
        while rest:
            island, before = rest & -rest, 0
            while island != before:
                before, rows = island, island | island >> down
                gates = (rows | rows >> 1) & ~passed
                wider = island | gates | gates << 1
                island = rest & (wider | wider << down | rows | island << 1 | island >> 1)
            if island.bit_count() < self._shortest:
                return True
            rest ^= island
        return False

    def _phrases(self, found: Routes, lexicon: Lexicon) -> Steps[list[Entry]]:
        """Runs of two words, and of three that span the grid."""
        leading = yield from self._runs(found, lexicon.leading)
        middles = yield from self._by_neighbour(leading)
        ends = yield from self._by_neighbour((yield from self._runs(found, lexicon.closing)))
        pairs = yield from _extended(leading, ends, _WORST_LOSS)
        openings = yield from _extended(leading, middles, _WORST_OPENING)
        triples = yield from _extended(openings[:_MOST_OPENINGS], ends, _WORST_LOSS - _THIRD_WORD)
        runs = [(run[0] if self._spans(run[1]) else run[0] + _NOT_SPANNING, run) for run in pairs]
        yield 0
        runs += [(run[0] + _THIRD_WORD, run) for run in triples if self._spans(run[1])]
        yield 0
        runs.sort(key=_LOSS)
        result: list[Entry] = []
        for done, (loss, (_, cells, passed, text, trail)) in enumerate(runs[:_MOST_TRIED]):
            if len(result) == _MOST_PHRASES:
                break
            if not self._cuts_off(cells, passed):
                cost = _PHRASE + loss + _LETTER * len(trail)
                result.append(Entry(text.replace(" ", ""), text, trail, cost))
            if done % _PAUSE == 0:
                yield 0
        return result

    def _runs(self, found: Routes, price: Price) -> Steps[list[_Run]]:
        runs: list[_Run] = []
        for word, trails in found.items():
            if (cost := price(word)) < NEVER:
                for trail in filter(self._reserved.isdisjoint, trails):
                    passed = _mask(corners(trail, self._grid))
                    runs.append((cost - _LETTER * len(trail), _mask(trail), passed, word, trail))
            yield 0
        return sorted(runs, key=_LOSS)[:_MOST_WORDS]

    def _by_neighbour(self, runs: list[_Run]) -> Steps[dict[int, list[_Run]]]:
        """The runs that can follow each cell, with any corner that is passed on the way."""
        grid, after = self._grid, dict[int, list[_Run]]()
        for loss, cells, passed, text, trail in runs:
            for end in (trail[0] + step for step in grid.steps):
                if end >= 0 and (self._cells & ~cells) >> end & 1:
                    link = _mask(corners((end, trail[0]), grid))
                    after.setdefault(end, []).append((loss, cells, passed | link, text, trail))
            yield 0
        return after


def _extended(runs: list[_Run], after: dict[int, list[_Run]], worst: float) -> Steps[list[_Run]]:
    """Each run with one more word, best first."""
    longer: list[_Run] = []
    for loss, cells, passed, text, trail in runs:
        for more, others, crossed, word, rest in after.get(trail[-1], ()):
            if loss + more > worst:
                break
            if not (cells & others or passed & crossed):
                run = loss + more, cells | others, passed | crossed, f"{text} {word}", trail + rest
                longer.append(run)
        if len(longer) > _MOST_RUNS:
            break
        yield 0
    return sorted(longer, key=_LOSS)
