"""Keep each puzzle in a draft. A tab writes only to drafts whose lock it holds."""

import asyncio
import json
from random import getrandbits
from time import time
from typing import Any

from ..limits import PuzzleError
from ..puzzle.document import Document
from . import browser, records
from .browser import from_js, host
from .state import Draft, State

_ORPHANED = 24 * 3600 * 1000  # milliseconds for which a file outlives its last draft


class Drafts:
    def __init__(self) -> None:
        self.keys: dict[int, str] = {}
        """The draft that each puzzle of this tab came from or is saved in."""
        self._owned: set[str] = set()
        self._deleted: dict[str, Any] = {}
        self._unsaved: dict[int, State] = {}
        self._writing = asyncio.Lock()

    async def load(self, key: str) -> list[tuple[Document, str]]:
        """A draft's versions, or none if it is gone."""
        if not (record := from_js(await host.drafts.get(key))):
            return []
        if record["version"] > records.VERSION:
            raise PuzzleError(
                "This draft is from a newer version of the page: reload and try again."
            )
        files = {
            name: (await host.drafts.get(name)).data.to_bytes() for name in records.files_of(record)
        }
        # A tab of the first release takes no locks, so its drafts are never written to.
        if (
            record["version"] == records.VERSION
            and key not in self._owned
            and await host.claim(key)
        ):
            self._owned.add(key)
        return records.from_record(record, files)

    async def save(self, state: State) -> None:
        """When changes come faster than they are written, only the newest is."""
        number = state.now.puzzle
        self._unsaved[number] = state
        async with self._writing:
            if number not in self._unsaved:
                return
            state, now = self._unsaved.pop(number), int(time() * 1000)
            versions = [v for v in (*state.past, state.now) if v.puzzle == number]
            record, files = records.to_record(versions, now)
            if fresh := self.keys.get(number) not in self._owned:
                self.keys[number] = f"{now}-{getrandbits(48):x}"
                self._owned.add(self.keys[number])
                host.claim(self.keys[number])
            host.tab.set(self.keys[number])
            for name, content in files.items():
                if not await host.drafts.has(name):
                    data = content.encode(errors="replace") if isinstance(content, str) else content
                    await host.drafts.put(name, browser.js({"stored": now, "data": data}))
            await host.drafts.put(self.keys[number], browser.window.JSON.parse(json.dumps(record)))
            if fresh:
                await self._drop_twins(self.keys[number], record)

    async def _drop_twins(self, key: str, record: dict[str, Any]) -> None:
        """Opening the same thing again leaves one draft of it."""
        same = json.loads(json.dumps([record["fields"], record["files"]]))
        for other, _, title in from_js(await host.drafts.list()):
            if other != key and title == record["title"]:
                twin = from_js(await host.drafts.get(other)) or {}
                if [twin.get("fields"), twin.get("files")] == same and (
                    other in self._owned or await host.claim(other)
                ):
                    await host.drafts.remove(other)

    async def listed(self, state: State) -> list[Draft]:
        """All but the open one, newest first, with those just deleted still in their places."""
        rows = [
            (saved, Draft(key, title, host.when(saved)))
            for key, saved, title in from_js(await host.drafts.list())[:200]
        ]
        rows += (
            (r.saved, Draft(key, r.title, "", deleted=True)) for key, r in self._deleted.items()
        )
        return [
            draft
            for _, draft in sorted(rows, reverse=True)
            if draft.key != self.keys.get(state.now.puzzle)
        ]

    async def delete(self, key: str) -> None:
        async with self._writing:
            if record := await host.drafts.get(key):
                self._deleted[key] = record
                await host.drafts.remove(key)

    async def undelete(self, key: str) -> None:
        if record := self._deleted.pop(key, None):
            await host.drafts.put(key, record)

    async def tidy(self) -> None:
        """Delete the files that no draft has needed for a day."""
        keys = set(from_js(await host.drafts.keys()))
        orphans = {key for key in keys if key.startswith(records.FILE)}
        for key in keys - orphans if orphans else ():
            orphans -= records.files_of(from_js(await host.drafts.get(key)) or {})
        for key in orphans:
            if (file := await host.drafts.get(key)) and file.stored < time() * 1000 - _ORPHANED:
                await host.drafts.remove(key)
