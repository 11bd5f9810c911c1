"""Pictures and PDFs that come in."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ...limits import PuzzleError
from ...puzzle.document import Document, Source
from ...puzzle.item import Item, identity
from ...puzzle.matching import onto, paired
from ...reading.belonging import are_words_of
from ...reading.printed import notes_in, printed
from ...sources.files import kind_of
from ..moves import history, work
from ..session import Session
from ..state import State
from ..status import Again, File, UnreadError
from ..update import Move
from .company import adding, beginning, in_view, pictured_list
from .solver import number_in_view, read

if TYPE_CHECKING:
    from ...reading.placed import Found


def items_of(found: Sequence["Found"], earlier: Iterable[Item] = ()) -> list[Item]:
    items, taken = [], {item.id for item in earlier}
    for puzzle, scan, title in found:
        items.append(Item(identity(puzzle, taken), puzzle, title, scan))
        taken.add(items[-1].id)
    return items


async def _document(session: Session, items: Sequence[Item], source: Source) -> Document:
    return (await session.platform.run(printed(items)))._replace(source=source)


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
    document = await _document(session, items_of(found), source)
    return await beginning(session, document, f"opening {chosen.name}")


async def _first_puzzles(session: Session, data: bytes) -> tuple[Sequence["Found"], Source]:
    if kind_of(data) == "picture":
        found, kept = await session.pictures.read(data)
        return found, Source(kept)
    async for page in session.pictures.book(data, 0, ()):
        session.report(page.number / page.pages, "Reading the PDF…")
        if page.found:
            break
    return page.found, Source(data, page.number, page.pages)


async def again(session: Session, arrival: Again) -> Move:
    """The document's own picture stays the same draft, and its puzzles keep their corrections."""
    try:
        found, kept = await session.pictures.read(arrival.picture, arrival.turns, arrival.corners)
    except UnreadError as error:
        if arrival.turns and arrival.key:
            message = "No grid can be read that way up, so the answer is as it was."
            raise UnreadError(message, error.data) from None
        raise
    if arrival.key != session.state.draft.key:
        document = await _document(session, items_of(found), Source(kept))
        return lambda state: history.begin(state, document, "opening a picture")
    known, notes = session.state.document.items, list[str]()
    with suppress(PuzzleError):
        reading, shown = await read(session)
        known, notes = (
            tuple(_as_corrections(session.state, one) for one in shown),
            notes_in(reading),
        )
    items = items_of(found, known)
    pairs = dict(await session.platform.run(paired(known, items)))
    if known and not pairs:
        pairs[0] = known[number_in_view(session.state, known)]
    items = [_carried(pairs[at], item) if at in pairs else item for at, item in enumerate(items)]
    if arrival.corners:  # the picture's other puzzles stay
        items = list({item.id: item for item in (*known, *items)}.values())
    # The corrections are shown in the grid, as they were before, and not printed.
    plain = [Item(item.id, item.original, item.title) for item in items]
    document = (await session.platform.run(printed(plain, notes=notes)))._replace(
        source=Source(kept)
    )
    change = "marking the corners" if arrival.corners else "turning the picture"
    old = session.state.document
    document = document._replace(items=tuple(items), lexicon=old.lexicon, paths=old.paths)
    return lambda state: history.edit(work.dismiss(state), document, change)


def _as_corrections(state: State, item: Item) -> Item:
    """With what the user typed into the text as corrections, since the text is printed afresh."""
    documents = (version.document for version in reversed(state.draft.past))
    base = next((one.item(item.id) for one in documents if one.is_printed), None)
    if state.document.is_printed or not base:
        return item
    (grid, words), old = item.puzzle, base.original.grid
    if (old.height, old.width) != (grid.height, grid.width):
        return item._replace(original=item.original._replace(words=())).with_words(words)
    item = item._replace(original=base.original).with_words(words)
    for row, (was, now) in enumerate(zip(old.rows, grid.rows, strict=True)):
        for col in (col for col in range(grid.width) if was[col] != now[col]):
            item = item.with_letter((row, col), now[col])
    return item


def _carried(known: Item, fresh: Item) -> Item:
    """A list that is outside the corners was not seen, so it has not gone."""
    words = fresh.original.words or known.original.words
    return onto(known, fresh._replace(original=fresh.original._replace(words=words)))
