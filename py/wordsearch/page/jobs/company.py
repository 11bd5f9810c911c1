"""What an arrival may belong with: the puzzle in view, or a list that came before it."""

from contextlib import suppress

from ...limits import PuzzleError
from ...puzzle.document import Document
from ...puzzle.grid import Grid
from ...puzzle.item import Item
from ...reading.belonging import are_in, list_for
from ...reading.contents import contents
from ..moves import corrections, history
from ..session import Session
from ..state import ORDINARY, State
from ..status import UnusedError
from ..update import Move
from .solver import number_in_view, read


async def in_view(session: Session) -> Item | None:
    """The puzzle on the screen, or the one that is about to be."""
    state = session.state
    if not state.document.text.strip():
        return None
    if state.solved and state.is_current:
        return state.solved.items[state.look.grid]
    try:
        items = (await read(session)).items
    except PuzzleError:
        return None
    return items[number_in_view(session.state, items)]


def adding(item: Item, words: tuple[str, ...]) -> Move:
    return lambda state: corrections.add_words(state, item, words)


async def beginning(session: Session, document: Document, change: str) -> Move:
    """The move to another puzzle, which takes a list that was waiting for its grid."""
    first, words = None, tuple[str, ...]()
    if session.state.refusal or 0 < len(session.state.document.text) <= ORDINARY:
        with suppress(PuzzleError):
            first, *rest = (await session.platform.run(contents(document))).items
            if not rest and not first.original.words:
                words = await _waiting(session, first.original.grid)

    def move(state: State) -> State:
        state = history.begin(state, document, change)
        return corrections.add_words(state, first, words) if first and words else state

    return move


async def _waiting(session: Session, grid: Grid) -> tuple[str, ...]:
    state, run = session.state, session.platform.run
    if state.refusal and isinstance(state.refusal.error, UnusedError):
        return await run(list_for(state.refusal.error.text, grid))
    if state.unread:
        words = await session.pictures.words(state.unread, grid)
        return words if await run(are_in(words, grid)) else ()
    if state.document.is_printed:  # a picture of CAT, DOG and PIG passes for a grid
        rows = ("".join(row) for row in state.document.items[0].puzzle.grid.rows)
        return await run(list_for("\n".join(rows), grid))
    return await run(list_for(state.document.text[:ORDINARY], grid))
