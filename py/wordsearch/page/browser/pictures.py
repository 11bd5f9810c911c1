"""Read pictures and PDFs. This is imported only when one comes, so that text starts sooner."""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from ...drawing import Key
from ...limits import PuzzleError, TransientError
from ...puzzle.grid import Grid
from ...puzzle.item import Item
from ...reading.glyphs.looks import in_picture, list_in_picture
from ...reading.glyphs.sheet import NoGridError
from ...sources.files import kind_of
from ...translation import tr
from ..status import UnreadError
from .downloads import package
from .scanner import PageScanner
from .slices import run

if TYPE_CHECKING:  # it needs a package that is fetched later
    from ...reading.glyphs.book import PageRead

_FOR_SHOWING = 3e6  # pixels in a page of a PDF
_reading, _showing = PageScanner(), PageScanner()


class PictureReader:
    def __init__(self, report: Callable[[float, str], None]) -> None:
        self._report = report

    async def _open(self, data: bytes) -> None:
        await _reading.open(data)
        if not _reading.is_started:
            self._report(0.1, tr("Starting the picture reader…"))
            await _reading.start()
        self._report(0.4, tr("Reading the picture…"))

    async def read(
        self, data: bytes, turns: int = 0, corners: Sequence[complex] = ()
    ) -> tuple[Sequence[Item], bytes]:
        """`corners` are in fractions of the picture's width and height."""
        await self._open(data)
        if turns:
            await _reading.turn(turns)
        points = [complex(p.real * _reading.width, p.imag * _reading.height) for p in corners]
        try:
            found = await in_picture(_reading, points, may_turn=not turns)
        except TransientError:
            raise
        except PuzzleError as error:
            raise UnreadError(str(error), await _reading.jpeg()) from None
        return found, await _reading.jpeg()

    async def book(
        self, data: bytes, start: int, earlier: Iterable[Item]
    ) -> AsyncIterator["PageRead"]:
        await package("pdf")
        from ...reading.glyphs.book import in_pdf

        try:
            async for page in in_pdf(data, _reading, start, earlier):
                yield page
        except NoGridError as error:
            raise UnreadError(str(error), data) from None

    async def words(self, data: bytes, grid: Grid) -> tuple[str, ...]:
        if kind_of(data) == "PDF":
            await package("pdf")
            from ...reading.glyphs.book import list_in_pdf

            return await list_in_pdf(data, _reading, grid)
        await self._open(data)
        return await list_in_picture(_reading, grid)

    async def page(self, data: bytes, number: int, turns: int) -> bytes:
        await package("pdf")
        from ...sources.pdf import Pdf

        with closing(Pdf(data)) as pdf:
            await _showing.take(*await run(pdf.page(number).rendered(_FOR_SHOWING)))
        await _showing.turn(turns)
        return await _showing.jpeg()

    async def marked(self, data: bytes, keys: Sequence[Key]) -> bytes:
        await package("pdf")
        await package("drawing")
        from ...drawing.marked import marked

        return await run(
            marked(data, keys), lambda part: self._report(part, tr("Marking the PDF…"))
        )
