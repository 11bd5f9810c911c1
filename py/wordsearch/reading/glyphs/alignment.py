"""Find the run of cells that a seen word most likely spells, though it was seen badly.

A letter may be a speck or half of its neighbour, and one may have been missed. Each such slip has
a cost, the log of its odds, and is open only where the picture gives cause for it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from itertools import count
from math import log
from typing import NamedTuple

from ...language.letters import plain
from ...puzzle.grid import Cell, Direction
from ...sources.glyph import Glyph
from ...sources.lines import spacing

SLIP = 0.002  # the chance that the model is wrong however sure it is
_CLEAR = 4.6  # the most that one slip may cost; more, and the letters plainly differ
_SPECK = 0.1  # the least chance of being none at which a letter may be dropped, at an end
_READ = 0.5  # the clarity of a letter that was read; a word loses one such at most
_LEAST, _MOST = 1.5, 18  # what all the slips may cost in a short word, and in a long one
_MARGIN = 2  # by which a word must beat the best that chance would give
_ANY = 20  # letters that an unsure one may be
_TINY = 11  # pixels; in print this small, a narrow letter can vanish
_FUSED = (("m", "rn"), ("d", "cl"), ("w", "vv"), ("rn", "m"), ("rr", "m"), ("ыі", "ы"), ("l", "i"))
"""What is seen, and what may have been printed."""
_STEPS = [direction.step for direction in Direction]

Chances = Mapping[str, float]


class Pair(NamedTuple):
    """A cell, and the letter of the word that it belongs with."""

    cell: Cell
    letter: Glyph
    is_seen: bool
    """If not, the cell's letter was missed, and stands next to this one."""


Run = tuple[Pair, ...]


class Fit(NamedTuple):
    odds: float
    """The log of how much likelier it is than a chance match."""
    pairs: Run


class _Move(NamedTuple):
    """A way to take the next letters of a word."""

    cost: float
    taken: int
    cells: Sequence[tuple[Chances, bool]]
    """For each cell that they fill, what it should be, and whether it was seen as that."""


def chances_of(letter: Glyph) -> Chances:
    chances: dict[str, float] = {}
    for char, chance in letter.options.items():
        chances[plain(char)] = chances.get(plain(char), 0) + chance
    return chances


class Aligner:
    def __init__(self, grid: Mapping[Cell, Glyph]) -> None:
        self.chances = {cell: chances_of(letter) for cell, letter in grid.items()}
        self._holding: dict[str, list[Cell]] = {}
        for cell, chances in self.chances.items():
            for char in (char for char, chance in chances.items() if chance > 0.01):
                self._holding.setdefault(char, []).append(cell)
        self._worth = log(len(self._holding) + 1)  # of one letter that agrees

    def fit(self, word: Sequence[Glyph]) -> Fit | None:
        """The cheapest way through the word and the grid together, by Dijkstra's method."""
        if not 2 < len(word) < 40:
            return None
        perfect = len(word) * self._worth - log(8 * len(self.chances)) - _MARGIN
        allowed, moves = min(max(perfect, _LEAST), _MOST), list(_moves(word, self._worth))
        order, done, fits = count(0, -1), set(), list[Fit]()
        waiting: list[tuple[float, int, int, Run]] = [(0, 0, 0, ())]
        while waiting and waiting[0][0] < allowed:
            cost, _, at, run = heappop(waiting)
            if at == len(word) and run[2:]:
                fits.append(Fit(perfect - cost, run))
                allowed = min(allowed, cost + self._worth)  # a longer run may yet make up for that
            if at < len(word) and (state := (at, *(pair.cell for pair in run[-2:]))) not in done:
                done.add(state)
                for move in moves[at]:
                    for more, longer in self._taking(move, word[at], run):
                        if cost + more < allowed:
                            heappush(waiting, (cost + more, next(order), at + move.taken, longer))
        if not fits:
            return None
        odds, run = max(fits, key=lambda fit: fit.odds)
        dropped = set(word) - {pair.letter for pair in run}
        if len(word) - len(run) > 1 and sum(one.clarity > _READ for one in dropped) > 1:
            return None  # it is another word, which the grid lacks
        return Fit(max(odds, 0.1), run)

    def _taking(self, move: _Move, letter: Glyph, run: Run) -> list[tuple[float, Run]]:
        ways = [(move.cost, run)]
        for wanted, is_seen in move.cells:
            ways = [
                (cost + more, (*way, Pair(cell, letter, is_seen)))
                for cost, way in ways
                for cell in self._next(way, wanted)
                if (more := _cost(wanted, self.chances[cell])) < _CLEAR
            ]
        return ways

    def _next(self, run: Run, wanted: Chances) -> Iterable[Cell]:
        if run:
            row, col = run[-1].cell
            steps = [(row - run[-2].cell[0], col - run[-2].cell[1])] if run[1:] else _STEPS
            return [cell for r, c in steps if (cell := (row + r, col + c)) in self.chances]
        if 0 < max(wanted.values(), default=0) < 0.7:
            return self.chances
        likely = (char for char, chance in wanted.items() if chance > 0.01)
        return [cell for char in likely for cell in self._holding.get(char, ())]


def _cost(a: Chances, b: Chances) -> float:
    """That of both being one letter. As far as either is unsure, it may be any letter."""
    if not a:
        return 0
    same = sum(chance * b.get(char, 0) for char, chance in a.items())
    return -log(same + max(2 - max(a.values()) - max(b.values()), 0) / _ANY + SLIP)


def _against(chance: float) -> float:
    """The cost of supposing what has this chance, which is nothing if it is the likelier."""
    return 0 if chance > 0.5 else log(1 / max(chance, SLIP) - 1)


def _moves(word: Sequence[Glyph], worth: float) -> Iterator[list[_Move]]:
    """For each letter, the ways to take it."""
    gaps, text = [0, *spacing(word)[1], 0], [letter.text for letter in word]
    for at, letter in enumerate(word):
        own = chances_of(letter), True
        if letter.exact:
            yield [_Move(0, 1, [own])]
            continue
        overlap = -min(gaps[at : at + 2]) - 0.08
        speck = max(1 - letter.clarity, min(overlap, 0.3))
        moves = [_Move(-log(max(min(letter.real, 1 - min(overlap, 0.3)), SLIP)), 1, [own])]
        is_inner = 0 < at < len(word) - 1 and overlap < _SPECK
        if speck > (3 * _SPECK if is_inner else _SPECK):
            moves.append(_Move(worth + _against(speck), 1, []))
        unsure = min(1 - min(letter.sure, word[at - 1].sure), 0.3)
        missed = max(2 * gaps[at] - 0.2, unsure, 0.1 * (letter.height < _TINY))
        if at and _against(missed) < _CLEAR:
            moves.append(_Move(moves[0].cost + _against(missed), 1, [({}, False), own]))
        for seen, printed in _FUSED:
            if text[at : at + len(seen)] == list(seen):
                cost = 0.5 + worth * (len(seen) - len(printed))
                moves.append(_Move(cost, len(seen), [({char: 1}, False) for char in printed]))
        yield moves
