"""The scanner of the page: a worker with a canvas and ONNX Runtime (static/scanner.js)."""

import asyncio
from array import array
from itertools import chain
from math import ceil
from typing import Any

from ...limits import MAX_PIXELS, PuzzleError, TransientError, check_pixels
from ...sources.picture import DAMAGED, Rows
from ...sources.picture.backdrop import GLANCE, backdrop
from ...steps import Steps, T
from ...translation import later, tr
from . import dom, slices
from .dom import host

_RUNTIME = ("ort.wasm.min.js", "ort-wasm-simd-threaded.js", "ort-wasm-simd-threaded.wasm")
_NETWORKS = ("finder", "namer", "reader")
_HEIC = "libheif-bundle.js"
_HEIC_BRANDS = (b"ftyphei", b"ftypmif1", b"ftypmsf1")
_NOT_LOADED = later("The picture reader could not be loaded. Check your connection and try again.")
_KEPT = 2400  # pixels along the longer side of the picture that a draft keeps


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

    def __init__(self) -> None:
        self._worker: Any = None
        self._started: asyncio.Future[None] | None = None

    async def _ask(self, *message: object) -> Any:
        if not self._worker:
            self._worker = dom.window.Worker.new(
                host.address("scanner.js"), dom.js({"type": "module"})
            )
        worker = self._worker
        try:
            return await host.ask(worker, dom.js(message))
        except dom.JsException:
            worker.terminate()  # ONNX Runtime cannot start twice in one
            if worker is self._worker:
                self._worker = self._started = None
            raise TransientError(tr("The picture reader stopped. Try again.")) from None

    @property
    def is_started(self) -> bool:
        return bool(self._started and self._started.done())

    async def start(self) -> None:
        """Fetch the networks and their runtime, once."""

        async def load() -> None:
            files = *_RUNTIME, *(f"{network}.onnx" for network in _NETWORKS)
            try:
                _, _, wasm, *models = await asyncio.gather(*map(host.fetchFile, files))
            except dom.JsException:
                self._started = None
                raise TransientError(tr(_NOT_LOADED)) from None
            networks = dict(zip(_NETWORKS, models, strict=True))
            await self._ask("start", *map(host.address, _RUNTIME[:2]), wasm, networks)

        self._started = self._started or asyncio.ensure_future(load())
        await asyncio.shield(self._started)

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
            raise TransientError(tr(_NOT_LOADED)) from None
        message = "heic", host.address(_HEIC), dom.js(data).buffer, MAX_PIXELS
        pixels, bitmap = await self._ask(*message)
        check_pixels(pixels)
        return bitmap

    async def take(self, rgba: bytes, width: int, height: int) -> None:
        self.width, self.height = await self._ask("take", dom.js(rgba).buffer, width, height)

    async def turn(self, quarters: int) -> None:
        self.width, self.height = await self._ask("turn", quarters)

    async def look(self, origin: complex, across: complex, width: int, height: int) -> None:
        await self.start()
        await self._ask("look", origin.real, origin.imag, across.real, across.imag, width, height)

    async def ask(self, network: str, places: Rows = ()) -> Rows:
        packed = array("f", chain.from_iterable(places)).tobytes()
        numbers, width = await self._ask("ask", network, dom.js(packed).buffer)
        flat = array("f", numbers.to_bytes())
        return [flat[at : at + width] for at in range(0, len(flat), width)]

    async def run(self, steps: Steps[T]) -> T:
        return await slices.run(steps)

    async def jpeg(self) -> bytes:
        """The picture drawn afresh, and so with none of its EXIF data."""
        return bytes((await self._ask("jpeg", _KEPT)).to_bytes())
