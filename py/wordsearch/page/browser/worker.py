"""A worker of the picture reader, which is replaced if it fails."""

from typing import Any

from ...limits import TransientError
from ...translation import tr
from . import dom
from .dom import host


class Worker:
    def __init__(self, script: str) -> None:
        self._script = script
        self._worker: Any = None

    async def ask(self, *message: object) -> Any:
        """Give it a command. A buffer or a bitmap in the message is handed over, not copied."""
        if not self._worker:
            address = host.address(f"static/{self._script}")
            self._worker = dom.window.Worker.new(address, dom.js({"type": "module"}))
        worker = self._worker
        try:
            return await host.ask(worker, dom.js(message))
        except dom.JsException:
            if worker is self._worker:
                self.end()
            raise TransientError(tr("The picture reader stopped. Try again.")) from None

    def end(self) -> None:
        if self._worker:
            self._worker.terminate()
        self._worker = None
