"""Put words into a grid: one into its filler, or all of them afresh."""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import product
from random import Random

from ..language.letters import exact, plain, split_letters
from ..puzzle import Puzzle
from ..puzzle.grid import UNKNOWN, Cell, Direction, Directions, Grid, Match
from ..steps import Steps

_LARGEST = 60  # rows and columns in which a place is sought
_ENOUGH = 30  # places for a word, among which one that crosses another is preferred


def cells_of(grid: Grid) -> dict[Cell, str]:
    """Its letters, in reading order."""
    cells = product(range(grid.height), range(grid.width))
    return {(row, col): grid.rows[row][col] for row, col in cells if (row, col) in grid}


def _spelled(word: str, grid: Grid) -> Sequence[str]:
    """As the grid would print it: in its case, and with accents only if it has any."""
    sample = "".join(grid.flat[:1000])
    text = exact(word) if plain(sample) != exact(sample) else plain(word)
    return split_letters(text if sample.islower() else text.upper())


def _starts(grid: Grid, directions: Directions) -> list[tuple[int, int, Direction]]:
    rows, cols = range(min(grid.height, _LARGEST)), range(min(grid.width, _LARGEST))
    return list(product(rows, cols, sorted(directions)))


def _lines(
    grid: Grid, starts: Iterable[tuple[int, int, Direction]], length: int
) -> Iterator[Match]:
    matches = (Match(*start, length) for start in starts)
    return (match for match in matches if match.cell(length - 1) in grid)


def runs(
    grid: Grid, word: str, directions: Directions, kept: Container[Cell]
) -> Iterator[tuple[Match, dict[Cell, str]]]:
    """Each place where the word fits without changing a `kept` cell, and what it changes."""
    letters, flat = _spelled(word, grid), grid.folded(plain)
    forms = list(map(plain, letters))
    for match in _lines(grid, _starts(grid, directions), len(letters)):
        changes = {}
        for cell, letter, form in zip(match.cells, letters, forms, strict=True):
            if flat[grid.index(*cell)] != form:
                if cell in kept or cell not in grid:
                    break
                changes[cell] = letter
        else:
            yield match, changes


def afresh(
    puzzle: Puzzle, message: Sequence[str], directions: Directions, seed: int
) -> Steps[dict[Cell, str]]:
    """A letter for each cell, or none if the words did not fit this time."""
    grid, old = puzzle.grid, cells_of(puzzle.grid)
    chance, new = Random(f"{seed} {grid.rows[0]}"), dict[Cell, str]()
    words = {tuple(_spelled(word, grid)): None for word in puzzle.words}
    chance.shuffle(starts := _starts(grid, directions))
    for letters in sorted(words, key=len, reverse=True):
        first, places = chance.randrange(len(starts)), []
        for match in _lines(grid, starts[first:] + starts[:first], len(letters)):
            placed = dict(zip(match.cells, letters, strict=True))
            if all(cell in old and new.get(cell, text) == text for cell, text in placed.items()):
                places.append(placed)
            if len(places) == _ENOUGH:
                break
        if not places:
            return {}
        new |= max(places, key=lambda placed: len(placed.keys() & new.keys()) == 1)
        yield 0
    free = [cell for cell in old if cell not in new]
    pool = [text for text in old.values() if text != UNKNOWN]
    filler = [*message, *chance.choices(pool, k=len(free))]
    return new | dict(zip(free, filler, strict=False))
