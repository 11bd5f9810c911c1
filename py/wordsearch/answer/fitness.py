"""Whether a worksheet is fit to hand out, and the change of filler that would make it so."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..language.letters import exact
from ..language.word_lists import rude_words
from ..puzzle import Puzzle
from ..puzzle.grid import HOLE, UNKNOWN, Cell, Grid, Match, Path
from ..rendering.phrases import plural
from ..steps import Steps, finish
from .solution import Solution, searching

_LARGEST, _MOST = 10_000, 500


class Flaw(NamedTuple):
    word: str
    match: Match | Path
    is_rude: bool
    """If not, it is a second copy of a listed word."""


class Fitness(NamedTuple):
    missing: int
    flaws: list[Flaw]

    def __str__(self) -> str:
        rude = sum(flaw.is_rude for flaw in self.flaws)
        twice = len({flaw.word for flaw in self.flaws if not flaw.is_rude})
        faults = [
            self.missing and plural(self.missing, "missing word"),
            twice and f"{plural(twice, 'word')} in it twice",
            rude and f"{plural(rude, 'rude word')} by accident",
        ]
        if any(faults):
            return f"Not fit to hand out: {', '.join(map(str, filter(None, faults)))}"
        return "Fit to hand out: every word is there once, and nothing rude"


def fitness(solution: Solution, language: str) -> Steps[Fitness | None]:
    """None for a grid with no list, or one that is too large to be a worksheet."""
    words = solution.words if solution.puzzle.words and len(solution.grid.flat) <= _LARGEST else ()
    if not words or sum(len(word.matches) for word in words) > _MOST:
        return None
    placed = [set(match.cells) for word in words for match in word.matches]

    def apart(match: Match | Path) -> bool:
        """SUN within SUNSET is no second SUN."""
        return not any(set(match.cells) < cells for cells in placed)

    def is_known(match: Match | Path) -> bool:
        return all(solution.grid.rows[row][col] != UNKNOWN for row, col in match.cells)

    flaws: list[Flaw] = []
    for word in words:
        copies = [match for match in word.matches if apart(match) and is_known(match)]
        # The copy that has the most filler of its own is the one to go.
        copies.sort(
            key=lambda m: sum(sum(cell in cells for cells in placed) == 1 for cell in m.cells)
        )
        flaws += (Flaw(word.text, match, False) for match in copies[1:])
        yield 0
    listed = set(map(exact, solution.puzzle.words))
    rude = yield from searching(Puzzle(solution.grid), rude_words(language))
    for word in rude.words:
        if exact(word.text) not in listed:
            flaws += (
                Flaw(word.text, m, True)
                for m in islice(word.matches, 20)
                if apart(m) and is_known(m) and set(m.cells) not in placed
            )
    return Fitness(sum(not word.matches for word in words), flaws)


def mending(solution: Solution, flaw: Flaw, language: str) -> tuple[Cell, str] | None:
    """A cell and a letter that end the flaw, break no listed word and make no new one appear."""
    grid, before = solution.grid, finish(fitness(solution, language))
    needed = {
        cell
        for word in solution.words
        for match in word.matches
        if match != flaw.match
        for cell in match.cells
    }
    counts = [len(word.matches) - (flaw.match in word.matches) for word in solution.words]
    for (row, col), letter in _changes(
        grid, [cell for cell in flaw.match.cells if cell not in needed]
    ):
        puzzle = Puzzle(grid.with_cells({(row, col): letter}), solution.puzzle.words)
        changed = finish(searching(puzzle, None, solution.paths))
        after = finish(fitness(changed, language))
        if before and after and [len(word.matches) for word in changed.words] == counts:
            rude = [one for one in after.flaws if one.is_rude]
            if flaw not in rude and all(one in before.flaws for one in rude):
                return (row, col), letter
    return None


def _changes(grid: Grid, cells: list[Cell]) -> Iterator[tuple[Cell, str]]:
    """The grid's own letters, the rarest first, since those spell least."""
    letters = [
        letter
        for letter, _ in reversed(Counter(grid.flat).most_common())
        if letter != HOLE and letter.isalnum()
    ]
    for letter in letters[:8]:
        yield from (
            (cell, letter) for cell in cells if exact(grid.rows[cell[0]][cell[1]]) != exact(letter)
        )
