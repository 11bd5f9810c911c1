"""The browser, as far as the page needs it."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import document, window

from ..rendering.markup import Html
from ..steps import Steps, T

__all__ = ["JsException", "document", "to_js", "window"]

_SLICE = 0.03  # seconds of work between chances for the browser to draw and to hear the user
_resumed = 0.0


def element(name: str) -> Any:
    return document.getElementById(name)


def listen(target: Any, kind: str, handler: Callable[[Any], object]) -> None:
    """Listen for as long as the page lives, so call this only at start-up."""

    def call(event: Any) -> None:
        handler(event)

    target.addEventListener(kind, create_proxy(call))


def options(**fields: object) -> Any:
    return to_js(fields, dict_converter=window.Object.fromEntries)


def show(name: str, visible: object) -> None:
    element(name).hidden = not visible


def set_text(name: str, text: str) -> None:
    if (target := element(name)).textContent != text:  # an unchanged status is not read out again
        target.textContent = text


def set_html(name: str, markup: Html) -> None:
    with _focus_kept():
        element(name).innerHTML = markup


def replace_html(name: str, markup: Html) -> None:
    if old := element(name):
        with _focus_kept():
            old.outerHTML = markup


def append_html(name: str, markup: Html) -> None:
    element(name).insertAdjacentHTML("beforeend", markup)


@contextmanager
def _focus_kept() -> Iterator[None]:
    """Give the focus back to the control that has taken the place of the focused one."""
    focused = document.activeElement.id
    yield
    if focused and document.activeElement.id != focused and (again := element(focused)):
        again.focus(options(preventScroll=True))


async def pause() -> None:
    global _resumed
    await asyncio.sleep(0)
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


def blob(text: str, kind: str) -> Any:
    return window.Blob.new(to_js([text]), options(type=kind))


def download(content: Any, name: str) -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(content), name
    link.click()
    asyncio.get_running_loop().call_later(60, window.URL.revokeObjectURL, link.href)


async def png(svg: str) -> Any:
    image = window.Image.new()
    image.src = window.URL.createObjectURL(blob(svg, "image/svg+xml"))
    await image.decode()
    canvas = window.OffscreenCanvas.new(image.width, image.height)
    canvas.getContext("2d").drawImage(image, 0, 0)
    window.URL.revokeObjectURL(image.src)
    return await canvas.convertToBlob()
