"""The browser, as far as the page needs it. `host` is static/host.js."""

import asyncio
import json
import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from time import monotonic
from typing import Any
from zipfile import ZipFile

from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import document, window

from ..limits import PuzzleError
from ..rendering.markup import Html
from ..steps import Steps, T

__all__ = ["JsException", "document", "host", "window"]

host = window.host
_SLICE = 0.03  # seconds of work between chances for the browser to draw and to hear the user
_REST = 0.003  # with less, Chromium holds back its other tasks; in a hidden tab, any rest is long
_ATTRIBUTES = ("data-", "aria-", "viewBox", "class", "points")
_PACKAGES = {
    "encodings": ["soupsieve", "bs4.dammit"],
    "pdf": ["ctypes.util", "pypdfium2_raw", "pypdfium2"],
}
_resumed = 0.0
_drawn: dict[tuple[str, str], object] = {}
_fetched: dict[str, "asyncio.Future[None]"] = {}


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
    focused = document.activeElement.id
    for name, wanted in properties.items():
        for key, value in wanted.items():
            if (before := _drawn.get((name, key), _drawn)) != value:
                _drawn[name, key] = value
                _set(element(name), key, value, before)
    if focused and document.activeElement.id != focused:  # another control has taken its place
        focus(focused)


def _set(target: Any, key: str, value: Any, before: Any) -> None:
    if key == "parts":  # long text, to which only the new parts are added
        kept = len(before) if isinstance(before, tuple) and value[: len(before)] == before else 0
        if not kept:
            target.replaceChildren()
        for part in value[kept:]:
            target.appendChild(document.createElement("span")).textContent = part
    elif key.startswith("--"):
        target.style.setProperty(key, value)
    elif key.startswith(_ATTRIBUTES) and key != "className":
        target.setAttribute(key, value) if value else target.removeAttribute(key)
    elif key == "innerHTML" and not isinstance(value, Html):
        raise TypeError("Only markup may be set as HTML.")
    elif key != "value" or target.value != value:  # setting it again would move the caret
        setattr(target, key, value)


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


async def pause(always: bool = True) -> None:
    global _resumed
    if (due := monotonic() - _resumed > _SLICE) or always:
        await asyncio.sleep(_REST if due and not document.hidden else 0)
        _resumed = monotonic()


async def run(steps: Steps[T], report: Callable[[float], None] = lambda _: None) -> T:
    """The result of `steps`, worked out in slices so that the page stays responsive."""
    while True:
        try:
            progress = next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        if monotonic() - _resumed > _SLICE:
            report(progress)
            await pause()


async def fetch(name: str) -> None:
    """Put one of the site's files into the working folder, once."""

    async def get() -> None:
        try:
            Path(name).write_bytes((await host.fetchFile(name)).to_bytes())
        except JsException:
            del _fetched[name]
            raise PuzzleError(
                f"The solver could not load {name}. Check your connection and try again."
            ) from None

    if name not in _fetched:
        _fetched[name] = asyncio.ensure_future(get())
    await asyncio.shield(_fetched[name])


async def package(name: str) -> None:
    """Load a package that the first answer does not need, a module at a time."""
    await fetch(f"{name}.zip")
    if name not in sys.path:
        with ZipFile(f"{name}.zip") as archive:
            archive.extractall(name)
        sys.path.append(name)
    for module in _PACKAGES[name]:
        await pause(always=False)
        import_module(module)


async def read(file: Any) -> bytes:
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise PuzzleError(f"{file.name} could not be read.") from None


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
