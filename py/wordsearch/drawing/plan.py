"""What a key shows. It is small and plain, so that a worker process can hand it back."""

from collections.abc import Container, Iterator
from itertools import islice, product
from typing import NamedTuple

from ..answer.leftovers import used_by
from ..answer.message import message
from ..answer.rank import ranking
from ..answer.routes import apart, plainest
from ..answer.solution import Filled, Solution, Word, unused
from ..language.rude import languages_checked, rude_words
from ..language.word_lists import LANGUAGES
from ..puzzle.grid import TURNING, Cell, Grid, Match, Path, Paths
from ..puzzle.item import Item
from ..puzzle.scan import Scan
from ..rendering.phrases import ARROWS
from ..steps import Steps
from ..translation import tr

MOST_LOOPS = 10_000
_PLACES = 3  # that are named for a word


class Loop(NamedTuple):
    cells: list[Cell]
    word: int
    is_near: bool


class Plan(NamedTuple):
    title: str
    grid: Grid
    loops: list[Loop]
    """It stops at one more than can be drawn."""
    scan: Scan | None = None
    """Its place on a picture or a page. Without one, it gets a clean key."""
    changed: tuple[Cell, ...] = ()
    """The cells that have another letter there."""
    entries: tuple[tuple[str, str], ...] = ()
    """For a clean key, each word and its places."""
    message: str = ""


def place_of(item: Item, grid: Grid) -> Scan | None:
    return item.scan if item.scan and item.scan.fits(grid) else None


def planned(item: Item, solution: Solution) -> Steps[Plan]:
    grid, words = solution.grid, list(solution.words)
    if not (solution.puzzle.words or isinstance(solution, Filled)):
        ranked, rude = (yield from ranking(solution)), _rude(solution)
        best = (one.word for one in ranked if one.likely and not one.folded)
        best = (word for word in best if word.text not in rude)
        likely = {word.text for word in (apart(best) if solution.paths in TURNING else best)}
        words = [word for word in words if word.text in likely]
    plan = Plan(
        item.title, grid, list(islice(_loops(words, item.off, solution.paths), MOST_LOOPS + 1))
    )
    if scan := place_of(item, grid):
        cells, read = product(range(grid.height), range(grid.width)), item.original.grid.rows
        changed = ((r, c) for r, c in cells if grid.rows[r][c] != read[r][c])
        return plan._replace(scan=scan, changed=tuple(changed))
    entries = tuple((word.text, _places(word, item.off)) for word in words)
    return plan._replace(entries=entries, message=_message(solution, item))


def _rude(solution: Solution) -> set[str]:
    """A built-in dictionary that is not English has levels, but does not name its language."""
    codes = LANGUAGES if solution.sought.levels else ["en"]
    return {word for code in codes for word in rude_words(("en", code))}


def _counted(word: Word, off: Container[Match]) -> Iterator[Match | Path]:
    return (match for match in word.matches if match not in off)


def _loops(words: list[Word], off: Container[Match], paths: Paths) -> Iterator[Loop]:
    for number, word in enumerate(words):
        matches = plainest(_counted(word, off)) if paths in TURNING else _counted(word, off)
        yield from (Loop(match.cells, number, False) for match in matches)
        yield from (Loop(miss.match.cells, number, True) for miss in word.near_misses)


def _places(word: Word, off: Container[Match]) -> str:
    if matches := list(islice(_counted(word, off), _PLACES + 1)):
        return "; ".join(map(_place, matches[:_PLACES])) + ("; …" if matches[_PLACES:] else "")
    if word.near_misses:
        # Translators: a word with a misprint is there. {place} is "3, 4 →".
        return tr("nearly at {place}", place=_place(word.near_misses[0].match))
    # Translators: of a word, when the user has chosen to count none of its occurrences.
    return tr("switched off") if word.matches else tr("not found")


def _place(match: Match | Path) -> str:
    return f"{match.row + 1}, {match.col + 1} {ARROWS[match.direction]}"


def _message(solution: Solution, item: Item) -> str:
    """The letters of a word that was not found would be read as a part of it."""
    if not solution.puzzle.words or len(solution.found) < len(solution.words):
        return ""
    used = used_by(solution.grid, solution.found, item.off) if item.off else solution.used
    return message(unused(solution.grid, used), languages_checked(item.puzzle, title=item.title))
