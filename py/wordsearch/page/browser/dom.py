"""Elements, files and values of JavaScript. `host` is static/host.js."""

import asyncio
import json
from collections.abc import Callable, Mapping
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import document, window

from ...limits import PuzzleError
from ...rendering.tags import Html
from ...translation import tr
from .steady import steady

__all__ = ["JsException", "document", "host", "window"]

host = window.host
_MOST_PARTS = 200
_ATTRIBUTES = ("data-", "aria-", "viewBox", "class", "points")
_drawn: dict[tuple[str, str], object] = {}


def element(name: str) -> Any:
    return document.getElementById(name)


def listen(target: Any, kinds: str, handler: Callable[[Any], object]) -> None:
    """Listen for as long as the page lives, so call this only at start-up."""

    def call(event: Any) -> None:
        handler(event)

    for kind in kinds.split():
        target.addEventListener(kind, create_proxy(call), kind in ("toggle", "scroll"))


def proxy(function: Callable[..., object]) -> Any:
    return create_proxy(function)


def js(value: object) -> Any:
    return to_js(value, dict_converter=window.Object.fromEntries)


def draw(properties: Mapping[str, Mapping[str, object]]) -> None:
    """Give each element the properties that it does not have yet."""
    changes = {
        (name, key): value
        for name, wanted in properties.items()
        for key, value in wanted.items()
        if _drawn.get((name, key), _drawn) != value
    }
    if changes:
        _drawn.update(changes)
        with steady():
            for (name, key), value in changes.items():
                _set(element(name), key, value)


def _set(target: Any, key: str, value: Any) -> None:
    if key == "parts":  # long text, of which the browser lays out only the parts in view
        target.replaceChildren()
        size = len(value) // _MOST_PARTS + 1
        for at in range(0, len(value), size):
            part = target.appendChild(document.createElement("span"))
            part.textContent = "".join(value[at : at + size])
    elif key == "parent":
        element(value).append(target)
    elif key.startswith("--"):
        target.style.setProperty(key, value)
    elif key.startswith(_ATTRIBUTES) and key != "className":
        target.setAttribute(key, value) if value else target.removeAttribute(key)
    elif key == "innerHTML" and not isinstance(value, Html):
        raise TypeError("Only markup may be set as HTML.")
    elif key == "value" and target.tagName == "TEXTAREA":
        _set_text(target, value)
    elif key != "value" or target.value != value:  # setting it again would move the caret
        setattr(target, key, value)


def _set_text(box: Any, text: str) -> None:
    """The caret goes to the end, but not when lines are added there, as when a book is read."""
    if (old := box.value) == text:
        return
    kept = old.rstrip()
    if box == document.activeElement and kept and text.startswith(f"{kept}\n"):
        start, end, top = box.selectionStart, box.selectionEnd, box.scrollTop
        box.value = text
        box.setSelectionRange(start, end)
        box.scrollTop = top
    else:
        box.value = text


def touched(name: str) -> None:
    """The user has changed a control, so it may no longer be as it was drawn."""
    for key in "value", "checked", "open":
        _drawn.pop((name, key), None)


def focus(name: str) -> None:
    if target := element(name):
        target.focus(js({"preventScroll": True}))


def reveal(name: str, block: str = "nearest") -> None:
    if target := element(name):
        target.scrollIntoView(js({"block": block, "inline": "nearest"}))


async def read(file: Any) -> bytes:
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise PuzzleError(tr("{file} could not be read.", file=file.name)) from None


def blob(content: str | bytes, kind: str) -> Any:
    return window.Blob.new(js([content]), js({"type": kind}))


def download(content: Any, name: str) -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(content), name
    link.click()
    asyncio.get_running_loop().call_later(60, window.URL.revokeObjectURL, link.href)


async def png(svg: str, under: str) -> Any:
    """The SVG as a PNG, over the picture at the address `under` if there is one."""
    images = [window.Image.new() for _ in range(1 + bool(under))]
    addresses = filter(None, [under, window.URL.createObjectURL(blob(svg, "image/svg+xml"))])
    for image, address in zip(images, addresses, strict=True):
        image.src = address
    await asyncio.gather(*(image.decode() for image in images))
    canvas = window.OffscreenCanvas.new(images[-1].width, images[-1].height)
    for image in images:
        canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
    window.URL.revokeObjectURL(images[-1].src)
    return await canvas.convertToBlob()


def from_js(value: Any) -> Any:
    """A plain JavaScript value, or None for `undefined`."""
    return json.loads(window.JSON.stringify(value) or "null")
