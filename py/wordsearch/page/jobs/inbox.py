"""Keep a picture or a PDF until it has been read. One from the camera may have no other copy."""

import asyncio
from contextlib import suppress

from ...limits import MAX_BYTES, PuzzleError, TransientError
from ...sources.files import kind_of
from ...stored.record import FILE
from ..moves import work
from ..session import Session
from ..state import State
from ..status import File, Opening
from .keeper import Keeper

_WAITING = "waiting "  # begins the key of a record, which ends with the name of its tab
_HANDOVER = 0.5  # seconds for this tab to store its own copy
_MOST_TRIES = 3  # so that a picture that crashes the tab does not do so for ever


def _on_its_way(state: State) -> File | None:
    arrivals = list(state.status.arrivals) if isinstance(state.status, Opening) else []
    if state.refusal and state.refusal.arrival and isinstance(state.refusal.error, TransientError):
        arrivals.append(state.refusal.arrival)
    return next((one for one in arrivals if isinstance(one, File)), None)


def watch(keeper: Keeper, session: Session, before: State, state: State) -> None:
    if (file := _on_its_way(state)) is not _on_its_way(before):
        session.start("inbox", _hold(keeper, session, file, bool(_on_its_way(before))))


async def _hold(keeper: Keeper, session: Session, file: File | None, has_one: bool) -> None:
    if has_one:  # it is not let go until its draft is stored
        await asyncio.shield(keeper.sync(session))
    store, key = session.platform.store, _WAITING + session.state.tab
    with suppress(PuzzleError):  # it is read all the same, and the keeper reports on the storage
        is_wanted = file and file.size <= MAX_BYTES and file.tries < _MOST_TRIES
        if file and is_wanted and kind_of(data := await file.read()) != "text":
            await store.claim(key)
            record = {"name": file.name, "tries": file.tries + 1, "files": {"source": FILE + key}}
            await store.put(key, record, {FILE + key: data})
        else:
            await store.remove([key, FILE + key])


async def resume(session: Session) -> None:
    """Open any picture that a tab was reading when it ended."""
    store = session.platform.store
    with suppress(TransientError):
        for key in await store.keys():
            if key.startswith(_WAITING) and await store.claim(key):
                record, data = await store.record(key), await store.file(FILE + key)
                if record and data:
                    session.apply(work.arrive, _file(record["name"], data, record["tries"]))
                    await session.platform.wait(_HANDOVER)
                await store.remove([key, FILE + key])


def _file(name: str, data: bytes, tries: int) -> File:
    async def read() -> bytes:
        return data

    return File(name, len(data), read, tries=tries)
