"""The list and the grid put each other right, but only where one of them was unsure."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise, takewhile
from math import log

from ...language.letters import exact, plain
from ...puzzle.grid import Cell, Direction
from ...sources.letter import Letter, median
from ...sources.lines import Phrase, spaces
from ...sources.picture.alphabets import ALPHABETS, Alphabet
from ...steps import Steps
from .spelling import SURE

_SLIP = 0.002  # the chance that the model is wrong however sure it is
_CLEAR = 4.6  # what two letters must not cost together; more, and they plainly differ
_TINY = 11  # pixels; in print this small, a narrow letter can vanish
_PAIRS = {"m": "rn", "d": "cl", "w": "vv"}  # what two letters look like when they touch

Chances = Mapping[str, float]
Way = tuple[float, Sequence[Letter | None]]
"""A cost, and an entry's letters, with None for one that was missed."""


def _chances(letter: Letter) -> Chances:
    chances: dict[str, float] = {}
    for char, chance in letter.options.items():
        chances[plain(char)] = chances.get(plain(char), 0) + chance
    return chances


class Settler:
    def __init__(self, grid: Mapping[Cell, Letter], alphabet: Alphabet) -> None:
        self._grid, self.alphabet = grid, alphabet
        self._chances = {cell: _chances(letter) for cell, letter in grid.items()}
        self._holding: dict[str, list[Cell]] = {}
        for cell, chances in self._chances.items():
            for char in (char for char, chance in chances.items() if chance > 0.01):
                self._holding.setdefault(char, []).append(cell)
        self.cells: dict[Cell, str] = {}
        """The cells that a word settled, with the word."""
        self.entries: dict[str, str] = {}
        """The entries that the grid put right, with what was read."""

    def settled(self, phrase: Phrase) -> Steps[tuple[str, bool]]:
        """The phrase as text, and whether much of it is in the grid."""
        gaps = dict(zip(phrase, spaces(phrase), strict=True))
        spaced = {one for one in phrase if gaps[one]}
        texts, placed = {one: one.text for one in phrase}, 0
        number = (
            []
            if self.alphabet is ALPHABETS[-1]
            else list(takewhile(lambda one: not one.text.isalpha(), phrase))
        )
        if (
            any(one.text.isdigit() for one in number) and not phrase[0].exact
        ):  # its full stop is easily missed
            texts |= dict.fromkeys(number, "")
            gaps |= dict.fromkeys(number, 0)
        for is_entry, group in groupby(
            phrase[len(number) * (not phrase[0].exact) :],
            lambda one: one.text not in ",/:()|;" or one.sure < 0.8,
        ):
            letters, each = list(group), []
            ends = [at + 1 for at, one in enumerate(letters) if one in spaced and letters[at + 1 :]]
            words = [letters[a:b] for a, b in zip([0, *ends], [*ends, len(letters)], strict=True)]
            if is_entry and not (found := self._settle(letters, texts, spaced)) and words[1:]:
                each = [self._settle(word, texts, spaced) for word in words]
                found = any(each)
                if found and all(ok or not word[1:] for word, ok in zip(words, each, strict=True)):
                    specks = (
                        w[0] for w in words if not w[1:] and not w[0].exact and w[0].text.isalpha()
                    )
                    texts |= dict.fromkeys(specks, "")
            elif is_entry and found:
                gaps |= {
                    one: min(gaps[one], 2 * len(words) <= len(letters)) for one in letters[:-1]
                }
            if is_entry and found:
                placed += (
                    len(letters)
                    if not each
                    else sum(len(w) for w, ok in zip(words, each, strict=True) if ok)
                )
            yield 0
        return "".join(texts[one] + " " * gaps[one] for one in phrase).strip(), 3 * placed > len(
            phrase
        )

    def _settle(self, entry: Phrase, texts: dict[Letter, str], spaced: set[Letter]) -> bool:
        letters = [one for one in entry if one.text.isalnum() or one.sure < 0.8]
        for end in 0, -1:  # a lone unsure letter beside a word
            apart = letters[4:] and letters[0 if end == 0 else -2] in spaced
            if apart and letters[end].sure * letters[end].real < SURE:
                texts[letters.pop(end)] = ""
        if not 2 < len(letters) < 40:
            return False
        each = log(len(self._holding) + 1)
        for extra, way in _ways(letters):
            known = sum(one is not None for one in way)
            allowed = max(known * each - log(8 * len(self._grid)) - 2, 0.7) - extra
            if path := self._path([_chances(one) if one else None for one in way], allowed):
                break
        else:
            return False
        read = "".join(one.text + " " * (one in spaced) for one in entry).strip()
        new: dict[Letter, str] = dict.fromkeys(letters, "")
        last, unsure = letters[0], []
        for one, cell in zip(way, path, strict=True):
            other, last = self._grid[cell], one or last
            last = min(letters, key=lambda letter: abs(letter.at - last.at))
            small = last.text.islower() or (not last.text.isalpha() and read.islower())
            if one:
                char, mine = _agreed(one, other)
                unsure += [(cell, char)] * (other.sure < SURE or exact(char) != exact(other.text))
            else:
                mine = other.text
            new[last] += mine.lower() if small else mine.upper() if len(mine.upper()) == 1 else mine
        texts |= new
        word = "".join(texts[one] + " " * (one in spaced) for one in entry).strip()
        if exact(word) != exact(read):
            self.entries[word] = read
        for cell, char in unsure:
            self.cells[cell], self._chances[cell] = word, {plain(char): 1}
            self._grid[cell].options = {char: 1}
        return True

    def _path(self, wanted: Sequence[Chances | None], allowed: float) -> list[Cell] | None:
        """The straight run of cells that agrees best with some letters, if any does well enough."""
        anchors = sorted(range(len(wanted)), key=lambda at: -max((wanted[at] or {"": 0}).values()))[
            :2
        ]
        best = None
        for anchor in anchors:
            chances = wanted[anchor] or {}
            for row, col in self._holding.get(max(chances, key=chances.__getitem__), ()):
                for down, across in _STEPS:
                    cost, path = 0.0, []
                    for at, own in enumerate(wanted):
                        cell = row + (at - anchor) * down, col + (at - anchor) * across
                        if (there := self._chances.get(cell)) is None:
                            break
                        step = -log(_agreement(own, there)) if own else 0
                        if step > _CLEAR or (cost := cost + step) >= allowed:
                            break
                        path.append(cell)
                    else:
                        best, allowed = path, cost
        return best


