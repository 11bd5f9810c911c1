"""The platform that the page really runs on."""

import asyncio
from collections.abc import Callable
from time import time
from typing import Any

from ...rendering.flat import Box
from ...rendering.light import Tone
from ..platform import Pictures, Use
from . import canvas, dom, downloads, slices
from .dom import host
from .outlet import Outlet
from .store import Store

_LOADING = 2  # seconds for which a picture that was just drawn may still need its address


class Tab:
    store = Store()
    outlet = Outlet()
    draw = staticmethod(dom.draw)
    pause = staticmethod(slices.pause)
    run = staticmethod(slices.run)
    fetch = staticmethod(downloads.fetch)
    package = staticmethod(downloads.package)

    def __init__(self) -> None:
        self._addresses: dict[Use, str] = {}
        self._blobs: dict[Use, Any] = {}

    @property
    def habits(self) -> str:
        return host.habits.get() or ""

    @habits.setter
    def habits(self, text: str) -> None:
        host.habits.set(text)

    def pictures(self, report: Callable[[float, str], None], progress: float = 0) -> Pictures:
        from .pictures import PictureReader  # text starts sooner without it

        return PictureReader(report, progress)

    def set_address(self, fragment: str, key: str) -> None:
        host.entry.set(fragment, key)

    def image(self, jpeg: bytes, use: Use = "source") -> str:
        if old := self._addresses.get(use):
            asyncio.get_event_loop().call_later(_LOADING, dom.window.URL.revokeObjectURL, old)
        self._blobs[use] = blob = dom.blob(jpeg, "image/jpeg")
        self._addresses[use] = dom.window.URL.createObjectURL(blob) if jpeg else ""
        return self._addresses[use]

    async def washed(self, box: Box, judge: Callable[[bytes], Tone]) -> tuple[Tone, bytes]:
        return await canvas.washed(self._blobs["source"], box, judge)

    def log(self, text: str) -> None:
        dom.window.console.error(text)

    def now(self) -> int:
        return int(time() * 1000)

    async def wait(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
