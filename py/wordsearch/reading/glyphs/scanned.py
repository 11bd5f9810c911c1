"""A whole picture or PDF, for the command and the API. The page takes the same steps."""

from ...limits import MAX_FILE, PuzzleError, check_bytes
from ...locks import PDFIUM
from ...puzzle.item import Item, Unread
from ...sources.files import kind_of
from ...steps import finish
from .looks import in_picture


def scanned(data: bytes, name: str) -> tuple[list[Item], list[Unread]]:

    async def read() -> tuple[list[Item], list[Unread]]:
        from ...sources.picture.native import NativeScanner

        scanner = NativeScanner()
        if kind_of(data) == "picture":
            await scanner.open(data)
            return await in_picture(scanner), []
        with PDFIUM:
            from .book import in_pdf

            pages = [page async for page in in_pdf(data, scanner)]
        items = [one._replace(page=page.number) for page in pages for one in page.items]
        return items, [Unread(page.fault, page=page.number) for page in pages if page.fault]

    check_bytes(len(data), name, MAX_FILE)
    try:
        # This scanner never waits, so it needs no event loop, and a running one does no harm.
        return finish(read().__await__())
    except ModuleNotFoundError as missing:
        raise PuzzleError(
            f"{name} needs the package {missing.name}, which is not installed here. "
            "The page reads it without that: run “wordsearch serve”."
        ) from None
