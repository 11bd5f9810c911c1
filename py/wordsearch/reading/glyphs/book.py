"""The puzzles of a PDF, page by page: from its own characters, or else as it is drawn."""

import re
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import closing, suppress
from typing import NamedTuple

from ...language.letters import plain
from ...limits import PuzzleError, TransientError
from ...puzzle.grid import Grid
from ...puzzle.item import Item
from ...search import present
from ...sources.glyph import Glyph
from ...sources.lines import WORD_GAP, chains, text_of
from ...sources.pdf import Page, Pdf
from ...sources.picture import Scanner
from ...steps import finish
from ...translation import tr
from ..keys import Shelf, heads_keys, is_copy
from ..titles import LARGE, titles
from .alignment import SURE
from .ink import Ink, is_marked
from .leaves import Leaf, has_list, typeset, with_key, with_list
from .looks import in_picture, text_in_picture
from .overflow import rebroken
from .sheet import NoGridError, list_for, title_in

_FOR_READING = 5e6  # pixels in a page that is read as a picture
_FOR_MARKS, _FOR_ROWS = 1e6, 0.25e6  # and in one whose ink is only weighed
_FRONT = 8  # pages in which a book shows whether its grids are text
_MIXED = 0.1  # the share of digits among letters, or of letters among digits
_LEAFLET = 3  # pages; a PDF with no more has no cover
_LEGIBLE = 10  # clear letters on a scanned page that can be read
_AROUND = (-2, -1, 1, 2)  # the pages that share a running header, which may alternate
_LISTED = 5  # the fewest entries that make a list without its grid
_ENTRY = re.compile(r"(?:\d+[.)-])?\W*([^\W\d]{3,}(?:[ -][^\W\d]+)?) *")


class PageRead(NamedTuple):
    number: int
    """Counted from 1."""
    pages: int
    items: list[Item]
    """Its puzzles, without the answer keys."""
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
        is_legible = sum(one.clarity > SURE for one in text) >= _LEGIBLE
        return Leaf(glyphs=text, error=None if is_legible else NoGridError("page"))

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
        own, after = await run(rebroken(own, await self.leaf(number + 1)))
        self._leaves |= {number: own, number + 1: after}
        if after.is_rest and not after.items:
            after = await self.leaf(number + 2)
        items = list(await self._titled(number))
        sizes = (one.size for setting in own.settings for one in setting.captions)
        is_headed = items[1:] or max(sizes, default=0) > LARGE
        for beside in (await self.leaf(number - 1), after) if items else ():
            if beside.glyphs and not beside.items:
                longer = [await run(with_list(item, beside.glyphs)) for item in items]
                if beside.size and longer != items and not (items[0].original.words or is_headed):
                    longer[0] = longer[0]._replace(title=title_in(beside.glyphs) or items[0].title)
                items = longer
            for key in beside.items:
                items = [with_key(item, key) for item in items]
        return [item.with_scan(page=number) for item in items]

    async def _titled(self, number: int) -> Sequence[Item]:
        """Its items, with titles that the other puzzles round it do not have, if there are any."""
        own, running = await self.leaf(number), set[str]()
        offers = [setting.captions for setting in own.settings]
        if not any(captions[1:] for captions in offers):
            return own.items
        for step in _AROUND:
            other = await self.leaf(number + step)
            for item, setting in zip(other.items, other.settings, strict=False):
                if not any(is_copy(item, one) for one in own.items):
                    running.update(one.text for one in setting.captions)
        chosen = zip(own.items, titles(offers, running), strict=True)
        return [item._replace(title=title) for item, title in chosen]

    async def _ink(self, number: int, pixels: float) -> Ink:
        return Ink(*await self._scanner.run(self._pdf.page(number).rendered(pixels)))

    async def is_marked(self, item: Item, earlier: Item) -> bool:
        """Whether it is the earlier one with its words picked out."""
        if not (item.scan and item.scan.spots and earlier.scan and earlier.scan.spots):
            return False
        inks = [await self._ink(scan.page, _FOR_MARKS) for scan in (item.scan, earlier.scan)]
        weights = [await self._scanner.run(inks[0].of_cells(item.scan))]
        weights.append(await self._scanner.run(inks[1].of_cells(earlier.scan)))
        return await self._scanner.run(is_marked(earlier.original, *weights))

    async def has_lost_puzzle(self, number: int, lines: Sequence[str]) -> bool:
        """Whether a page with no grid has a stray list, the look of a grid, or only a blur."""
        parts = [part for line in lines for part in re.split("[,|]", line)]
        entries = {plain(entry[1]) for entry in map(_ENTRY.fullmatch, parts) if entry}
        before, own, after = [await self.leaf(number + step) for step in (-1, 0, 1)]
        for item in (*before.items, *after.items):
            if 2 * len(await self._scanner.run(present(item.original.grid, entries))) > len(
                entries
            ):
                return False
        is_list = len(entries) >= _LISTED and 3 * len(entries) > 2 * len(parts)
        is_pictured, ink = self._pdf.page(number).has_bitmap(), await self._ink(number, _FOR_ROWS)
        if is_list and (is_pictured or before.items):
            return True
        is_outer = number in (0, self._pdf.count - 1) and self._pdf.count > _LEAFLET
        if own.error and is_pictured and not is_outer and not ink.is_blank():
            return True
        scale = ink.width / own.size.real if own.size else (_FOR_ROWS / _FOR_READING) ** 0.5
        ink = ink.without_words(chains(own.glyphs, WORD_GAP), scale)
        return await self._scanner.run(ink.has_grid()) and not await self._is_cover(number)


