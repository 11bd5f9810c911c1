"""The puzzles of a PDF, page by page: from its own characters, or else as it is drawn."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import closing, suppress
from itertools import pairwise
from typing import NamedTuple

from ..language.letters import plain
from ..limits import PuzzleError, TransientError
from ..puzzle import Puzzle
from ..puzzle.grid import UNKNOWN, Grid
from ..puzzle.item import Item
from ..search import present
from ..sources.glyph import Glyph, median
from ..sources.lines import SPACE, Phrase, chains, spacing
from ..sources.pdf import Pdf
from ..sources.picture import Scanner
from ..steps import Steps
from .boards import boards_among, outside
from .lattices import WIDEST, lattices_in
from .pictures import in_picture, text_in_picture
from .scans import repeats
from .sheet import NoGridError, items_in, list_for

_FOR_READING = 5e6  # pixels in a page that is read as a picture
_FRONT = 8  # pages in which a book shows whether its grids are text
_LEGIBLE = 10  # clear letters on a scanned page that can be read
_MARGIN = 0.25  # of a page's height, within which a grid may run on to the next


class PageRead(NamedTuple):
    number: int
    """Counted from 1."""
    pages: int
    items: list[Item]
    """Its puzzles that no earlier page had."""
    fault: str = ""
    """Why it could not be read."""


class _Sheet(NamedTuple):
    items: Sequence[Item] = ()
    glyphs: Sequence[Glyph] = ()
    size: complex = 0j
    error: PuzzleError | None = None


def _typeset(glyphs: Sequence[Glyph], size: complex) -> Steps[_Sheet]:
    boards = yield from boards_among(glyphs, (yield from lattices_in(glyphs)))
    items = (yield from items_in(boards, outside(glyphs, boards), size)) if boards else []
    return _Sheet(items, glyphs, size)


class _Book:
    """Reads each page once, though its neighbours ask for it too."""

    def __init__(self, pdf: Pdf, scanner: Scanner) -> None:
        self._pdf, self._scanner, self._sheets = pdf, scanner, dict[int, _Sheet]()

    async def sheet(self, number: int) -> _Sheet:
        if number not in self._sheets and 0 <= number < self._pdf.count:
            self._sheets.pop(number - _FRONT, None)
            try:
                self._sheets[number] = await self._read(number)
            except TransientError:
                raise
            except PuzzleError as error:
                self._sheets[number] = _Sheet(error=error)
        return self._sheets.get(number, _Sheet())

    async def _read(self, number: int) -> _Sheet:
        page, scanner = self._pdf.page(number), self._scanner
        glyphs, is_plain = await scanner.run(page.claim())
        sheet = await scanner.run(_typeset(glyphs, complex(page.width, page.height)))
        is_sound = is_plain and not any(map(_is_poor, sheet.items))
        if is_sound and (sheet.items or not page.has_art() or await self._is_cover(number)):
            return sheet
        await scanner.take(*await scanner.run(page.rendered(_FOR_READING)))
        claimed = [one.scaled(scanner.width / page.width) for one in glyphs]
        with suppress(NoGridError):
            return _Sheet(await in_picture(scanner, may_turn=not glyphs, claimed=claimed))
        if glyphs and is_plain:
            return sheet
        text = await text_in_picture(scanner)
        if sum(one.clarity > 0.9 for one in text) < _LEGIBLE and not await self._is_cover(number):
            raise NoGridError("page")
        return _Sheet(glyphs=text)

    async def _is_cover(self, number: int) -> bool:
        """The grid on a book's cover is only an ornament."""
        for later in range(1, _FRONT) if number == 0 and self._pdf.count > 3 else ():
            if (sheet := await self.sheet(later)).items:
                return bool(sheet.glyphs)
        return False

    async def items(self, number: int) -> list[Item]:
        """Those that start on a page, with what runs on to the pages beside it."""
        run, own = self._scanner.run, await self.sheet(number)
        if not own.items and not own.glyphs:
            return []
        after = await self.sheet(number + 1)
        if whole := await run(_run_on(own, after)):
            self._sheets[number + 1] = _Sheet(whole[1:], after.glyphs[:0])
            own, after = own._replace(items=whole[:1]), await self.sheet(number + 2)
        items = list(own.items)
        for beside in (await self.sheet(number - 1), after) if items else ():
            if beside.glyphs and not beside.items:
                items = [await run(_with_list(item, beside.glyphs)) for item in items]
            for key in beside.items:
                items = [_with_key(item, key) for item in items]
        return [item.with_scan(page=number) for item in items]


