"""Pictures and PDFs that come in."""

from collections.abc import Sequence

from ...puzzle.document import Document, Source
from ...puzzle.item import Item, identified
from ...reading.printed import printed
from ...reading.verdict import are_words_of
from ...sources.files import kind_of
from ..session import Session
from ..status import File, UnreadError
from ..update import Move
from .company import adding, beginning, in_view, pictured_list


async def document_of(
    session: Session, items: Sequence[Item], source: Source, notes: Sequence[str] = ()
) -> Document:
    return (await session.platform.run(printed(items, notes=notes)))._replace(source=source)


async def file(session: Session, chosen: File, data: bytes) -> Move:
    """A picture with no grid may be the list of the puzzle in view."""
    item, run = await in_view(session), session.platform.run
    if item and chosen.use == "list":
        return adding(item, await session.pictures.words(data, item.puzzle.grid))
    try:
        found, source = await _first_puzzles(session, data)
    except UnreadError as error:
        if item and (words := await pictured_list(session, data, item.puzzle.grid)):
            return adding(item, words)
        if item:
            raise
        raise UnreadError(
            f"{error} If it is a word list, open its grid next.", error.data
        ) from None
    rows = ["".join(row).strip() for row in found[0].puzzle.grid.rows]
    if item and not found[1:] and await run(are_words_of(rows, item.puzzle.grid)):
        return adding(item, await pictured_list(session, data, item.puzzle.grid) or tuple(rows))
    document = await document_of(session, identified(found), source)
    return await beginning(session, document, f"opening {chosen.name}")


async def _first_puzzles(session: Session, data: bytes) -> tuple[Sequence[Item], Source]:
    if kind_of(data) == "picture":
        found, kept = await session.pictures.read(data)
        return found, Source(kept)
    unread = list[str]()
    async for page in session.pictures.book(data, 0, ()):
        session.report(page.number / page.pages, "Reading the PDF…")
        unread += filter(None, [page.fault])
        if page.items:
            break
    return page.items, Source(data, page.number, page.pages, tuple(unread))
