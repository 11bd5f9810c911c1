"""Pictures and PDFs that come in."""

from collections.abc import Sequence

from ...puzzle.document import Document, Source
from ...puzzle.item import Item, identified
from ...puzzle.pairs import retaken
from ...reading.printed import printed
from ...reading.verdict import are_same_grid, are_words_of, texts_of
from ...sources.files import kind_of
from ...translation import sentences, tr
from ..moves import changes, history, look
from ..session import Session
from ..status import File, UnreadError
from ..update import Move
from .company import adding, beginning, in_view, pictured_list
from .pages import Part, of_pdf


async def document_of(
    session: Session, items: Sequence[Item], source: Source, notes: Sequence[str] = ()
) -> Document:
    return (await session.platform.run(printed(items, notes=notes))).with_sources([source])


async def file(session: Session, chosen: File, data: bytes) -> Move:
    """A picture with no grid may be the list of the puzzle in view."""
    item, run = await in_view(session), session.platform.run
    if item and chosen.use == "list":
        return adding(item, await session.pictures.words(data, item.puzzle.grid))
    try:
        source, found = await _first_puzzles(session, Source(data, name=chosen.name))
    except UnreadError as error:
        if item and (words := await pictured_list(session, data, item.puzzle.grid)):
            return adding(item, words)
        if error.has_grid:  # the message says what is wrong with it
            raise
        advice = [] if item else [tr("If it is a word list, open its grid next.")]
        if kind_of(data) == "picture":
            advice.insert(0, tr("A photo needs good light, a steady hand and the whole grid."))
        raise UnreadError(sentences(error, *advice), error.data) from None
    rows = texts_of(found[0].puzzle.grid)
    if item and not found[1:] and await run(are_words_of(rows, item.puzzle.grid)):
        return adding(item, await pictured_list(session, data, item.puzzle.grid) or tuple(rows))
    change, is_alone = changes.of_file(chosen.name), not found[1:] and kind_of(data) == "picture"
    if item and item.scan and is_alone and are_same_grid(rows, item.puzzle.grid):
        return await _retaking(session, retaken(item, found[0]), source, change)
    return await beginning(session, await document_of(session, identified(found), source), change)


async def _retaking(session: Session, item: Item, source: Source, change: str) -> Move:
    """The corrections are shown in the grid, as they were before, and not printed."""
    document = await document_of(session, [Item(item.id, item.original, item.title)], source)
    remark = tr("Your list and your changes are kept.") if item.puzzle.words else ""
    document = document._replace(items=(item,))
    return lambda state: look.say(history.begin(state, document, change), remark)


async def _first_puzzles(session: Session, source: Source) -> Part:
    if kind_of(source.data) == "picture":
        found, kept = await session.pictures.read(source.data)
        return source._replace(data=kept), [item._replace(file=source.name) for item in found]
    async for part in of_pdf(session, source, ()):
        if part[1]:
            break
    return part
