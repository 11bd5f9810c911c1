"""The puzzles of a PDF, page by page: from its own characters, or else as it is drawn."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import closing, suppress
from typing import NamedTuple

from ...language.letters import plain
from ...limits import PuzzleError, TransientError
from ...puzzle.grid import Grid
from ...puzzle.item import Item
from ...search import present
from ...sources.glyph import Glyph
from ...sources.pdf import Page, Pdf
from ...sources.picture import Scanner
from ...steps import finish
from .looks import in_picture, text_in_picture
from .overflow import Leaf, joined, typeset, with_key, with_list
from .scans import repeats
from .settlement import SURE
from .sheet import NoGridError, list_for

_FOR_READING = 5e6  # pixels in a page that is read as a picture
_FRONT = 8  # pages in which a book shows whether its grids are text
_MIXED = 0.1  # the share of digits among letters, or of letters among digits
_LEAFLET = 3  # pages; a PDF with no more has no cover
_LEGIBLE = 10  # clear letters on a scanned page that can be read


class PageRead(NamedTuple):
    number: int
    """Counted from 1."""
    pages: int
    items: list[Item]
    """Its puzzles that no earlier page had."""
    fault: str = ""
    """Why it could not be read."""


class _Book:
    """Reads each page once, though its neighbours ask for it too."""

    def __init__(self, pdf: Pdf, scanner: Scanner) -> None:
        self._pdf, self._scanner, self._leaves = pdf, scanner, dict[int, Leaf]()

    async def leaf(self, number: int) -> Leaf:
        if number not in self._leaves and 0 <= number < self._pdf.count:
            self._leaves.pop(number - _FRONT, None)
            try:
                self._leaves[number] = await self._read(number)
            except TransientError:
                raise
            except PuzzleError as error:
                self._leaves[number] = Leaf(error=error)
        return self._leaves.get(number, Leaf())

    async def _read(self, number: int) -> Leaf:
        page, scanner = self._pdf.page(number), self._scanner
        glyphs, is_plain = await scanner.run(page.claim())
        leaf = await scanner.run(typeset(glyphs, complex(page.width, page.height)))
        is_sound = is_plain and not any(map(_is_poor, leaf.items))
        if not leaf.items:
            may_show_more = page.has_art()
        else:  # a list that is not borne out may belong to a grid in a bitmap
            may_show_more = not all(map(_has_list, leaf.items)) and page.has_bitmap()
        if is_sound and not may_show_more:
            return leaf
        try:
            drawn = await self._drawn(page, glyphs, leaf if is_plain else Leaf())
        except PuzzleError as error:
            is_enough = (is_sound and leaf.items) or await self._is_cover(number)
            if isinstance(error, TransientError) or not is_enough:
                raise
            return leaf
        if not any(map(_has_list, drawn.items)) and await self._is_cover(number):
            return leaf
        return drawn

    async def _drawn(self, page: Page, claim: Sequence[Glyph], typed: Leaf) -> Leaf:
        """The page as a picture. `typed` is as much of it as is known without that."""
        scanner = self._scanner
        await scanner.take(*await scanner.run(page.rendered(_FOR_READING)))
        claimed = [one.scaled(scanner.width / page.width) for one in claim]
        with suppress(NoGridError):
            return Leaf(await in_picture(scanner, may_turn=not claim, claimed=claimed))
        if typed.glyphs:
            return typed
        text = await text_in_picture(scanner)
        if sum(one.clarity > SURE for one in text) < _LEGIBLE:
            raise NoGridError("page")
        return Leaf(glyphs=text)

    async def _is_cover(self, number: int) -> bool:
        """Whether typeset puzzles with lists follow, so that a bare grid on it is an ornament."""
        for later in range(1, _FRONT) if number == 0 and self._pdf.count > _LEAFLET else ():
            if (leaf := await self.leaf(later)).items:
                return bool(leaf.size) and any(map(_has_list, leaf.items))
        return False

    async def items(self, number: int) -> list[Item]:
        """Those that start on a page, with what runs on to the pages beside it."""
        run, own = self._scanner.run, await self.leaf(number)
        if not own.items and not own.glyphs:
            return []
        after = await self.leaf(number + 1)
        if both := await run(joined(own, after)):
            count = max(len(own.items), 1)
            self._leaves[number + 1] = Leaf(both[count:])
            own, after = own._replace(items=both[:count]), await self.leaf(number + 2)
        items = list(own.items)
        for beside in (await self.leaf(number - 1), after) if items else ():
            if beside.glyphs and not beside.items:
                items = [await run(with_list(item, beside.glyphs)) for item in items]
            for key in beside.items:
                items = [with_key(item, key) for item in items]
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
            if error := (await book.leaf(number)).error:
                fault = f"Page {number + 1} was not read. {error}"
                if not isinstance(error, NoGridError):
                    refusal = refusal or PuzzleError(fault if pdf.count > 1 else str(error))
            yield PageRead(number + 1, pdf.count, items, fault)
    if not puzzles:
        raise refusal or NoGridError("PDF")


async def list_in_pdf(data: bytes, scanner: Scanner, grid: Grid) -> tuple[str, ...]:
    """The words on the first page, for a grid that was read before."""
    with closing(Pdf(data)) as pdf:
        glyphs = (await _Book(pdf, scanner).leaf(0)).glyphs
    if not (words := await scanner.run(list_for(glyphs, grid))):
        raise PuzzleError("No words were found in this PDF.")
    return words


def _has_list(item: Item) -> bool:
    """Whether it has one, and nearly all of that is in its grid."""
    grid, words = item.original
    return 4 * len(finish(present(grid, set(map(plain, words))))) > 3 * len(words)


def _is_poor(item: Item) -> bool:
    """Whether it mixes letters and digits, as text does whose font is not what it says."""
    cells = [cell for cell in item.original.grid.flat if cell.isalnum()]
    digits = sum(map(str.isdigit, cells))
    return min(digits, len(cells) - digits) > _MIXED * len(cells)
