"""The platform that the page really runs on."""

import asyncio
from collections.abc import Callable
from time import time

from ..platform import Pictures
from . import dom, downloads, slices
from .dom import host
from .outlet import Outlet
from .store import Store


class Tab:
    store = Store()
    outlet = Outlet()
    draw = staticmethod(dom.draw)
    pause = staticmethod(slices.pause)
    run = staticmethod(slices.run)
    fetch = staticmethod(downloads.fetch)
    package = staticmethod(downloads.package)
    _image = ""

    @property
    def habits(self) -> str:
        return host.habits.get() or ""

    @habits.setter
    def habits(self, text: str) -> None:
        host.habits.set(text)

    def pictures(self, report: Callable[[float, str], None]) -> Pictures:
        from .pictures import PictureReader  # text starts sooner without it

        return PictureReader(report)

    def set_address(self, fragment: str, key: str) -> None:
        host.entry.set(fragment, key)

    def image(self, jpeg: bytes) -> str:
        dom.window.URL.revokeObjectURL(self._image)
        self._image = dom.window.URL.createObjectURL(dom.blob(jpeg, "image/jpeg"))
        return self._image

    def log(self, text: str) -> None:
        dom.window.console.error(text)

    def now(self) -> int:
        return int(time() * 1000)

    async def wait(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
