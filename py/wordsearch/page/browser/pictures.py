"""Read pictures and PDFs. This is imported only when one comes, so that text starts sooner."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any

from ...drawing import Key
from ...limits import PuzzleError, TransientError
from ...puzzle.grid import Grid
from ...puzzle.item import Item
from ...reading.glyphs.looks import in_picture, list_in_picture
from ...reading.glyphs.sheet import NoGridError
from ...sources.files import kind_of
from ...translation import tr
from ..status import UnreadError
from .dom import host, js
from .downloads import package
from .networks import Networks
from .scanner import PageScanner
from .slices import run
from .worker import Worker

if TYPE_CHECKING:  # it needs a package that is fetched later
    from ...reading.glyphs.book import PageRead

_FOR_SHOWING = 3e6  # pixels in a page of a PDF
_GLANCE = 0.2  # seconds between looks at a download
_ADVANCE = 0.25  # of what is left of the bar, for each question to the networks
_reading, _showing, _networks = Worker("picture.js"), Worker("picture.js"), Networks()


class PictureReader:
    def __init__(self, report: Callable[[float, str], None], progress: float) -> None:
        self._report, self._progress = report, progress

    async def _wait_for(self, work: Awaitable[object], files: Any, doing: str) -> None:
        """Show how much has come of the files that `work` fetches."""
        waiting = asyncio.ensure_future(work)
        try:
            await asyncio.wait([waiting], timeout=_GLANCE)
            while not waiting.done():
                self._progress = host.downloads.progress(files)
                self._report(self._progress, doing)
                await asyncio.wait([waiting], timeout=_GLANCE)
            waiting.result()
        finally:
            waiting.cancel()

    async def load(self) -> None:
        if not _networks.are_started:
            doing = tr("Loading the picture reader…")
            await self._wait_for(_networks.start(), host.downloads.ofPictures, doing)
            self._progress = host.downloads.progress(host.downloads.ofPictures)

    async def _load_pdf_reader(self) -> None:
        await self._wait_for(package("pdf"), js(["pdf.zip"]), tr("Loading the PDF reader…"))

    async def _advance(self, _: str) -> None:
        await self.load()
        self._progress += _ADVANCE * (1 - self._progress)
        self._report(self._progress, tr("Reading the picture…"))

    async def _for_pdf(self, canvas: Worker) -> PageScanner:
        await self._load_pdf_reader()
        return PageScanner(canvas, _networks, lambda _: self.load())

    async def read(
        self, data: bytes, turns: int = 0, corners: Sequence[complex] = ()
    ) -> tuple[Sequence[Item], bytes]:
        """`corners` are in fractions of the picture's width and height."""

        async def before_asking(network: str) -> None:
            await self._advance(network)
            if network == "namer":  # the canvas now has its longest rest
                scanner.begin_jpeg()

        await (scanner := PageScanner(_reading, _networks, before_asking)).open(data)
        if turns:
            await scanner.turn(turns)
        points = [complex(p.real * scanner.width, p.imag * scanner.height) for p in corners]
        try:
            found = await in_picture(scanner, points, may_turn=not turns)
        except TransientError:
            raise
        except PuzzleError as error:
            has_grid = not isinstance(error, NoGridError)
            raise UnreadError(str(error), await scanner.jpeg(), has_grid) from None
        return found, await scanner.jpeg()

    async def book(
        self, data: bytes, start: int, earlier: Iterable[Item]
    ) -> AsyncIterator["PageRead"]:
        scanner = await self._for_pdf(_reading)
        from ...reading.glyphs.book import in_pdf

        try:
            async for page in in_pdf(data, scanner, start, earlier):
                yield page
        except NoGridError as error:
            raise UnreadError(str(error), data) from None

    async def words(self, data: bytes, grid: Grid) -> tuple[str, ...]:
        if kind_of(data) == "PDF":
            scanner = await self._for_pdf(_reading)
            from ...reading.glyphs.book import list_in_pdf

            return await list_in_pdf(data, scanner, grid)
        await (scanner := PageScanner(_reading, _networks, self._advance)).open(data)
        return await list_in_picture(scanner, grid)

    async def page(self, data: bytes, number: int, turns: int) -> bytes:
        scanner = await self._for_pdf(_showing)
        from ...sources.pdf import Pdf

        with closing(Pdf(data)) as pdf:
            await scanner.take(*await run(pdf.page(number).rendered(_FOR_SHOWING)))
        await scanner.turn(turns)
        return await scanner.jpeg()

    async def marked(self, data: bytes, keys: Sequence[Key]) -> bytes:
        await package("pdf")
        await package("drawing")
        from ...drawing.marked import marked

        return await run(
            marked(data, keys), lambda part: self._report(part, tr("Marking the PDF…"))
        )
