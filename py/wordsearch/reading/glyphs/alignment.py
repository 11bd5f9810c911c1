"""Find the run of cells that a seen word most likely spells, though it was seen badly.

A letter may be a speck or half of its neighbour, and one may have been missed. Each such slip has
a cost, the log of its odds, and is open only where the picture gives cause for it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import count, repeat
from math import inf, log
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


class _Costs(dict[int, float]):
    """That of a letter and each cell being one. As far as either is unsure, it may be any."""

    def __init__(self, wanted: Chances, cells: Mapping[int, tuple[Chances, float]]) -> None:
        self.wanted, self._cells = wanted, cells
        self.sure = max(wanted.values(), default=0)

    def __missing__(self, place: int) -> float:
        cost = 0 if place in self._cells else inf
        if self.wanted and not cost:
            (chances, sure), same = self._cells[place], 0.0
            for char, chance in self.wanted.items():
                if char in chances:
                    same += chance * chances[char]
            cost = -log(same + max(2 - self.sure - sure, 0) / _ANY + SLIP)
        return self.setdefault(place, cost)


class _Move(NamedTuple):
    """A way to take the next letters of a word."""

    cost: float
    taken: int
    cells: Sequence[tuple[_Costs, bool]]
    """For each cell that they fill, what it should be, and whether it was seen as that."""


_Way = tuple[float, int, int, tuple[tuple[Glyph, bool], ...]]
"""A cost, the last place, the step to it (0 until there are two), and the letter of each place."""


def chances_of(letter: Glyph) -> Chances:
    chances: dict[str, float] = {}
    for char, chance in letter.options.items():
        base = _plain(char)
        chances[base] = chances.get(base, 0) + chance
    return chances


class Aligner:
    """A cell's place is its number, in rows that each end in a blank."""

    def __init__(self, grid: Mapping[Cell, Glyph]) -> None:
        self._width = width = max([0, *(col for _, col in grid)]) + 2
        self._grid = {row * width + col: one for (row, col), one in grid.items()}
        self._steps = [row * width + col for row, col in (way.step for way in Direction)]
        unknown = [one for one in grid.values() if not one.exact]
        options = {one.text for one in grid.values() if one.exact}
        options |= {c for one in unknown for c, chance in one.options.items() if chance > _POSSIBLE}
        self._is_exact = not unknown
        self._worth = log(len(set(map(_plain, options))) + 1)  # of one letter that agrees
        self._spell_out()

    def _spell_out(self) -> None:
        """Set the sure letters of each row, column and diagonal end to end, as a text to search."""
        self._codes, width = dict[str, str](), self._width  # a tile is one character too
        codes = {
            text: self._codes.setdefault(_plain(text), chr(ord("A") + len(self._codes)))
            for text in {one.text for one in self._grid.values()}
        }
        flat = [" "] * (max(self._grid, default=0) + width + 2)
        for place, one in self._grid.items():
            if one.sure >= SURE:
                flat[place] = codes[one.text]
        text, self._text, self._places = "".join(flat), "", list[int]()
        for step in 1, width - 1, width, width + 1:
            for start in range(step):
                self._text += text[start::step]
                self._places += range(start, len(text), step)

    @cached_property
    def _chances(self) -> dict[int, tuple[Chances, float]]:
        """Those of each cell, and the greatest of them."""
        chances = {place: chances_of(letter) for place, letter in self._grid.items()}
        return {place: (own, max(own.values())) for place, own in chances.items()}

    @cached_property
    def _holding(self) -> dict[str, list[int]]:
        holding: dict[str, list[int]] = {}
        for place, (chances, _) in self._chances.items():
            for char, chance in chances.items():
                if chance > _POSSIBLE:
                    holding.setdefault(char, []).append(place)
        return holding

    def settle(self, cell: Cell, char: str) -> None:
        """Make a cell of the grid sure."""
        glyph = self._grid[place := cell[0] * self._width + cell[1]]
        was, glyph.options, self._chances[place] = glyph.text, {char: 1}, ({plain(char): 1}, 1)
        if plain(was) != plain(char):
            self._spell_out()

    def fit(self, word: Sequence[Glyph]) -> Fit | None:
        """A clear word that is in the grid as printed needs no slip. Exact letters have none."""
        if not 2 < len(word) < 40:
            return None
        perfect = len(word) * self._worth - log(8 * len(self._grid)) - _MARGIN
        unknown = [one for one in word if not one.exact]
        is_clear = all(one.clarity >= SURE and one.text not in _HALVED for one in unknown)
        if is_clear and (places := self._as_printed(word)):
            return Fit(max(perfect, _SLIGHT), self._run(places, zip(word, repeat(True))))
        return self._slipped(word, perfect) if unknown or not self._is_exact else None

    def _run(self, places: Iterable[int], letters: Iterable[tuple[Glyph, bool]]) -> Run:
        pairs = zip(places, letters, strict=True)
        return tuple([Pair(divmod(at, self._width), one, is_seen) for at, (one, is_seen) in pairs])

    def _as_printed(self, word: Sequence[Glyph]) -> list[int]:
        text = "".join([self._codes.get(_plain(one.text), "?") for one in word])
        for way in 1, -1:
            if (at := self._text.find(text[::way])) >= 0:
                return self._places[at : at + len(text)][::way]
        return []

    def _slipped(self, word: Sequence[Glyph], perfect: float) -> Fit | None:
        """The cheapest way through the word and the grid together, by Dijkstra's method."""
        moves = list(_moves(word, self._worth, lambda wanted: _Costs(wanted, self._chances)))
        allowed, order, done, ends = min(max(perfect, _LEAST), _MOST), count(0, -1), set(), []
        waiting: list[tuple[float, int, int, _Way]] = [(0, 0, 0, (0, -1, 0, ()))]
        while waiting and waiting[0][0] < allowed:
            cost, _, at, way = heappop(waiting)
            if at == len(word) and way[3][2:]:
                ends.append(way)
                allowed = min(allowed, cost + self._worth)  # a longer run may yet make up for that
            if at < len(word) and (state := (at, way[1], way[2])) not in done:
                done.add(state)
                for move in moves[at]:
                    for longer in self._taking(move, word[at], way):
                        if longer[0] < allowed:
                            heappush(waiting, (longer[0], next(order), at + move.taken, longer))
        if not ends:
            return None
        cost, last, step, letters = min(ends, key=lambda way: way[0])
        run = self._run(range(last - step * (len(letters) - 1), last + step, step), letters)
        dropped = set(word) - {pair.letter for pair in run}
        if len(word) - len(run) > 1 and sum(one.clarity > _READ for one in dropped) > 1:
            return None  # it is another word, which the grid lacks
        return Fit(max(perfect - cost, _SLIGHT), run)

    def _taking(self, move: _Move, letter: Glyph, way: _Way) -> list[_Way]:
        ways = [(way[0] + move.cost, way[1], way[2], way[3])]
        for costs, is_seen in move.cells:
            shorter, ways = ways, []
            for cost, last, step, letters in shorter:
                longer = (*letters, (letter, is_seen))
                if not letters:
                    starts = (at for at in self._starts(costs) if costs[at] < _CLEAR)
                    ways += ((cost + costs[at], at, 0, longer) for at in starts)
                    continue
                for to in (step,) if step else self._steps:
                    if (more := costs[last + to]) < _CLEAR:
                        ways.append((cost + more, last + to, to, longer))
        return ways

    def _starts(self, costs: _Costs) -> Iterable[int]:
        if 0 < costs.sure < 0.7:
            return self._chances
        likely = (char for char, chance in costs.wanted.items() if chance > _POSSIBLE)
        return [place for char in likely for place in self._holding.get(char, ())]


def _against(chance: float) -> float:
    """The cost of supposing what has this chance, which is nothing if it is the likelier."""
    return 0 if chance > 0.5 else log(1 / max(chance, SLIP) - 1)


def _moves(
    word: Sequence[Glyph], worth: float, costs: Callable[[Chances], _Costs]
) -> Iterator[list[_Move]]:
    """For each letter, the ways to take it."""
    gaps, text = [0, *spacing(word)[1], 0], [letter.text for letter in word]
    for at, letter in enumerate(word):
        own = costs(chances_of(letter)), True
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
            moves.append(_Move(moves[0].cost + _against(missed), 1, [(costs({}), False), own]))
        for seen, printed in _FUSED:
            if text[at : at + len(seen)] == list(seen):
                cost = 0.5 + worth * (len(seen) - len(printed))
                moves.append(
                    _Move(cost, len(seen), [(costs({char: 1}), False) for char in printed])
                )
        yield moves
