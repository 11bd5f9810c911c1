"""The scanner of the page: a worker with a canvas (static/picture.js), and the networks."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from math import ceil
from typing import Any

from ...limits import MAX_PIXELS, PuzzleError, TransientError, check_pixels
from ...sources.picture import DAMAGED, Question, Rows
from ...sources.picture.backdrop import GLANCE, backdrop
from ...steps import Steps, T
from ...translation import tr
from . import dom, slices
from .dom import host
from .networks import NOT_LOADED, Networks
from .worker import Worker

_HEIC = "libheif-bundle.js"
_HEIC_BRANDS = (b"ftyphei", b"ftypmif1", b"ftypmsf1")
_KEPT = 2400  # pixels along the longer side of the picture that a draft keeps

Preparation = Callable[[str], Awaitable[None]]
"""Is given the name of the network that is about to be asked."""


def _drawn(image: Any) -> Any:
    """A canvas with a drawing, which may have no size of its own, large enough to be read."""
    sides = image.naturalWidth or 1, image.naturalHeight or 1
    size = [ceil(side * _KEPT / max(sides)) for side in sides]
    canvas = dom.window.OffscreenCanvas.new(*size)
    canvas.getContext("2d").drawImage(image, 0, 0, *size)
    return canvas


def _sample(bitmap: Any) -> bytes:
    canvas = dom.window.OffscreenCanvas.new(GLANCE, GLANCE)
    context = canvas.getContext("2d", dom.js({"willReadFrequently": True}))
    context.drawImage(bitmap, 0, 0, GLANCE, GLANCE)
    return bytes(context.getImageData(0, 0, GLANCE, GLANCE).data.to_bytes())


class PageScanner:
    width = height = 0

    def __init__(self, canvas: Worker, networks: Networks, before_asking: Preparation) -> None:
        self._ask, self._networks, self._before_asking = canvas.ask, networks, before_asking
        self._jpeg: asyncio.Future[Any] | None = None

    async def open(self, data: bytes) -> None:
        kind = "image/svg+xml" if b"<svg" in data[:1024] else ""
        image, content = dom.window.Image.new(), dom.blob(data, kind)
        image.src = dom.window.URL.createObjectURL(content)
        try:
            await host.loaded(image)  # which gives its size before it is decoded
            check_pixels(image.naturalWidth * image.naturalHeight)
            bitmap = await dom.window.createImageBitmap(_drawn(image) if kind else content)
        except dom.JsException:
            bitmap = await self._heic(data) if data.startswith(_HEIC_BRANDS, 4) else None
        finally:
            dom.window.URL.revokeObjectURL(image.src)
        if not bitmap:
            raise PuzzleError(tr(DAMAGED))
        self.width, self.height = await self._ask("open", bitmap, backdrop(_sample(bitmap)))

    async def _heic(self, data: bytes) -> Any:
        """A bitmap of what few browsers open by themselves, or None if it is damaged."""
        try:
            await host.fetchFile(_HEIC)
        except dom.JsException:
            raise TransientError(tr(NOT_LOADED)) from None
        message = "heic", host.address(_HEIC), dom.js(data).buffer, MAX_PIXELS
        pixels, bitmap = await self._ask(*message)
        check_pixels(pixels)
        return bitmap

    async def take(self, rgba: bytes, width: int, height: int) -> None:
        self.width, self.height = await self._ask("take", dom.js(rgba).buffer, width, height)

    async def turn(self, quarters: int) -> None:
        self._jpeg = None
        self.width, self.height = await self._ask("turn", quarters)

    async def look(self, origin: complex, across: complex, width: int, height: int) -> None:
        place = origin.real, origin.imag, across.real, across.imag
        self._seen = await self._ask("look", *place, width, height), width

    async def ask(self, network: str, questions: Sequence[Question]) -> list[Rows]:
        await self._before_asking(network)
        return await self._networks.ask(network, *self._seen, questions)

    async def run(self, steps: Steps[T]) -> T:
        return await slices.run(steps)

    def begin_jpeg(self) -> "asyncio.Future[Any]":
        self._jpeg = self._jpeg or asyncio.ensure_future(self._ask("jpeg", _KEPT))
        return self._jpeg

    async def jpeg(self) -> bytes:
        """The picture drawn afresh, and so with none of its EXIF data. The canvas lets it go."""
        jpeg = bytes((await self.begin_jpeg()).to_bytes())
        await self._ask("close")
        return jpeg
