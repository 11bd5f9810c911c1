"""What a setter would want to know of one puzzle before anyone else sees it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import filterfalse, islice, product
from typing import Literal, NamedTuple

from ..answer.rank import level
from ..answer.solution import Solution, Word, searching
from ..language.letters import exact, plain
from ..language.patterns import is_pattern
from ..language.rude import rude_words
from ..language.word_lists import english
from ..puzzle import Puzzle
from ..puzzle.grid import (
    ANY_DIRECTION,
    SHORTEST,
    UNKNOWN,
    Cell,
    Grid,
    Match,
    Path,
)
from ..rendering.phrases import almost, route
from ..steps import Steps, paced
from ..translation import tr, trn

Kind = Literal[
    "missing", "misprint", "twice", "listed-twice", "rude", "direction", "duplicate", "unread"
]
_MOST = 50  # occurrences of one word that are looked at
_REACH, _COMMON = 6, 2  # letters before and after a rude word, and a level of rarity
_SELDOM = 5  # letters; filler often spells a shorter word


class Flaw(NamedTuple):
    kind: Kind
    said: str
    word: str = ""
    match: Match | Path | None = None
    """Where it is in the grid."""

    @property
    def key(self) -> str:
        """What tells it from the puzzle's other flaws, in any language."""
        return f"{self.kind} {self.word} {self.match.cells if self.match else ''}"


class _Taken:
    """The occurrences of some words, by the cells that they use."""

    def __init__(self, words: Iterable[Word]) -> None:
        self._at: dict[Cell, list[tuple[str, set[Cell]]]] = {}
        for word in words:
            for cells in (set(match.cells) for match in islice(word.matches, _MOST)):
                for cell in cells:
                    self._at.setdefault(cell, []).append((exact(word.text), cells))

    def apart(self, word: Word, grid: Grid) -> list[Match | Path]:
        """Its occurrences that are no guess and are in no other word, as SUN is in SUNSET."""
        own, matches = exact(word.text), []
        for match in islice(word.matches, _MOST):
            others = (cells for text, cells in self._at.get(match.cell(0), ()) if text != own)
            is_known = all(grid.rows[row][col] != UNKNOWN for row, col in match.cells)
            if is_known and not any(cells.issuperset(match.cells) for cells in others):
                matches.append(match)
        return matches

    def alone(self, match: Match | Path) -> int:
        """How many of its cells nothing else uses."""
        return sum(len(self._at.get(cell, ())) == 1 for cell in match.cells)


def flaws_of(solution: Solution, languages: tuple[str, ...]) -> Steps[list[Flaw]]:
    words = solution.words if solution.puzzle.words else ()
    taken, flaws = _Taken(words), list(_listed_twice(solution.puzzle.words))
    flaws += filter(None, (yield from paced(_of_word(one, taken, solution.grid) for one in words)))
    return flaws + (yield from _rude(solution, languages))


def _listed_twice(words: tuple[str, ...]) -> Iterator[Flaw]:
    words = tuple(filterfalse(is_pattern, words))
    first: Mapping[str, str] = {exact(word): word for word in reversed(words)}
    for form, count in Counter(map(exact, words)).items():
        if count > 1:
            # Translators: {times} is "twice" or "3 times".
            said = tr("{word} is listed {times}.", word=first[form], times=_times(count))
            yield Flaw("listed-twice", said, first[form])


def _times(count: int) -> str:
    if count == _MOST:
        return tr("{count} or more times", count=count)
    return tr("twice") if count == 2 else trn("{count} time", "{count} times", count, count=count)


def misprint(word: Word) -> Flaw:
    text, miss = word.text, word.near_misses[0]
    # Translators: {how} is "row 1, column 2 has X; CAT needs A".
    said = tr("{word} is misprinted: {how}.", word=text, how=almost(text, miss))
    return Flaw("misprint", said, text, miss.match)


def _of_word(word: Word, taken: _Taken, grid: Grid) -> Flaw | None:
    text = word.text
    if word.barred:
        said = tr(
            "{word} runs in a direction that is not allowed: {route}.",
            word=text,
            route=route(word.barred),
        )
        return Flaw("direction", said, text, word.barred)
    if word.near_misses:
        return misprint(word)
    if not word.matches:
        return Flaw("missing", tr("{word} is not in the grid.", word=text), text)
    copies = taken.apart(word, grid)
    if not copies[1:]:
        return None
    times, routes = _times(len(copies)), "; ".join(map(route, copies[:3]))
    # Translators: {times} is "twice" or "3 times".
    said = tr("{word} is in the grid {times}: {routes}.", word=text, times=times, routes=routes)
    return Flaw("twice", said, text, max(reversed(copies), key=taken.alone))


def _rude(solution: Solution, languages: tuple[str, ...]) -> Steps[list[Flaw]]:
    """In any direction, since children look in all of them. A listed word is meant."""
    puzzle, grid = solution.puzzle, solution.grid
    listed = set(map(plain, puzzle.words))
    found = (yield from searching(Puzzle(grid), rude_words(languages))).found
    found = [word for word in found if plain(word.text) not in listed]
    if not found:
        return []
    meant = solution.found if puzzle.words else []
    if meant and solution.directions != ANY_DIRECTION:
        meant = (yield from searching(puzzle, None)).found
    taken, shortest = _Taken([*meant, *found]), _SELDOM if puzzle.words else SHORTEST
    return [
        _spelled(word.text, match)
        for word in found
        for match in taken.apart(word, grid)
        if not any(_is_innocent(text, shortest, languages) for text in _round(match, grid))
    ]


def _spelled(word: str, match: Match | Path) -> Flaw:
    # Translators: the filler is the letters that belong to no listed word. {word} is a rude one.
    said = tr("The filler spells “{word}”: {route}.", word=word, route=route(match))
    return Flaw("rude", said, word, match)


def _round(match: Match | Path, grid: Grid) -> Iterator[str]:
    """Each longer string that it is a part of."""
    for before, after in product(range(_REACH), repeat=2):
        start, length = match.cell(-before), before + match.length + after
        with suppress(IndexError):
            yield plain(grid.string(*start, length, match.direction))


def _is_innocent(text: str, shortest: int, languages: tuple[str, ...]) -> bool:
    """Whether it is a common word, which a reader would see instead of the rude one in it."""
    is_common = len(text) >= shortest and text in english() and level(text) <= _COMMON
    return is_common and text not in rude_words(languages)
