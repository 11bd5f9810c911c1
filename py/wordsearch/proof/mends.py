"""The least change that ends a flaw. None breaks a word, makes a new flaw or harms the message."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..answer.message import cells_taken
from ..answer.rules import Rules
from ..answer.solution import Solution
from ..language.letters import exact, plain
from ..language.patterns import compared, is_pattern
from ..limits import PuzzleError
from ..puzzle import Puzzle
from ..puzzle.grid import HOLE, UNKNOWN, Cell, Grid, Match, Path
from ..rendering.phrases import joined, place, route
from ..steps import Steps
from ..translation import tr, trn
from .flaws import Flaw, flaws_of
from .layout import afresh, cells_of, runs

_TRIES = 60  # changes that are checked before giving up
_COPIES = 50  # of one word, whose cells are spared
_LAYOUTS = 12
_NAMED = 2  # changed letters that are each named
_FEW_LEFT = 1 / 3  # the share of cells left over in a grid that was packed round a message

Letters = Mapping[Cell, str]


class Mend(NamedTuple):
    letters: Letters
    words: tuple[str, ...]
    said: str


class Mender:
    def __init__(self, solution: Solution, rules: Rules, languages: tuple[str, ...]) -> None:
        self._solution, self._rules, self._languages = solution, rules, languages
        self._grid = solution.grid

    def dropped(self, flaw: Flaw) -> Mend:
        """Without the word or, if it is listed twice, with its first entry alone."""
        listed, is_kept = self._solution.puzzle.words, flaw.kind == "listed-twice"
        same = [at for at, word in enumerate(listed) if compared(word) == compared(flaw.word)]
        gone = same[1:] if is_kept else same
        words = tuple(word for at, word in enumerate(listed) if at not in gone)
        if is_kept:
            return Mend({}, words, tr("{word} is now listed once.", word=flaw.word))
        freed = set(flaw.match.cells if flaw.match else ()) - self._used(flaw)
        if freed and (message := self._message(flaw)) and min(freed) < max(message):
            raise PuzzleError(
                tr("Without {word}, its letters would spoil the hidden message.", word=flaw.word)
            )
        return Mend({}, words, tr("Dropped {word} from the list.", word=flaw.word))

    def mended(self, flaw: Flaw) -> Steps[Mend]:
        """A word is put into the filler, or a letter of an unwanted one is changed."""
        words = self._solution.puzzle.words
        message = self._message(flaw)
        needed = self._used(flaw)
        if flaw.kind in ("rude", "twice"):
            offers = self._breaking(flaw, needed | message.keys())
        else:
            offers = self._placing(flaw, needed, message)
        before = yield from flaws_of(self._solution, self._languages)
        for letters, said in islice(offers, _TRIES):
            puzzle = Puzzle(self._grid.with_cells(letters), words)
            after = yield from self._rules.solving(puzzle)
            flaws = yield from flaws_of(after, self._languages)
            if _is_better(flaws, before, flaw) and _has_message(after, message):
                return Mend(letters, words, _with_spared(said, message, after))
        if message:
            said = tr("That cannot be mended without harming a listed word or the hidden message.")
        else:
            said = tr("That cannot be mended without harming a listed word.")
        raise PuzzleError(" ".join([said, tr("Try a new grid.")]))

    def laid_out(self) -> Steps[Mend]:
        """The same words and the same message in a new grid of the same shape."""
        message, words = self._message(None), self._solution.puzzle.words
        if any(map(is_pattern, words)):
            raise PuzzleError(
                tr("A new grid needs whole words. Fill in the blanks of the list first.")
            )
        left = list(self._left(None).values())  # all of them, which may say what we cannot read
        for seed in range(_LAYOUTS):
            letters = yield from afresh(self._solution.puzzle, left, self._rules.directions, seed)
            if not letters:
                continue
            with suppress(PuzzleError):
                after = yield from self._tidied(self._grid.with_cells(letters))
                if _has_message(after, message):
                    said = _with_spared(tr("Put the words into a new grid."), message, after)
                    return Mend(cells_of(after.grid), words, said)
        raise PuzzleError(tr("These words could not be fitted into a new grid. Drop a long one."))

    def _tidied(self, grid: Grid) -> Steps[Solution]:
        """A new grid with the flaws that chance gave it mended."""
        while True:
            solution = yield from self._rules.solving(Puzzle(grid, self._solution.puzzle.words))
            flaws = yield from flaws_of(solution, self._languages)
            if not (flaw := next((one for one in flaws if one.kind != "listed-twice"), None)):
                return solution
            mend = yield from Mender(solution, self._rules, self._languages).mended(flaw)
            grid = grid.with_cells(mend.letters)

    def _used(self, flaw: Flaw | None) -> set[Cell]:
        return _meant(self._solution, flaw.match if flaw else None)

    def _left(self, flaw: Flaw | None) -> Letters:
        used = self._used(flaw)
        return {cell: text for cell, text in cells_of(self._grid).items() if cell not in used}

    def _message(self, flaw: Flaw | None) -> Letters:
        """The cells that spell the hidden message. A second copy may have taken some of them."""
        if not self._solution.puzzle.words:
            return {}
        readings = []
        for left in map(self._left, (None, flaw) if flaw and flaw.kind == "twice" else (None,)):
            length = cells_taken(list(left.values()), self._languages)
            # Other languages have more words than a list can hold, so a few are taken on trust.
            is_few = len(left) < _FEW_LEFT * self._grid.height * self._grid.width
            if self._languages[1:] and is_few:
                length = len(left)
            readings.append(dict(islice(left.items(), length)))
        return max(readings, key=len)

    def _breaking(self, flaw: Flaw, kept: set[Cell]) -> Iterator[tuple[Letters, str]]:
        """A word is hardest to see without its first letter."""
        cells = [cell for cell in (flaw.match.cells if flaw.match else ()) if cell not in kept]
        for letter in _rarest(self._grid):
            for row, col in cells:
                if exact(self._grid.rows[row][col]) != exact(letter):
                    yield {(row, col): letter}, self._told({(row, col): letter})

    def _placing(
        self, flaw: Flaw, needed: set[Cell], message: Letters
    ) -> Iterator[tuple[Letters, str]]:
        """Where it was meant to be comes first, and then the fewest changes."""
        meant, offers = set(flaw.match.cells if flaw.match else ()), []
        for match, letters in runs(self._grid, flaw.word, self._rules.directions, needed):
            if message.keys().isdisjoint(match.cells):
                offers.append((meant != set(match.cells), len(letters), match, letters))
        for _, _, match, letters in sorted(offers, key=lambda offer: offer[:2]):
            said = tr("{word} now starts at {route}.", word=flaw.word, route=route(match))
            yield letters, f"{said} {self._told(letters)}"

    def _told(self, letters: Letters) -> str:
        if len(letters) > _NAMED:
            return trn("That changed {n} letter.", "That changed {n} letters.", len(letters))
        rows = self._grid.rows
        changes = [
            tr("{old} to {new} at {place}", old=rows[r][c], new=now, place=place((r, c)))
            for (r, c), now in letters.items()
        ]
        return tr("Changed {changes}.", changes=joined(changes))


def _meant(solution: Solution, but: Match | Path | None = None) -> set[Cell]:
    """The cells of the listed words, even those that are misprinted or run the wrong way."""
    cells = set[Cell]()
    for word in solution.words if solution.puzzle.words else ():
        meant = [word.barred] if word.barred else [one.match for one in word.near_misses[:1]]
        for match in *islice(word.matches, _COPIES), *meant:
            if match != but:
                cells.update(match.cells)
    return cells


def _leftover(solution: Solution) -> str:
    used = _meant(solution)
    return "".join(text for cell, text in cells_of(solution.grid).items() if cell not in used)


def _has_message(solution: Solution, message: Letters) -> bool:
    return not message or _leftover(solution).startswith("".join(message.values()))


def _with_spared(said: str, message: Letters, after: Solution) -> str:
    if not message:
        return said
    if len(_leftover(after)) > len("".join(message.values())):
        return " ".join([said, tr("The hidden message is kept, with filler after it.")])
    return " ".join([said, tr("The hidden message is kept.")])


def _is_better(after: list[Flaw], before: list[Flaw], flaw: Flaw) -> bool:
    """A word that is in the grid three times is still there twice once one copy has gone."""
    is_gone = all(one.said != flaw.said for one in after)
    return is_gone and set(map(_identity, after)) <= set(map(_identity, before))


def _identity(flaw: Flaw) -> object:
    return flaw if flaw.kind == "rude" else (flaw.kind, flaw.word)


def _rarest(grid: Grid) -> list[str]:
    """Its own letters, the rarest first, since those spell least."""
    counts = Counter(grid.flat).most_common()
    return [text for text, _ in reversed(counts) if text not in (HOLE, UNKNOWN) and plain(text)]
