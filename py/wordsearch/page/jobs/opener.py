"""Open each arrival in turn. It comes to a move or to a refusal, and until then nothing changes."""

from functools import partial

from ...limits import MAX_FILE, PuzzleError, check_bytes
from ...sources.files import kind_of
from ...translation import tr
from ..moves import work
from ..moves.edits import PASTING
from ..session import Session
from ..state import State
from ..status import Address, Again, Arrival, Earlier, File, Files, Opening, Paste, Recode, Splice
from ..update import Move
from . import address, box, images, pages, rescan, texts
from .keeper import Keeper


def _first(state: State) -> Arrival | None:
    return state.status.arrivals[0] if isinstance(state.status, Opening) else None


def watch(keeper: Keeper, session: Session, before: State, state: State) -> None:
    if (arrival := _first(state)) is not _first(before):
        session.cancel("open")
        if arrival is not None:
            session.start("open", _open(keeper, session, arrival), partial(_refused, arrival))


def _refused(arrival: Arrival, state: State, error: PuzzleError) -> State:
    return work.opened(state, lambda state: work.refused(state, error, arrival))


async def _open(keeper: Keeper, session: Session, arrival: Arrival) -> None:
    """A move is for the document that it was worked out from, so an edit means working again."""
    while True:
        document = session.state.document
        move = await _move(keeper, session, arrival)
        if session.state.document is document:
            return session.apply(work.opened, move)


async def _move(keeper: Keeper, session: Session, arrival: Arrival) -> Move:
    match arrival:
        case Paste():
            return await texts.take(session, arrival.text, tr("What you pasted"), PASTING)
        case Splice():
            return await box.splice(session, arrival)
        case Recode():
            return await texts.recode(session, arrival.encoding)
        case File():
            check_bytes(arrival.size, arrival.name, MAX_FILE)
            data = await arrival.read()
            if arrival.use == "dictionary":
                return await texts.dictionary(session, arrival, data)
            if kind_of(data) == "text":
                return await texts.file(session, arrival, data)
            return await images.file(session, arrival, data)
        case Files():
            return await pages.begun(session, arrival)
        case Again():
            return await rescan.again(session, arrival)
        case Address():
            return await address.follow(keeper, session, arrival)
        case Earlier():
            return await address.earlier(keeper, session, arrival.key)