_STEPS = [direction.step for direction in Direction]


def _agreement(a: Chances, b: Chances) -> float:
    """The chance that both are one letter. What neither accounts for may be any letter."""
    unknown = (
        max(2 - sum(a.values()) - sum(b.values()), 0) + (2 - max(a.values()) - max(b.values())) / 3
    )
    return sum(chance * b.get(char, 0) for char, chance in a.items()) + max(unknown, 0) / 15 + _SLIP


def _agreed(listed: Letter, cell: Letter) -> tuple[str, str]:
    """What the cell is and what the listed letter is. Either may lack the other's accent."""
    own, there = _chances(listed), _chances(cell)
    base = max(
        {*own, *there} - {""}, key=lambda c: (own.get(c, 0) + _SLIP) * (there.get(c, 0) + _SLIP)
    )

    def best(letter: Letter, other: Letter) -> str:
        support = {exact(char): chance for char, chance in other.options.items()}
        forms = [char for char in letter.options if plain(char) == base]
        forms = forms or [char for char in other.options if plain(char) == base]
        return max(
            forms,
            key=lambda char: letter.options.get(char, 1) * (support.get(exact(char), 0) + 0.15),
        )

    char = best(cell, listed)
    return (
        char.upper()
        if cell.text.isupper() and char != "ß"
        else char.lower()
        if cell.text.islower()
        else char,
        best(listed, cell),
    )


def _ways(letters: Phrase) -> Iterator[Way]:
    """The letters as they were seen, without an unsure one, and with one more in a wide gap."""
    if letters[0].exact:
        yield 0, letters
        return
    first, last = (letters[end].real * letters[end].sure < 0.5 for end in (0, -1))
    if (first or last) and letters[4:]:  # a speck would match anything
        yield 0, letters[first : len(letters) - last]
    yield 0, letters
    for at, one in enumerate(letters):
        crowded = any(
            abs(one.at - other.at) < 0.3 * (one.advance + other.advance)
            for other in letters[max(at - 1, 0) : at + 2]
            if other is not one
        )
        if one.sure * one.real < SURE or crowded:
            yield 1, [*letters[:at], *letters[at + 1 :]]
        if "".join(other.text for other in letters[at : at + 2]) in ("rn", "rr"):
            yield (
                0.3,
                [*letters[:at], Letter(one.at, one.height, 0, 0, 0, {"m": 1}), *letters[at + 2 :]],
            )
        if one.text in _PAIRS:
            pair = (Letter(one.at, one.height, 0, 0, 0, {char: 1}) for char in _PAIRS[one.text])
            yield 0.3, [*letters[:at], *pair, *letters[at + 1 :]]
    gaps = [abs(b.at - a.at) - (a.advance + b.advance) / 2 for a, b in pairwise(letters)]
    for at, gap in enumerate(gaps, 1):
        if (
            letters[at].height < _TINY
            or gap - median(gaps) > 0.16 * letters[at].height
            or min(letters[at - 1].sure, letters[at].sure) < SURE
        ):
            yield 1, [*letters[:at], None, *letters[at:]]
