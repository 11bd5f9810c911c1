"""Words that fill the grid, as in Strands and fillwords (docs/cover.md)."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import compress
from typing import NamedTuple

from ..language.accents import unaccented
from ..language.dictionary import Dictionary
from ..language.letters import exact, loose_forms, plain
from ..language.word_lists import built_in
from ..puzzle import Puzzle
from ..puzzle.grid import (
    ANY_DIRECTION,
    HOLE,
    SHORTEST,
    UNKNOWN,
    Directions,
    Grid,
    Match,
    Path,
    Paths,
)
from ..search.cover import Piece, cheapest
from ..search.limited import is_allowed
from ..search.routes import Routes, corners, occurrence, routes
from ..search.walk import Trail
from ..steps import Steps, paced
from .prices import Entry, Price, by_level, lexicon
from .strands import Strands

# Costs, on the scale of `prices`.
_UNUSED = 6.0  # a cell
_UNPLACED = 200.0  # a listed word
_CROSSING = 3.0
_OTHER_ACCENTS = 3.0
_NO_SPANGRAM, _NO_SPANGRAM_ELSEWHERE = 8.0, 2.0  # in a grid of Strands's own size, and in another
_DOUBTFUL = 2.0  # for each letter of a word beside a gap
# Work.
_WALK, _LISTED_WALK = 300_000, 1_000_000
_MOST_ENTRIES = 20_000
_TRIALS, _WIDEST, _GLANCE = 4_000_000, 400, 30
_TRIALS_OF_ITEM = 4
_PAUSE = 500

_MOST_CELLS = 150
_FILLED: dict[Paths, tuple[range, float]] = {
    "snake": (range(9, _MOST_CELLS + 1), 2.0),
    "bend": (range(40, 81), 1.85),
}
"""In how many cells a cover can be told from chance, and the most that it then costs for each."""
_TURNING = 0.7  # the least share of cells in words that turn: a word search has few

_STRANDS_CELLS, _MOST_STRANDS_CELLS = 48, 100
_SPANGRAM = "a spangram"


class Cover(NamedTuple):
    words: list[tuple[str, Match | Path]]
    """Each text, once, with where it lies. A phrase has spaces between its words."""
    unplaced: list[str]
    """Listed words that are not in the grid, or cannot lie there beside the others."""
    is_whole: bool
    """Whether every cell is used."""


def covering(
    puzzle: Puzzle,
    dictionary: Dictionary,
    paths: Paths,
    struck: Collection[str] = (),
    shortest: int = SHORTEST,
    directions: Directions = ANY_DIRECTION,
) -> Steps[Cover]:
    """The likeliest words that use every cell once: those listed, and others not `struck`."""
    grid, listed = puzzle.grid, dict[str, str]()
    cells = _cells_of(grid)
    for word in puzzle.words:
        listed.setdefault(exact(word), word)
    known = yield from _listed(grid, listed.values(), paths)
    known = yield from _allowed(grid, known, directions)
    placed = yield from _best(grid, paths, known)
    names = {entry.name for entry in placed}
    known = [entry for entry in known if entry.name in names]
    reserved = set[int]().union(*map(_common_cells, _by_name(known).values()))

    is_english = not dictionary.levels and dictionary is built_in("en", shortest)
    extras = (yield from lexicon()) if is_english else None
    words, price = (extras.words, extras.alone) if extras else (dictionary, by_level(dictionary))
    found, offers = yield from _offers(grid, words, price, paths, shortest if extras else 1)
    if extras and paths == "bend" and grid.height * grid.width <= _MOST_STRANDS_CELLS:
        strands = Strands(grid, reserved, min([shortest, *map(len, names)]))
        offers = yield from strands.entries(offers, found, extras)
        known += [spangram for entry in known for spangram in strands.as_spangram(entry)]
    barred = set(map(plain, (*struck, *listed)))
    offers = yield from paced(
        e for e in offers if reserved.isdisjoint(e.trail) and plain(e.name) not in barred
    )
    offers = yield from _allowed(grid, offers, directions)

    may_cross = not (is_english or dictionary.levels)
    chosen = yield from _best(grid, paths, known, offers, may_cross)
    if not names <= _by_name(chosen).keys():  # the search was too narrow to keep them all
        taken = _used(placed)
        offers = [entry for entry in offers if taken.isdisjoint(entry.trail)]
        chosen = placed + (yield from _best(grid, paths, [], offers, may_cross))
    chosen = yield from _trimmed(grid, chosen, cells - _used(chosen))
    return Cover(
        [(entry.text, occurrence(grid, entry.trail)) for entry in chosen],
        [word for name, word in listed.items() if name not in names],
        _used(chosen) == cells,
    )


def filling_paths(grid: Grid, dictionary: Dictionary) -> Steps[Paths | None]:
    """How words seem to fill a grid that has no list, if they do."""
    count = len(_cells_of(grid)) if grid.height * grid.width <= _MOST_CELLS else 0
    likeliest, widest_margin = None, 0.0
    for paths, (sizes, bar) in _FILLED.items():
        if count in sizes:
            _, offers = yield from _offers(grid, dictionary, by_level(dictionary), paths)
            chosen = yield from _best(grid, paths, [], offers, widest=_GLANCE)
            cost = sum(entry.cost for entry in chosen) + _UNUSED * (count - len(_used(chosen)))
            turning = _used([e for e in chosen if isinstance(occurrence(grid, e.trail), Path)])
            if len(turning) >= _TURNING * count and bar - cost / count > widest_margin:
                likeliest, widest_margin = paths, bar - cost / count
    return likeliest


def _listed(grid: Grid, words: Iterable[str], paths: Paths) -> Steps[list[Entry]]:
    forms = [(form, word) for word in words for form in loose_forms(exact(word))]
    sought = Dictionary.from_sorted(sorted({form for form, _ in forms}))
    found = (yield from routes(grid, sought, paths, _LISTED_WALK)) if forms else {}
    entries = (
        Entry(exact(word), word, trail, _accents(grid, word, trail))
        for form, word in forms
        for trail in found.get(form, [])
    )
    return (yield from paced(entries))


def _offers(
    grid: Grid, words: Dictionary, price: Price, paths: Paths, shortest: int = 1
) -> Steps[tuple[Routes, list[Entry]]]:
    """Where `words` lie, and the best entries of those that are long enough."""
    bare, meanings = yield from unaccented(words)
    found = yield from routes(grid, bare, paths, _WALK)
    has_accents, entries = grid.folded(plain) != grid.folded(exact), list[Entry]()
    for form, trails in found.items():
        for word in meanings.get(form, [form]) if len(form) >= shortest else ():
            text, cost = words.spellings.get(word, word), price(word)
            for trail in trails:
                accents = _accents(grid, word, trail) if has_accents else 0
                entries.append(Entry(word, text, trail, cost + accents))
        yield 0
    if len(entries) > _MOST_ENTRIES:
        entries.sort(key=lambda entry: entry.cost / len(entry.trail))
    return found, entries[:_MOST_ENTRIES]


def _allowed(grid: Grid, entries: list[Entry], directions: Directions) -> Steps[list[Entry]]:
    if directions == ANY_DIRECTION:
        return entries
    kept = yield from paced(
        is_allowed(e.name, occurrence(grid, e.trail), directions) for e in entries
    )
    return list(compress(entries, kept))


def _accents(grid: Grid, word: str, trail: Trail) -> float:
    letters = "".join(grid.flat[at] for at in trail)
    return 0 if UNKNOWN in letters or exact(letters) == exact(word) else _OTHER_ACCENTS


def _best(
    grid: Grid,
    paths: Paths,
    known: list[Entry],
    offers: Sequence[Entry] = (),
    may_cross: bool = False,
    widest: int = _WIDEST,
) -> Steps[list[Entry]]:
    """Entries with no cell, corner or name in common, and at most one spangram."""
    entries, listed = [*known, *offers], _by_name(known)
    fines: dict[Hashable, float] = {}
    places: dict[Hashable, int] = {}  # the cell after which each item is settled
    for name, group in _by_name(entries).items():
        if name in listed or (group[1:] and not _common_cells(group)):
            fines[name] = _UNPLACED if name in listed else 0
            places[name] = max(min(entry.trail) for entry in group)
        yield 0
    is_usual = len(_cells_of(grid)) == _STRANDS_CELLS
    fines[_SPANGRAM] = _NO_SPANGRAM if is_usual else _NO_SPANGRAM_ELSEWHERE
    places[_SPANGRAM] = len(grid.flat)
    pieces, meant, cells = list[Piece](), list[Entry](), set[int]()
    for done, entry in enumerate(entries):
        items: tuple[Hashable, ...] = entry.trail
        if entry.name in fines:
            items += (entry.name,)
        if entry.is_spangram:
            items += (_SPANGRAM,)
        passed = {~at for at in corners(entry.trail, grid)} if paths == "bend" else ()
        pieces.append(Piece((*items, *passed), entry.cost))
        meant.append(entry)
        if passed and (may_cross or entry.name in listed):
            pieces.append(Piece(items, entry.cost + _CROSSING))
            meant.append(entry)
        cells.update(entry.trail)
        for corner in passed:
            fines[corner], places[corner] = 0, ~corner + 1
        if done % _PAUSE == 0:
            yield 0
    fines = dict.fromkeys(cells, _UNUSED) | fines
    places |= {at: at for at in cells}
    fines = {item: fines[item] for item in sorted(fines, key=places.__getitem__)}
    width = min(_TRIALS // (len(pieces) + _TRIALS_OF_ITEM * len(fines)) + 1, widest)
    return [meant[index] for index in (yield from cheapest(pieces, fines, width))]


def _trimmed(grid: Grid, chosen: list[Entry], gaps: set[int]) -> Steps[list[Entry]]:
    """Less the doubtful words beside a gap, which may be scraps of a word that is not known."""
    owners = {at: e for e in chosen if e.cost > _DOUBTFUL * len(e.trail) for at in e.trail}
    waiting, dropped = [*gaps], set[Entry]()
    for done, gap in enumerate(waiting):
        for step in grid.steps:
            if (entry := owners.get(gap + step)) and entry not in dropped:
                dropped.add(entry)
                waiting += entry.trail
        if done % _PAUSE == 0:
            yield 0
    return [entry for entry in chosen if entry not in dropped]


def _by_name(entries: list[Entry]) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(entry.name, []).append(entry)
    return groups


def _common_cells(entries: list[Entry]) -> set[int]:
    return {*entries[0].trail}.intersection(*(entry.trail for entry in entries))


def _used(entries: list[Entry]) -> set[int]:
    return {at for entry in entries for at in entry.trail}


def _cells_of(grid: Grid) -> set[int]:
    return {at for at, cell in enumerate(grid.flat) if cell != HOLE}
