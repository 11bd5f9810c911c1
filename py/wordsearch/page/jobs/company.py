"""What an arrival may belong with: the puzzle in view, or a list that came before it."""

from contextlib import suppress

from ...limits import PuzzleError, TransientError
from ...puzzle.document import Document
from ...puzzle.grid import Grid
from ...puzzle.item import Item
from ...reading.contents import contents
from ...reading.verdict import are_in, are_words_of, list_for, texts_of
from ..moves import corrections, history
from ..session import Session
from ..state import ORDINARY, State
from ..update import Move
from .solver import number_in_view, read

_SOME = 1 / 3  # of a pictured list; the grid may be cut off, and a picture is no stray paste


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
    if session.state.unused or 0 < len(session.state.document.text) <= ORDINARY:
        with suppress(PuzzleError):
            first, *rest = (await session.platform.run(contents(document))).items
            if not rest and not first.original.words:
                words = await _waiting(session, first.original.grid)

    def move(state: State) -> State:
        state = history.begin(state, document, change)
        return corrections.add_words(state, first, words) if first and words else state

    return move


async def _waiting(session: Session, grid: Grid) -> tuple[str, ...]:
    """The words of each list that came before the grid, and is in it."""
    document, words = session.state.document, list[str]()
    waiting = session.state.unused
    if document.is_printed:  # a picture of CAT, DOG and PIG passes for a grid
        rows = texts_of(document.items[0].puzzle.grid)
        if await session.platform.run(are_words_of(rows, grid)):
            words += rows
    else:
        waiting = document.text[:ORDINARY], *waiting
    for content in waiting:
        if isinstance(content, str):
            words += await session.platform.run(list_for(content, grid))
        else:
            words += await pictured_list(session, content, grid)
    return tuple(words)


async def pictured_list(session: Session, data: bytes, grid: Grid) -> tuple[str, ...]:
    """The words in a picture or a PDF, if they are in the grid."""
    try:
        words = await session.pictures.words(data, grid)
    except TransientError:
        raise
    except PuzzleError:
        return ()
    return words if await session.platform.run(are_in(words, grid, _SOME)) else ()
