"""Words that fill the grid, as in Strands and fillwords (docs/cover.md)."""

from collections.abc import Collection
from typing import NamedTuple

from ..language.accents import unaccented
from ..language.dictionary import Dictionary
from ..language.letters import plain
from ..puzzle import Puzzle
from ..puzzle.grid import HOLE, Grid, Match, Path, Paths
from ..search.cover import Piece, cheapest
from ..search.routes import occurrence, routes
from ..steps import Steps


class Cover(NamedTuple):
    words: list[tuple[str, Match | Path]]
    unplaced: list[str]
    is_whole: bool


def covering(
    puzzle: Puzzle,
    dictionary: Dictionary,
    paths: Paths,
    struck: Collection[str] = (),
    shortest: int = 4,
) -> Steps[Cover]:
    grid, listed = puzzle.grid, {plain(word): word for word in puzzle.words}
    bare, meanings = yield from unaccented(dictionary)
    found = yield from routes(grid, bare, paths, 200_000)
    found |= yield from routes(grid, Dictionary(listed), paths, 200_000)
    barred = set(map(plain, struck))
    lying = [(w, trail) for w, trails in found.items() if w not in barred for trail in trails]
    pieces = [Piece((*trail, word), 0 if word in listed else 12) for word, trail in lying]
    cells = [at for at, cell in enumerate(grid.flat) if cell != HOLE]
    fines = {**dict.fromkeys(cells, 5), **{w: 100 if w in listed else 0 for w in found}}
    chosen = [lying[n] for n in (yield from cheapest(pieces, fines, 100))]  # type: ignore[arg-type]
    words = [(listed.get(w) or meanings.get(w, [w])[0], occurrence(grid, t)) for w, t in chosen]
    unplaced = [word for word in listed.values() if word not in dict(words)]
    return Cover(words, unplaced, sum(len(trail) for _, trail in chosen) == len(cells))


def filling_paths(grid: Grid, dictionary: Dictionary) -> Steps[Paths | None]:
    yield 0
    return None
