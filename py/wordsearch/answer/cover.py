"""Words that fill the grid, as in Strands and fillwords (docs/cover.md)."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from math import inf
from typing import NamedTuple

from ..language.accents import unaccented
from ..language.dictionary import Dictionary
from ..language.letters import exact, loose_forms, plain
from ..language.word_lists import built_in, english
from ..puzzle import Puzzle
from ..puzzle.grid import HOLE, SHORTEST, UNKNOWN, Grid, Match, Path, Paths
from ..search.cover import Piece, cheapest
from ..search.routes import Routes, corners, occurrence, routes
from ..search.walk import Trail
from ..steps import Steps, paced
from .prices import Entry, Price, by_level, cost_of_level, lexicon
from .rank import level
from .strands import Strands

# Costs, on the scale of `prices`.
_UNUSED = 7.0  # a cell
_UNPLACED = 200.0  # a listed word
_CROSSING = 3.0
_OTHER_ACCENTS = 3.0
_NO_SPANGRAM, _NO_SPANGRAM_ELSEWHERE = 8.0, 2.0  # in a grid of Strands's own size, and in another
_DOUBTFUL = 2.0  # for each letter of a word beside a gap
# Work.
_WALK = 300_000
_MOST_ROUTES, _MOST_ENTRIES = 200, 20_000  # of one word, and of all
_TRIALS, _WIDEST = 4_000_000, 400
_TRIALS_OF_ITEM = 4
_PAUSE = 500

_STRANDS_CELLS, _MOST_STRANDS_CELLS = 48, 110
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
) -> Steps[Cover]:
    """The likeliest words that use every cell once: those listed, and others not `struck`."""
    grid, listed = puzzle.grid, dict[str, str]()
    cells = _cells_of(grid)
    for word in puzzle.words:
        listed.setdefault(exact(word), word)
    known = yield from _listed(grid, listed.values(), paths)
    placed = yield from _best(grid, paths, known)
    names = {exact(entry.text) for entry in placed}
    known = [entry for entry in known if exact(entry.text) in names]
    reserved = set[int]().union(*map(_common_cells, _by_name(known).values()))

    is_english = not dictionary.levels and dictionary is built_in("en", shortest)
    extras = (yield from lexicon()) if is_english else None
    words, price = (extras.words, extras.alone) if extras else (dictionary, by_level(dictionary))
    found, offers = yield from _offers(grid, words, price, paths, shortest if extras else 1)
    if extras and paths == "bend" and len(grid.flat) <= _MOST_STRANDS_CELLS:
        strands = Strands(grid, reserved, min([shortest, *map(len, names)]))
        offers = yield from strands.entries(offers, found, extras)
        known += [spangram for entry in known for spangram in strands.as_spangram(entry)]
    barred = set(map(plain, (*struck, *listed)))
    offers = yield from paced(
        e for e in offers if reserved.isdisjoint(e.trail) and plain(e.text) not in barred
    )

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
    yield 0
    return None


def _listed(grid: Grid, words: Iterable[str], paths: Paths) -> Steps[list[Entry]]:
    forms = [(form, word) for word in words for form in loose_forms(exact(word))]
    sought = Dictionary.from_sorted(sorted({form for form, _ in forms}))
    found = (yield from routes(grid, sought, paths, 2 * _WALK)) if forms else {}
    entries = (
        Entry(word, trail, _accents(grid, word, trail))
        for form, word in forms
        for trail in found.get(form, [])[:_MOST_ROUTES]
    )
    return (yield from paced(entries))


def _offers(
    grid: Grid, words: Dictionary, price: Price, paths: Paths, shortest: int
) -> Steps[tuple[Routes, list[Entry]]]:
    """Where `words` lie, and the best entries of those that are long enough."""
    bare, meanings = yield from unaccented(words)
    found = yield from routes(grid, bare, paths, _WALK)
    has_accents, entries = grid.folded(plain) != grid.folded(exact), list[Entry]()
    for form, trails in found.items():
        for word in meanings.get(form, [form]) if len(form) >= shortest else ():
            text, cost = words.spellings.get(word, word), price(word)
            for trail in trails[:_MOST_ROUTES]:
                accents = _accents(grid, word, trail) if has_accents else 0
                entries.append(Entry(text, trail, cost + accents))
        yield 0
    if len(entries) > _MOST_ENTRIES:
        entries.sort(key=lambda entry: entry.cost / len(entry.trail))
    return found, entries[:_MOST_ENTRIES]


def _accents(grid: Grid, word: str, trail: Trail) -> float:
    letters = "".join(grid.flat[at] for at in trail)
    return 0 if UNKNOWN in letters or exact(letters) == exact(word) else _OTHER_ACCENTS


def _best(
    grid: Grid,
    paths: Paths,
    known: list[Entry],
    offers: Sequence[Entry] = (),
    may_cross: bool = False,
    unused: float = 0,
) -> Steps[list[Entry]]:
    """Entries with no cell, corner or name in common, and at most one spangram."""
    unused = unused or _UNUSED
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
        if (name := exact(entry.text)) in fines:
            items += (name,)
        if entry.is_spangram:
            items += (_SPANGRAM,)
        passed = {~at for at in corners(entry.trail, grid)} if paths == "bend" else ()
        pieces.append(Piece((*items, *passed), entry.cost))
        meant.append(entry)
        if passed and (may_cross or name in listed):
            pieces.append(Piece(items, entry.cost + _CROSSING))
            meant.append(entry)
        cells.update(entry.trail)
        for corner in passed:
            fines[corner], places[corner] = 0, ~corner + 1
        if done % _PAUSE == 0:
            yield 0
    fines = dict.fromkeys(cells, unused) | fines
    places |= {at: at for at in cells}
    fines = {item: fines[item] for item in sorted(fines, key=places.__getitem__)}
    width = min(_TRIALS // (len(pieces) + _TRIALS_OF_ITEM * len(fines)) + 1, _WIDEST)
    LAST.update(pieces=pieces, own=meant, fines=fines, ch=(ch := (yield from cheapest(pieces, fines, width))))
    return [meant[index] for index in ch]
LAST={}

def _trimmed(grid: Grid, chosen: list[Entry], gaps: set[int]) -> Steps[list[Entry]]:
    """Less the doubtful words beside a gap, which may be scraps of a word that is not known."""
    owners = {at: e for e in chosen if e.cost > _DOUBTFUL * len(e.trail) for at in e.trail}
    waiting, dropped = [*gaps], set[Entry]()
    for gap in waiting:
        for step in grid.steps:
            if (entry := owners.get(gap + step)) and entry not in dropped:
                dropped.add(entry)
                waiting += entry.trail
        yield 0
    return [entry for entry in chosen if entry not in dropped]


def _by_name(entries: list[Entry]) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(exact(entry.text), []).append(entry)
    return groups


def _common_cells(entries: list[Entry]) -> set[int]:
    return {*entries[0].trail}.intersection(*(entry.trail for entry in entries))


def _used(entries: list[Entry]) -> set[int]:
    return {at for entry in entries for at in entry.trail}


def _cells_of(grid: Grid) -> set[int]:
    return {at for at, cell in enumerate(grid.flat) if cell != HOLE}