async def in_pdf(
    data: bytes, scanner: Scanner, start: int = 0, earlier: Iterable[Item] = ()
) -> AsyncIterator[PageRead]:
    """Each page from the index `start` on, given the puzzles of the `earlier` ones."""
    with closing(Pdf(data)) as pdf:
        book, puzzles, refusal = _Book(pdf, scanner), list(earlier), None
        if start:
            await book.items(start - 1)  # whose grid may run on
        for number in range(start, pdf.count):
            items, fault = await book.items(number), ""
            items = [one for one in items if not any(repeats(one, p) for p in puzzles)]
            puzzles += items
            if error := (await book.sheet(number)).error:
                fault = f"Page {number + 1} was not read. {error}"
                if not isinstance(error, NoGridError):
                    refusal = refusal or PuzzleError(fault if pdf.count > 1 else str(error))
            yield PageRead(number + 1, pdf.count, items, fault)
    if not puzzles:
        raise refusal or NoGridError("PDF")


async def list_in_pdf(data: bytes, scanner: Scanner, grid: Grid) -> tuple[str, ...]:
    """The words on the first page, for a grid that was read before."""
    with closing(Pdf(data)) as pdf:
        glyphs = (await _Book(pdf, scanner).sheet(0)).glyphs
    if not (words := await scanner.run(list_for(glyphs, grid))):
        raise PuzzleError("No words were found in this PDF.")
    return words


def _is_poor(item: Item) -> bool:
    """Whether it mixes letters and digits, as text does whose font is not what it says."""
    cells = [cell for cell in item.original.grid.flat if cell.isalnum()]
    return 0.1 < sum(map(str.isdigit, cells)) / len(cells) < 0.9


def _in_grid(puzzle: Puzzle) -> Steps[int]:
    return len((yield from present(puzzle.grid, set(map(plain, puzzle.words)))))


def _with_list(item: Item, glyphs: Sequence[Glyph]) -> Steps[Item]:
    """With the words of another page too, if much of that page is more words in this grid."""
    grid, words = item.original
    listed = set(map(plain, words))
    more = tuple(word for word in (yield from list_for(glyphs, grid)) if plain(word) not in listed)
    found = yield from present(grid, {form for form in map(plain, more) if form[2:]})
    if 2 * len(found) <= len(more) or 5 * sum(map(len, found)) <= len(glyphs):
        return item
    return item._replace(original=Puzzle(grid, (*words, *more)))


def _with_key(item: Item, key: Item) -> Item:
    """With the cells that could not be seen filled in, if the other is its answer key."""
    if not item.scan or not item.scan.doubtful or not repeats(key, item):
        return item
    (grid, words), shown = item.original, key.original.grid
    unseen = (c for c in item.scan.doubtful if grid.rows[c[0]][c[1]] == UNKNOWN and c in shown)
    grid = grid.with_cells({(row, col): shown.rows[row][col] for row, col in unseen})
    return item._replace(original=Puzzle(grid, words))


def _rows(glyphs: Sequence[Glyph]) -> list[Phrase]:
    """The lines of spaced letters, from the top down."""
    lines = (one for one in chains(glyphs, WIDEST) if one[3:] and spacing(one)[0] > SPACE)
    return sorted(lines, key=lambda row: row[0].at.imag)


def _run_on(upper: _Sheet, lower: _Sheet) -> Steps[Sequence[Item]]:
    """The puzzles of both pages, if one grid runs from the foot of one to the head of the other."""
    parts = [item.original for item in (*upper.items[-1:], *lower.items[:1])]
    if (
        not upper.glyphs
        or not lower.glyphs
        or upper.items[1:]
        or (parts[1:] and all(p.words for p in parts))
    ):
        return ()
    foot = [one for one in upper.glyphs if one.at.imag > (1 - _MARGIN) * upper.size.imag > 0]
    head = [one for one in lower.glyphs if one.at.imag < _MARGIN * lower.size.imag]
    above, below = _rows(foot), _rows(head)
    if not above or not below or len(above[-1]) != len(below[0]) or not (above + below)[2:]:
        return ()
    last, first = above[-1][0], below[0][0]
    steps = [b[0].at - a[0].at for rows in (above, below) for a, b in pairwise(rows)]
    shift = 1j * (last.at.imag + median(step.imag for step in steps) - first.at.imag)
    glyphs = [one for one in upper.glyphs if one.at.imag < last.at.imag + last.height]
    glyphs += (
        one.scaled(1, shift) for one in lower.glyphs if one.at.imag > first.at.imag - first.height
    )
    items = (yield from _typeset(glyphs, upper.size + 1j * lower.size.imag)).items
    if (
        not items
        or not parts
        or any(part.grid.height >= items[0].original.grid.height for part in parts)
    ):
        return ()
    whole = items[0].original
    found = yield from _in_grid(whole)
    for grid, _ in parts:
        is_squarer = abs(whole.grid.height - grid.width) < abs(grid.height - grid.width)
        if not is_squarer and found <= (yield from _in_grid(Puzzle(grid, whole.words))):
            return ()
    return [item.with_scan(spots=[]) for item in items]  # no one page shows them
