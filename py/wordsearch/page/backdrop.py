"""Show the picture or the page of a PDF that a grid was read from."""

import asyncio
from contextlib import suppress

from ..limits import PuzzleError
from ..sources.files import kind_of
from . import browser, update
from .eyes import PageEyes
from .session import Session
from .state import State

_FOR_SHOWING = 3e6  # pixels in a page of a PDF
_showing = PageEyes()


def _wanted(state: State) -> tuple[bytes, int, int]:
    source = state.solved.version.document.source if state.solved else b""
    return (source, state.scan.page, state.scan.turns) if state.scan else (b"", 0, 0)


def watch(session: Session, before: State, state: State) -> None:
    if _wanted(state) != _wanted(before):
        if state.image:
            browser.window.URL.revokeObjectURL(state.image)
        source = _wanted(state)[0]
        session.show(state._replace(image=_address(source) if kind_of(source) == "picture" else ""))
        session.start("image", _show_page(session, *_wanted(state)))


def _address(jpeg: bytes) -> str:
    return str(browser.window.URL.createObjectURL(browser.blob(jpeg, "image/jpeg")))


async def _show_page(session: Session, source: bytes, page: int, turns: int) -> None:
    if kind_of(source) == "PDF":
        with suppress(PuzzleError):  # the clean grid will do
            await browser.package("pdf")
            from ..sources.pdf import Pdf

            await asyncio.sleep(0.05)  # the answer first
            await _showing.take(*await browser.run(Pdf(source).page(page).rendered(_FOR_SHOWING)))
            await _showing.turn(turns)
            jpeg = await _showing.jpeg()
            session.show(session.state._replace(image=_address(jpeg)))


def start_marking(session: Session) -> None:
    image = browser.element("marked")
    browser.window.URL.revokeObjectURL(image.src)
    image.src = _address(session.state.picture)
    session.apply(update.look, corners=())
    browser.element("marking").showModal()
