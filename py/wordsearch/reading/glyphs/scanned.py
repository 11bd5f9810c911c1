"""A whole picture or PDF, for the command and the API. The page takes the same steps."""

from functools import cached_property
from typing import cast

from ...limits import MAX_FILE, PuzzleError, check_bytes
from ...locks import PDFIUM
from ...puzzle.item import Item, Unread
from ...sources.files import kind_of
from ...sources.picture import Scanner
from ...steps import Steps, T, finish
from .looks import in_picture


class _WhenNeeded:
    """The native scanner. A typeset PDF has no use for its packages, which are slow to import."""

    @cached_property
    def _native(self) -> Scanner:
        from ...sources.picture.native import NativeScanner

        return NativeScanner()

    def __getattr__(self, name: str) -> object:
        return getattr(self._native, name)

    async def run(self, steps: Steps[T]) -> T:
        return finish(steps)


def scanned(data: bytes, name: str) -> tuple[list[Item], list[Unread]]:

    async def read() -> tuple[list[Item], list[Unread]]:
        scanner = cast(Scanner, _WhenNeeded())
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
