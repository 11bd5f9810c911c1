"""Read pictures and PDFs. This is imported only when one comes, so that text starts sooner."""

from collections.abc import Sequence

from ..limits import PuzzleError
from ..reading import reading_in_steps
from ..reading.placed import Found, document_of, in_picture, list_in_picture
from ..reading.writing import written
from . import browser, edits, update
from .eyes import PageEyes
from .session import Session

_reading = PageEyes()


async def _ready(session: Session) -> None:
    if not _reading.is_started:
        session.apply(update.passing, doing="Fetching the picture reader, this once…")
        await _reading.start()
    session.apply(update.passing, progress=0.4, doing="Reading the picture…")


async def _begin(session: Session, found: Sequence[Found], source: bytes, name: str) -> None:
    document = await browser.run(document_of(found))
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
    return await _begin(session, found, await _reading.jpeg(), name)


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
    from ..reading.placed.book import in_pdf

    pages = in_pdf(data, _reading)
    async for done, found in pages:
        session.apply(update.passing, progress=done, doing="Reading the PDF…")
        if found:
            await _begin(session, found, data, name)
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
                if waiting and (len(waiting) >= 4 * shown or done == 1) and not session.state.error:
                    await _join(session, waiting)
                    waiting, shown = [], shown + len(waiting)
        finally:
            session.show(session.state._replace(unfinished=False))

    if done < 1:
        session.show(session.state._replace(unfinished=True))
        session.start("book", rest())


async def _join(session: Session, found: Sequence[Found]) -> None:
    """Put more puzzles after those of the document, which the user may be editing meanwhile."""
    book, before = session.state.now.puzzle, None
    while (now := session.state.now) is not before:
        if now.puzzle != book or not session.state.unfinished:
            return
        before, reading = now, await browser.run(reading_in_steps(now.document))
        text = await browser.run(written([*reading.puzzles, *(one.puzzle for one in found)]))
    scans = (*now.document.scans, *(one.scan for one in found))
    document = now.document._replace(puzzle=text.puzzle, choices=text.choices, scans=scans)
    session.show(update.solve(session.state._replace(now=now._replace(document=document))))
