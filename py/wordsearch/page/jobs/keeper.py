"""Keep the storage in step with the drafts of this tab, and Earlier puzzles with the storage.

Whatever has not been written is written at the next chance, so a failure loses nothing while the
tab lives. A tab writes only under keys that it has claimed, so it never overwrites another's work.
"""

import asyncio
from contextlib import suppress

from ...limits import PuzzleError, TransientError
from ...puzzle.document import Lexicon
from ...puzzle.draft import Draft
from ...stored import DAMAGE, VERSION
from ...stored import record as records
from ...stored.record import FILE, Packed, Packer, Record
from ...translation import later, tr
from ..moves import history, shelf
from ..platform import Platform
from ..session import Session
from ..state import Row, Shelf, State

_MINE = "dictionary"  # the key of the user's own
_GONE = later("This puzzle was deleted in another tab, so a reload may lose it.")
_LATEST = 2**60  # a time that sorts before any real one


class Keeper:
    def __init__(self, platform: Platform) -> None:
        self._platform, self._store, self._packer = platform, platform.store, Packer()
        self._written: dict[str, Draft] = {}
        """Each draft as the storage last had it."""
        self._deleted: dict[str, tuple[Row, Draft]] = {}
        self._mine = Lexicon()
        self._rows: list[Row] = []
        self._turn = asyncio.Lock()

    def watch(self, session: Session, before: State, state: State) -> None:
        is_other = state.draft.key != before.draft.key
        if is_other and state.draft is before.others.get(state.draft.key):
            self._written.pop(state.draft.key, None)  # it may have been deleted since it was left
        if is_other and self._is_gone(before.draft):
            del self._written[before.draft.key]
        if state.document.is_whole and not (is_other or before.document.is_whole):
            session.start("", self.tidy(session))  # each part of a book has left its files
        elif is_other or state.draft is not before.draft or state.mine is not before.mine:
            session.start("", self.sync(session, relist=is_other))
        elif state.speech != before.speech:
            session.start("", self.sync(session))

    async def start(self, session: Session) -> None:
        with suppress(TransientError, *DAMAGE):
            if record := await self._store.record(_MINE):
                self._mine = records.stored_lexicon(record, await self._files(record))
                session.apply(shelf.remembered, self._mine)

    # Reading

    async def draft(self, session: Session, key: str) -> Draft | None:
        """The latest that there is of a draft, which is this tab's own if it has one."""
        state = session.state
        own = state.draft if key == state.draft.key else state.others.get(key)
        if own and not own.is_borrowed:
            return own
        if not (record := await self._store.record(key)):
            return own
        if record["version"] > VERSION:
            raise PuzzleError(
                tr("This draft is from a newer version of the page: reload to open it.")
            )
        # A tab of an earlier release may be open, and it would not know a record of this one.
        is_ours = record["version"] == VERSION and await self._store.claim(key)
        record = await self._store.record(key) or record  # as its last owner left it
        files = await self._files(record)
        try:
            draft = await self._platform.run(records.to_draft(key, record, files))
        except DAMAGE:
            raise PuzzleError(tr("This draft is damaged, and cannot be opened.")) from None
        self._written[key] = draft = draft._replace(is_borrowed=not is_ours)
        return draft

    async def _files(self, record: Record) -> dict[str, bytes]:
        files = {key: await self._store.file(key) for key in records.files_of(record)}
        return {key: data for key, data in files.items() if data is not None}

    # Writing

    def _unsaved(self, state: State) -> list[Draft]:
        return [
            draft
            for draft in (*state.others.values(), state.draft)
            if self._written.get(draft.key) is not draft and not draft.is_borrowed and draft.is_made
        ]

    def _is_gone(self, draft: Draft) -> bool:
        """Whether it was stored, and another tab has since deleted it."""
        return draft.key in self._written and all(row.key != draft.key for row in self._rows)

    async def save_again(self, session: Session) -> None:
        if self._is_gone(draft := session.state.draft):
            del self._written[draft.key]
            if draft.is_borrowed:
                session.apply(history.copied)
        await self.tidy(session)

    async def sync(self, session: Session, relist: bool = True) -> None:
        """Write all that has changed. When changes come faster than that, the newest is enough."""
        async with self._turn:
            state, trouble = session.state, ""
            for draft in self._unsaved(state):
                relist |= draft is not state.draft or draft.key not in self._written
                try:
                    await self._write(draft)
                except TransientError as error:
                    trouble = str(error)
            try:
                if state.mine != self._mine:
                    await self._put(_MINE, records.packed_lexicon(state.mine))
                    self._mine = state.mine
                if relist := relist or self._is_gone(state.draft):
                    self._rows = list(await self._store.rows())
                if self._is_gone(state.draft):
                    trouble = trouble or tr(_GONE)
            except TransientError as error:
                trouble = trouble or str(error)
            if relist or trouble != session.state.shelf.trouble:
                session.apply(shelf.listed, Shelf(self._listed(session.state), trouble))

    async def _write(self, draft: Draft) -> None:
        is_first = draft.key not in self._written
        if is_first:
            await self._store.claim(draft.key)
        packed = self._packer.packed(draft, self._platform.now())
        await self._put(draft.key, packed)
        self._written[draft.key] = draft
        self._deleted.pop(draft.key, None)
        if is_first:
            await self._drop_twins(draft.key, packed.record)

    async def _put(self, key: str, packed: Packed) -> None:
        record, files = packed
        missing = await self._store.missing(files) if files else ()
        await self._store.put(key, record, {name: files[name] for name in missing})

    async def _drop_twins(self, key: str, record: Record) -> None:
        """Opening the same thing again leaves one draft of it."""
        for row in self._rows:
            if row.key != key and row.title == record["title"]:
                twin = await self._store.record(row.key)
                if twin and records.adds_nothing(twin, record) and await self._store.claim(row.key):
                    await self._store.remove([row.key])

    def _listed(self, state: State) -> tuple[Row, ...]:
        """What is stored, what only this tab holds, and in their places those just deleted."""
        rows = {row.key: row._replace(is_deleted=True) for row, _ in self._deleted.values()}
        rows |= {row.key: row for row in self._rows}
        for at, draft in enumerate(self._unsaved(state)):
            rows[draft.key] = Row(_LATEST + at, draft.key, records.title(draft), tr("Not saved"))
        return tuple(sorted(rows.values(), reverse=True))

    # Deleting

    async def delete(self, session: Session, key: str) -> None:
        """Its room is freed at once. The draft stays in memory, for the row's Undo."""
        async with self._turn:
            row = next((row for row in session.state.shelf.rows if row.key == key), None)
            draft = None
            with suppress(PuzzleError):  # one that cannot be opened can still be deleted
                draft = await self.draft(session, key)
            if any(stored.key == key for stored in self._rows):
                await self._store.remove([key])
            if row and draft:
                self._deleted[key], self._written[key] = (row, draft), draft
        await self.tidy(session)

    async def undelete(self, session: Session, key: str) -> None:
        if key in self._deleted:
            _, draft = self._deleted.pop(key)
            self._written.pop(key, None)
            session.apply(shelf.undeleted, draft)
        await self.sync(session)

    async def tidy(self, session: Session) -> None:
        """Delete the files that no record names, and use the room for what is waiting."""
        await self.sync(session)
        async with self._turn:
            with suppress(TransientError):
                keys = set(await self._store.keys())
                orphans = {key for key in keys if key.startswith(FILE)}
                for key in keys - orphans:
                    if orphans:
                        orphans -= records.files_of(await self._store.record(key) or {})
                # Another tab may have stored a draft meanwhile, and it could name any of them.
                if orphans and set(await self._store.keys()) == keys:
                    await self._store.remove(orphans)
        await self.sync(session)
