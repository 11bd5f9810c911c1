"""Open pictures and PDFs, show them under their answers, and offer a way on when they fail."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from ..limits import PuzzleError
from ..reading.placed import Found, document_of, in_pdf, in_picture, list_in_picture
from ..reading.writing import reading_of, written
from ..sources.files import kind_of
from . import browser, edits, update
from .eyes import PageEyes
from .session import Session
from .state import State

_FOR_SHOWING = 3e6  # pixels in a page of a PDF
_reading, _showing = PageEyes(), PageEyes()


async def _ready(session: Session) -> None:
    if not _reading.is_started:
        session.apply(update.passing, doing="Fetching the picture reader, this once…")
        await _reading.start()
    session.apply(update.passing, progress=0.4, doing="Reading the picture…")


def _begin(session: Session, found: Sequence[Found], source: bytes, name: str) -> None:
    document = document_of(found)
    fields = {"choices": document.choices, "scans": document.scans, "source": source}
    session.apply(update.begin, document.puzzle, f"opening {name}", **fields)


async def picture(
    session: Session, name: str, data: bytes, turns: int = 0, corners: Sequence[complex] = ()
) -> None:
    """`corners` are in fractions of the picture's width and height."""
    await _reading.open(data)
    await _ready(session)
    if turns:
        await _reading.turn(turns)
    points = [complex(p.real * _reading.width, p.imag * _reading.height) for p in corners]
    try:
        found = await in_picture(_reading, points, may_turn=not turns)
    except PuzzleError as error:
        unread = await _reading.jpeg()
        return session.show(update.refused(session.state, str(error))._replace(unread=unread))
    state = session.state
    if corners and not state.unread and state.answer and not found[0].puzzle.words:
        found = [
            found[0]._replace(
                puzzle=found[0].puzzle._replace(words=state.answer.solution.puzzle.words)
            )
        ]
    return _begin(session, found, await _reading.jpeg(), name)


async def again(session: Session, turns: int = 0, corners: Sequence[complex] = ()) -> None:
    """Read the picture in hand once more, turned or within some corners."""
    await picture(session, "the picture again", session.state.picture, turns, corners)


async def word_list(session: Session, data: bytes) -> None:
    await _reading.open(data)
    await _ready(session)
    if answer := session.state.answer:
        words = await list_in_picture(_reading, answer.grid)
        words = tuple(dict.fromkeys((*answer.solution.puzzle.words, *words)))
        session.show(update.solve(edits.listed(session.state, words, "adding a list")))


async def pdf(session: Session, name: str, data: bytes) -> None:
    """The first puzzle is shown at once, and the rest join it as they are read."""
    await browser.package("pdf")
    pages = in_pdf(data, _reading)
    async for done, found in pages:
        session.apply(update.passing, progress=done, doing="Reading the PDF…")
        if found:
            _begin(session, found, data, name)
            break
    number = session.state.now.puzzle

    async def rest() -> None:
        waiting, shown = list[Found](), 1
        try:
            async for done, found in pages:
                if session.state.now.puzzle != number or not session.state.unfinished:
                    return
                session.apply(update.passing, progress=done, doing="Reading the rest of the PDF…")
                waiting += found
                if waiting and (len(waiting) >= shown or done == 1) and not session.state.error:
                    session.show(_joined(session.state, waiting))
                    waiting, shown = [], shown + len(waiting)
        finally:
            session.show(session.state._replace(unfinished=False))

    if done < 1:
        session.show(session.state._replace(unfinished=True))
        session.start("book", rest())


def _joined(state: State, found: Sequence[Found]) -> State:
    """More puzzles after those of the document, which the user may have edited by now."""
    reading = (
        state.solved.reading if state.solved and state.is_current else reading_of(state.document)
    )
    text = written([*reading.puzzles, *(one.puzzle for one in found)])
    scans = (*state.document.scans, *(one.scan for one in found))
    document = state.document._replace(puzzle=text.puzzle, choices=text.choices, scans=scans)
    return update.solve(state._replace(now=state.now._replace(document=document)))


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
            await _showing.take(*Pdf(source).page(page).rendered(_FOR_SHOWING))
            await _showing.turn(turns)
            jpeg = await _showing.jpeg()
            session.show(session.state._replace(image=_address(jpeg)))


def start_marking(session: Session) -> None:
    image = browser.element("marked")
    browser.window.URL.revokeObjectURL(image.src)
    image.src = _address(session.state.picture)
    session.apply(update.look, corners=())
    browser.element("marking").showModal()
