"""The drafts in IndexedDB, by way of static/store.js."""

import json
from collections.abc import Awaitable, Collection, Sequence
from typing import Any

from ...limits import TransientError
from ...stored.record import Files, Record
from ...translation import later, tr
from ..state import Row
from . import dom
from .dom import host

_FULL = later(
    "This browser’s storage is full, so your latest work is not saved. "
    "Delete some earlier puzzles to make room."
)
_OFF = later(
    "Drafts are off, because this browser is not storing them. A reload may lose your work."
)


async def _result(request: Awaitable[Any]) -> Any:
    try:
        return await request
    except dom.JsException as error:
        raise TransientError(tr(_FULL if "QuotaExceeded" in str(error) else _OFF)) from None


class Store:
    async def record(self, key: str) -> Record | None:
        record: Record | None = dom.from_js(await _result(host.drafts.get(key)))
        return record

    async def file(self, key: str) -> bytes | None:
        stored = await _result(host.drafts.get(key))
        return bytes(stored.data.to_bytes()) if stored else None

    async def keys(self) -> Collection[str]:
        return list(dom.from_js(await _result(host.drafts.keys())))

    async def missing(self, keys: Collection[str]) -> Collection[str]:
        return list(dom.from_js(await _result(host.drafts.missing(dom.js(list(keys))))))

    async def rows(self) -> Sequence[Row]:
        return [Row(*row) for row in dom.from_js(await _result(host.drafts.list()))]

    async def put(self, key: str, record: Record, files: Files) -> None:
        contents = {
            name: content.encode(errors="replace") if isinstance(content, str) else content
            for name, content in files.items()
        }
        plain = dom.window.JSON.parse(json.dumps(record))
        await _result(host.drafts.put(key, plain, dom.js(contents)))

    async def remove(self, keys: Collection[str]) -> None:
        await _result(host.drafts.remove(dom.js(list(keys))))

    async def claim(self, key: str) -> bool:
        return bool(await host.claim(key))