async def _page(book: _Book, shelf: Shelf, number: int) -> tuple[list[Item], PuzzleError | None]:
    """The puzzles that a page adds to the shelf, and why one could not be read."""
    items, leaf, puzzles = await book.items(number), await book.leaf(number), []
    lines = [item.title for item in items] or list(map(text_of, chains(leaf.glyphs, WORD_GAP)))
    shelf.is_among_keys |= any(map(heads_keys, lines))
    for item in items:
        is_key, twin = shelf.compared(item)
        if not is_key and not (twin and await book.is_marked(item, twin)):
            shelf.add(item)
            puzzles.append(item)
        elif twin:
            shelf.keys += 1
    if leaf.error and not isinstance(leaf.error, NoGridError):
        return puzzles, leaf.error
    is_in_doubt = (leaf.glyphs or leaf.error) and not (items or leaf.is_rest or shelf.awaits_key)
    is_lost = is_in_doubt and await book.has_lost_puzzle(number, lines)
    return puzzles, NoGridError("page") if is_lost else None


async def in_pdf(
    data: bytes, scanner: Scanner, start: int = 0, earlier: Iterable[Item] = ()
) -> AsyncIterator[PageRead]:
    """Each page from the index `start` on, given the puzzles of the `earlier` ones."""
    with closing(Pdf(data)) as pdf:
        book, shelf, refusal = _Book(pdf, scanner), Shelf(earlier), None
        if start:  # the last puzzle's grid may run on, and the keys may have begun since
            pages = (one.scan.page for one in shelf.puzzles if one.scan and one.scan.page < start)
            await book.items(last := max(pages, default=start - 1))
            for number in range(last + 1, start):
                await _page(book, shelf, number)
        for number in range(start, pdf.count):
            items, error = await _page(book, shelf, number)
            unread = tr("Page {page} was not read.", page=number + 1)
            fault = f"{unread} {error}" if error else ""
            if error and not isinstance(error, NoGridError):
                refusal = refusal or PuzzleError(fault if pdf.count > 1 else str(error))
            yield PageRead(number + 1, pdf.count, items, fault)
    if not shelf.puzzles:
        raise refusal or NoGridError("PDF")


async def list_in_pdf(data: bytes, scanner: Scanner, grid: Grid) -> tuple[str, ...]:
    """The words on the first page, for a grid that was read before."""
    with closing(Pdf(data)) as pdf:
        glyphs = (await _Book(pdf, scanner).leaf(0)).glyphs
    if not (words := await scanner.run(list_for(glyphs, grid))):
        raise PuzzleError(tr("No words were found in this PDF."))
    return words


def _has_list(item: Item) -> bool:
    return finish(has_list(item))


def _is_poor(item: Item) -> bool:
    """Whether it mixes letters and digits, as text does whose font is not what it says."""
    cells = [cell for cell in item.original.grid.flat if cell.isalnum()]
    digits = sum(map(str.isdigit, cells))
    return min(digits, len(cells) - digits) > _MIXED * len(cells)
