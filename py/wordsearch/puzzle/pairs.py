"""When a source is read again, find each known item by its letters, wherever it now stands."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ..language.patterns import compared
from ..steps import Steps
from . import Puzzle
from .grid import Cell, Grid, Match
from .item import Item, identity

_SAMPLE = 1000  # cells of a grid that are compared
_RUN = 4  # cells in a row that two grids seldom share by chance
_ALIKE = 1 / 3  # the share of such runs that makes two grids one
_CONTEXTS = (32, 16, 8, _RUN)  # lengths of the runs that are tried to place a cell


def attached(known: Sequence[Item], read: Sequence[Item]) -> Steps[tuple[Item, ...]]:
    """The items just `read`, each with what belongs to the known item that it is."""
    pairs = yield from paired(known, read)
    taken, items = {item.id for item in known}, []
    for at, fresh in enumerate(read):
        if at in pairs:
            fresh = onto(pairs[at], fresh)
        elif fresh.id in taken:
            fresh = fresh._replace(id=identity(fresh.original, taken))
        taken.add(fresh.id)
        items.append(fresh)
        yield 0
    return tuple(items)


def paired(known: Iterable[Item], read: Sequence[Item]) -> Steps[Mapping[int, Item]]:
    """The known item for each index of `read` that has one. The most alike are paired first."""
    left, pairs = {item.id: item for item in known}, {}
    for at, fresh in enumerate(read):
        if fresh.id in left and left[fresh.id].original.grid == fresh.original.grid:
            pairs[at] = left.pop(fresh.id)
    if not left or len(pairs) == len(read):
        return pairs
    runs, offers = {}, []
    for item in left.values():
        runs[item.id] = _runs(item.original.grid)
        yield 0
    for at, fresh in enumerate(read):
        if at not in pairs:
            own = _runs(fresh.original.grid)
            for number, other in runs.items():
                shared = len(own & other)
                if shared >= _ALIKE * min(len(own), len(other)):
                    is_same = left[number].original == fresh.original
                    offers.append((not is_same, -shared / len(own | other), at, number))
        yield 0
    for _, _, at, number in sorted(offers):
        if at not in pairs and number in left:
            pairs[at] = left.pop(number)
    return pairs


def _runs(grid: Grid) -> set[Sequence[str]]:
    flat = tuple(grid.flat[:_SAMPLE])
    return {flat[at : at + _RUN] for at in range(max(len(flat) - _RUN, 0) + 1)}


def onto(known: Item, fresh: Item) -> Item:
    """The known item as it is now read. Where the source itself has changed, the source wins."""
    is_retitled = fresh.title and not (known.file and fresh.title.endswith(known.title))
    title = fresh.title if is_retitled else known.title
    aside = known.aside if known.file or known.scan else fresh.aside  # its text lacks those lines
    item = known._replace(original=fresh.original, title=title, aside=aside)
    (old, old_words), (new, new_words) = known.original, fresh.original
    if known.words is not None and old_words != new_words:
        gone, added = set(old_words) - set(new_words), Counter(new_words) - Counter(old_words)
        kept = [word for word in known.words if word not in gone]
        item = item.with_words(tuple(dict.fromkeys([*kept, *added])))
    if old != new:
        cells = {*known.letters, *(match.cell(0) for match in known.off)}
        moved = {cell: to for cell in cells if (to := _follow(cell, old, new))}
        item = item._replace(
            letters={moved[cell]: text for cell, text in known.letters.items() if cell in moved},
            off=frozenset(
                Match(*moved[match.cell(0)], match.direction, match.length)
                for match in known.off
                if match.cell(0) in moved
            ),
        )
        if known.scan and known.scan.fits(old) and known.scan.fits(new):
            unsure = (*known.scan.doubtful, *known.scan.settled)
            typed = {(r, c) for r, c in unsure if old.rows[r][c] != new.rows[r][c]}
            item = item._replace(scan=known.scan.sure_of(typed))
    return item._replace(scan=fresh.scan or item.scan)


def retaken(known: Item, fresh: Item) -> Item:
    """Another picture of the known item's grid. It loses no word and no correction."""
    (old, old_words), (new, new_words) = known.original, fresh.original
    if len(new.flat) < len(old.flat):
        new_words = tuple(word for word in new_words if not _is_cut(word, old_words))
    elif len(old.flat) < len(new.flat):
        cut = {word for word in old_words if _is_cut(word, new_words)}
        old_words = tuple(word for word in old_words if word not in cut)
        known = known.with_words(tuple(word for word in known.puzzle.words if word not in cut))
    seen = set(map(compared, (*old_words, *known.puzzle.words)))
    more = tuple(word for word in new_words if compared(word) not in seen)
    item = onto(known, fresh._replace(original=Puzzle(new, old_words + more)))
    if (old.height, old.width) == (new.height, new.width):
        alike = sum(before == after for before, after in zip(old.flat, new.flat, strict=True))
        if 2 * alike > len(new.flat):  # so the cells have not moved, though some read differently
            item = item._replace(letters=known.letters)
    item = item._replace(file=fresh.file, page=fresh.page, aside=fresh.aside)
    return item.with_words(known.puzzle.words + more)


def _is_cut(word: str, whole: Sequence[str]) -> bool:
    """Whether a word of a picture that was cut off is only an end of one in the whole list."""
    part, forms = compared(word), set(map(compared, whole))
    return part not in forms and any(one.startswith(part) or one.endswith(part) for one in forms)


def _follow(cell: Cell, old: Grid, new: Grid) -> Cell | None:
    """Where a cell has gone, told by the letters beside it. None if it was deleted or retyped."""
    before, after = ("".join(letter[0] for letter in grid.flat) for grid in (old, new))
    at = old.index(*cell)
    for length in _CONTEXTS:
        for start in range(max(at - length + 1, 0), min(at, len(before) - length) + 1):
            run = before[start : start + length]
            if before.count(run) == 1 == after.count(run):
                row, col = divmod(after.index(run) + at - start, new.stride)
                return (row, col) if col < new.width else None
    is_same_shape = (old.height, old.width) == (new.height, new.width)
    return cell if is_same_shape and old.flat[at] == new.flat[at] else None
