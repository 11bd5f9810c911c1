"""The printer, the clipboard and the user's files."""

from collections.abc import Sequence
from typing import Any

from ...rendering.tags import Html
from . import dom
from .dom import JsException, document, element, host, window
from .slices import pause

_FORMATS = ("text/plain", "text/html")


class Outlet:
    _is_held = False
    _parts: Sequence[Any] = ()
    """A promise of each format, with the means to keep it."""
    _copying: Any = None

    async def hold(self, sheets: Sequence[Html]) -> None:
        pile = document.createElement("div")
        for sheet in sheets:
            pile.insertAdjacentHTML("beforeend", sheet)
            await pause(always=False)
        element("key").replaceChildren(pile)
        self._is_held = True

    def offer(self, sheet: Html) -> None:
        """What the browser prints if no sheets are held."""
        if not self._is_held:
            element("key").innerHTML = sheet

    def let_go(self) -> None:
        if self._is_held:
            self._is_held = False
            element("key").replaceChildren()

    def print(self) -> None:
        window.setTimeout(window.print.bind(window))  # it blocks, so not from within a job

    def begin_copy(self) -> None:
        self._parts, self._copying = (), None
        if hasattr(window, "ClipboardItem"):
            self._parts = [host.deferred() for _ in _FORMATS]
            promises = {kind: p.promise for kind, p in zip(_FORMATS, self._parts, strict=True)}
            item = window.ClipboardItem.new(dom.js(promises))
            self._copying = window.navigator.clipboard.write(dom.js([item]))

    async def end_copy(self, text: str, html: str) -> bool:
        if not self._parts:
            return False
        for part, content, kind in zip(self._parts, (text, html), _FORMATS, strict=True):
            part.resolve(dom.blob(content, kind))
        try:
            await self._copying
        except JsException:
            return False
        return True

    def save_pdf(self, data: bytes, name: str) -> None:
        dom.download(dom.blob(data, "application/pdf"), name)
