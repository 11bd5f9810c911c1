"""Find the run of cells that a seen word most likely spells, though it was seen badly.

A letter may be a speck or half of its neighbour, and one may have been missed. Each such slip has
a cost, the log of its odds, and is open only where the picture gives cause for it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import count, repeat
from math import log
from typing import NamedTuple

from ...language.letters import plain
from ...puzzle.grid import Cell, Direction
from ...sources.glyph import Glyph
from ...sources.lines import spacing

SLIP = 0.002  # the chance that the model is wrong however sure it is
SURE = 0.9
"""A letter less sure than this may be put right by a word."""
_CLEAR = 4.6  # the most that one slip may cost; more, and the letters plainly differ
_SPECK = 0.1  # the least chance of being none at which a letter may be dropped, at an end
_READ = 0.5  # the clarity of a letter that was read; a word loses one such at most
_LEAST, _MOST = 1.5, 18  # what all the slips may cost in a short word, and in a long one
_MARGIN = 2  # by which a word must beat the best that chance would give
_SLIGHT = 0.1  # the least odds of a word that fits
_POSSIBLE = 0.01  # the least chance at which a cell is tried as the start of a word
_ANY = 20  # letters that an unsure one may be
_TINY = 11  # pixels; in print this small, a narrow letter can vanish
_FUSED = (("m", "rn"), ("d", "cl"), ("w", "vv"), ("rn", "m"), ("rr", "m"), ("ыі", "ы"), ("l", "i"))
"""What is seen, and what may have been printed."""
_HALVED = {seen for seen, printed in _FUSED if len(printed) > len(seen)}
_STEPS = [direction.step for direction in Direction]

Chances = Mapping[str, float]
_plain = lru_cache(1024)(plain)  # of one letter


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
        base = _plain(char)
        chances[base] = chances.get(base, 0) + chance
    return chances


class _Lines:
    """The sure letters of a grid along its rows, columns and diagonals, as one text to search."""

    def __init__(self, grid: Mapping[Cell, Glyph]) -> None:
        self._codes = {"": " "}  # a tile is one character too
        codes = {
            text: self._codes.setdefault(_plain(text), chr(ord("A") + len(self._codes)))
            for text in {one.text for one in grid.values()}
        }
        height = max(grid, default=(0, 0))[0] + 2  # with a blank row, and a blank column
        self._width = width = max([0, *(col for _, col in grid)]) + 2
        flat, places = [" "] * (height * width), range(height * width)
        for (row, col), one in grid.items():
            if one.sure >= SURE:
                flat[row * width + col] = codes[one.text]
        text, self._text, self._places = "".join(flat), "", list[int]()
        for step in 1, width - 1, width, width + 1:
            for start in range(step):
                self._text += text[start::step]
                self._places += places[start::step]

    def cells_of(self, word: Sequence[Glyph]) -> list[Cell]:
        """Those that spell it just as it is printed, if any do."""
        text = "".join([self._codes.get(_plain(one.text) or "?", "?") for one in word])
        for way in 1, -1:
            if (at := self._text.find(text[::way])) >= 0:
                return [divmod(n, self._width) for n in self._places[at : at + len(text)][::way]]
        return []


class Aligner:
    def __init__(self, grid: Mapping[Cell, Glyph]) -> None:
        self._grid, self._lines = grid, _Lines(grid)
        unknown = [one for one in grid.values() if not one.exact]
        options = {one.text for one in grid.values() if one.exact}
        options |= {c for one in unknown for c, chance in one.options.items() if chance > _POSSIBLE}
        self._is_exact = not unknown
        self._worth = log(len(set(map(_plain, options))) + 1)  # of one letter that agrees

    @cached_property
    def _chances(self) -> dict[Cell, Chances]:
        return {cell: chances_of(letter) for cell, letter in self._grid.items()}

    @cached_property
    def _holding(self) -> dict[str, list[Cell]]:
        holding: dict[str, list[Cell]] = {}
        for cell, chances in self._chances.items():
            for char in (char for char, chance in chances.items() if chance > _POSSIBLE):
                holding.setdefault(char, []).append(cell)
        return holding

    def settle(self, cell: Cell, char: str) -> None:
        """Make a cell of the grid sure."""
        was, self._grid[cell].options = self._grid[cell].text, {char: 1}
        self._chances[cell] = {plain(char): 1}
        if plain(was) != plain(char):
            self._lines = _Lines(self._grid)

    def fit(self, word: Sequence[Glyph]) -> Fit | None:
        """A clear word that is in the grid as printed needs no slip. Exact letters have none."""
        if not 2 < len(word) < 40:
            return None
        perfect = len(word) * self._worth - log(8 * len(self._grid)) - _MARGIN
        unknown = [one for one in word if not one.exact]
        is_clear = all(one.clarity >= SURE and one.text not in _HALVED for one in unknown)
        if is_clear and (cells := self._lines.cells_of(word)):
            return Fit(max(perfect, _SLIGHT), tuple(map(Pair, cells, word, repeat(True))))
        return self._slipped(word, perfect) if unknown or not self._is_exact else None

    def _slipped(self, word: Sequence[Glyph], perfect: float) -> Fit | None:
        """The cheapest way through the word and the grid together, by Dijkstra's method."""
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
        return Fit(max(odds, _SLIGHT), run)

    def _taking(self, move: _Move, letter: Glyph, run: Run) -> list[tuple[float, Run]]:
        ways = [(move.cost, run)]
        for wanted, is_seen in move.cells:
            ways = [
                (cost + more, (*way, Pair(cell, letter, is_seen)))
                for cost, way in ways
                for cell in self._next(way, wanted)
                if (more := _cost(wanted, self._chances[cell])) < _CLEAR
            ]
        return ways

    def _next(self, run: Run, wanted: Chances) -> Iterable[Cell]:
        if run:
            row, col = run[-1].cell
            steps = [(row - run[-2].cell[0], col - run[-2].cell[1])] if run[1:] else _STEPS
            return [cell for r, c in steps if (cell := (row + r, col + c)) in self._chances]
        if 0 < max(wanted.values(), default=0) < 0.7:
            return self._chances
        likely = (char for char, chance in wanted.items() if chance > _POSSIBLE)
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
