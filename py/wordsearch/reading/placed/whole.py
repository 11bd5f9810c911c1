"""A whole picture or PDF as a document."""

from ...limits import MAX_FILE, PuzzleError, check_bytes
from ...puzzle.document import Document
from ...sources.files import kind_of
from ...steps import finish
from . import Found, document_of, in_picture


def document_in(data: bytes, name: str) -> Document:
    """For the command. The page takes the same steps with its own eyes."""

    async def read() -> list[Found]:
        from ...sources.picture.native import NativeEyes

        eyes = NativeEyes()
        if kind_of(data) == "PDF":
            from .book import in_pdf

            return [one async for _, found in in_pdf(data, eyes) for one in found]
        await eyes.open(data)
        return await in_picture(eyes)

    check_bytes(len(data), name, MAX_FILE)
    try:
        # These eyes never wait, so no event loop is needed, and one that is running does no harm.
        return finish(document_of(finish(read().__await__())))
    except ModuleNotFoundError as missing:
        raise PuzzleError(
            f"{name} needs the package {missing.name}, which is not installed here. "
            "The page reads it without that: run “wordsearch serve”."
        ) from None
