"""The picture networks, in workers that share each task between them (static/networks.js)."""

import asyncio
from array import array
from collections.abc import Sequence
from itertools import chain
from typing import Any

from ...limits import TransientError
from ...sources.picture import Question, Rows
from ...translation import later, tr
from . import dom
from .dom import host
from .worker import Worker

NOT_LOADED = later("The picture reader could not be loaded. Check your connection and try again.")
_SCRIPTS = ("ort.wasm.min.js", "ort-wasm-simd-threaded.js")
_WASM = "ort-wasm-simd-threaded.wasm"
_AS_WASM = {"headers": {"Content-Type": "application/wasm"}}
_NETWORKS = ("finder", "namer", "reader")
_RGBA = 4  # bytes


class Networks:
    def __init__(self) -> None:
        self._most = min(dom.window.navigator.hardwareConcurrency, 2)  # each takes memory
        self._workers: list[Worker] = []
        self._starting: asyncio.Future[None] | None = None

    @property
    def are_started(self) -> bool:
        return bool(self._workers)

    async def start(self) -> None:
        """Fetch and start them. That goes on if the caller gives up, and the next one joins it."""
        if not self._starting or self._starting.done():
            self._starting = asyncio.ensure_future(self._start())
        await asyncio.shield(self._starting)

    async def _start(self) -> None:
        """A phone may have room for only one, and one is enough."""
        names = list(host.downloads.ofPictures)
        try:
            files = dict(zip(names, await asyncio.gather(*map(host.fetchFile, names)), strict=True))
            wasm = dom.window.Response.new(files[_WASM], dom.js(_AS_WASM))
            compiled = await dom.window.WebAssembly.compileStreaming(wasm)
        except dom.JsException:
            raise TransientError(tr(NOT_LOADED)) from None
        models = {name: files[f"{name}.onnx"] for name in _NETWORKS}
        workers = [Worker("networks.js") for _ in range(self._most)]
        command = "start", *map(host.address, _SCRIPTS), compiled, models
        errors = await asyncio.gather(*(w.ask(*command) for w in workers), return_exceptions=True)
        if all(errors):
            self._most = 1
            raise errors[0]
        self._workers = [one for one, error in zip(workers, errors, strict=True) if not error]

    async def ask(
        self, network: str, pixels: Any, width: int, questions: Sequence[Question]
    ) -> list[Rows]:
        """`pixels` is a buffer of RGBA. Each worker takes the next question when it is free."""
        workers, waiting, answers = self._workers, enumerate(questions), dict[int, Rows]()

        async def work(worker: Worker) -> None:
            for at, (band, places) in waiting:
                shown = pixels.slice(band.start * width * _RGBA, band.stop * width * _RGBA)
                packed = dom.js(array("f", chain.from_iterable(places)).tobytes()).buffer
                numbers, size = await worker.ask("ask", network, shown, width, packed)
                flat = array("f", numbers.to_bytes()).tolist()
                answers[at] = [flat[start : start + size] for start in range(0, len(flat), size)]

        try:
            await asyncio.gather(*map(work, workers))
        except TransientError:
            for worker in workers:  # ONNX Runtime cannot start twice in one
                worker.end()
            self._most, self._workers = 1, []
            raise
        return [answers[at] for at in range(len(questions))]
