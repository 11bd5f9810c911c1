"""Read a picture again, turned or within some corners, and keep what the user did to it."""

from collections.abc import Sequence
from contextlib import suppress

from ...limits import PuzzleError
from ...puzzle.document import Source
from ...puzzle.item import Item, identified
from ...puzzle.pairs import onto, paired
from ...reading.printed import notes_in, printed
from ...translation import later, tr
from ..moves import history, work
from ..session import Session
from ..state import State
from ..status import Again, UnreadError
from ..update import Move
from .images import document_of
from .solver import number_in_view, read


async def again(session: Session, arrival: Again) -> Move:
    """The document's own picture stays the same draft, and its puzzles keep their corrections."""
    try:
        found, kept = await session.pictures.read(arrival.picture, arrival.turns, arrival.corners)
    except UnreadError as error:
        if arrival.turns and arrival.key:
            message = tr("No grid can be read that way up, so the answer is as it was.")
            raise UnreadError(message, error.data) from None
        raise
    found = [item._replace(file=arrival.file) for item in found]
    source, old = Source(kept, name=arrival.file), session.state.document
    if arrival.key != session.state.draft.key:
        document = await document_of(session, identified(found), source)
        return lambda state: history.begin(state, document, "opening a picture")
    known, notes = old.items, list[str]()
    with suppress(PuzzleError):
        reading, shown = await read(session)
        known = tuple(_as_corrections(session.state, one) for one in shown)
        notes = notes_in(reading)
    items = await _in_place(session, known, identified(found, known), arrival)
    # The corrections are shown in the grid, as they were before, and not printed.
    plain = [Item(item.id, item.original, item.title) for item in items]
    document = await session.platform.run(printed(plain, notes=() if old.sources[1:] else notes))
    document = document._replace(items=tuple(items), sources=old.sources).with_rules_of(old)
    change = later("marking the corners") if arrival.corners else later("turning the picture")
    return lambda state: history.edit(work.dismiss(state), document.with_sources([source]), change)


async def _in_place(
    session: Session, known: Sequence[Item], found: Sequence[Item], arrival: Again
) -> list[Item]:
    """The known items, with those of this picture as they are now read."""
    is_alone = not session.state.document.sources[1:]
    own = [item for item in known if is_alone or item.file == arrival.file]
    pairs = dict(await session.platform.run(paired(own, found)))
    if own and not pairs:
        shown = known[number_in_view(session.state, known)]
        pairs[0] = shown if shown in own else own[0]
    items = [_carried(pairs[at], item) if at in pairs else item for at, item in enumerate(found)]
    if arrival.corners:  # the picture's other puzzles stay
        items = list({item.id: item for item in (*own, *items)}.values())
    at = known.index(own[0]) if own else len(known)
    return [*known[:at], *items, *(item for item in known[at:] if item not in own)]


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
    item = onto(known, fresh._replace(original=fresh.original._replace(words=words)))
    return item._replace(file=fresh.file)
