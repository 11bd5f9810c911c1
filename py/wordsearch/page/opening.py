"""The ways in: the address, a draft, a file."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ..limits import MAX_FILE, PuzzleError, check_bytes
from ..puzzle.link import from_fragment
from ..reading.writing import from_version_1
from ..sources.files import Decoded, decode, kind_of
from . import browser, keeping, update, work
from .browser import from_js, host
from .session import Session
from .state import Opened


async def arrive(session: Session) -> None:
    """Show the link in the address or, with none, this tab's draft or else the newest."""
    fragment, key = browser.window.location.hash[1:], host.tab.get()
    link, run = from_fragment(fragment) if fragment else None, session.state.run
    versions = []
    with suppress(browser.JsException):  # drafts are off
        newest = [] if key or link else from_js(await host.drafts.list())[:1]
        key = newest[0][0] if newest else key
        versions = await keeping.drafts.load(key) if key else []
    if session.state.run != run:  # the user has begun something else
        return
    if link:
        link = link._replace(document=from_version_1(link.document)) if link.version == 1 else link
        own = versions and versions[-1][0]._replace(source=b"", scans=())
        same = own and link.document in (own, own._replace(dictionary="", dictionary_name=""))
        state = (
            update.restore(session.state, versions)
            if same
            else update.replace(session.state, link.document)
        )
        keeping.restore(session, update.linked(state, link), key if same else "", linked=True)
    elif versions:
        keeping.restore(session, update.stop(update.restore(session.state, versions)), key)
    else:
        await keeping.list_drafts(session)


async def draft(session: Session, key: str) -> None:
    if versions := await keeping.drafts.load(key):
        keeping.restore(session, update.restore(session.state, versions), key)


async def _decoded(data: bytes, name: str, encoding: str | None = None) -> Decoded:
    if encoding or not data.isascii() or 0 in data:
        await browser.package("encodings")
    await browser.pause()
    return decode(data, name, encoding)


async def file(session: Session, chosen: Any) -> None:
    check_bytes(chosen.size, chosen.name, MAX_FILE)
    data = await browser.read(chosen)
    if kind_of(data) == "text":
        return await text(session, chosen.name, data)
    from .pictures import pdf, picture

    return await (pdf if kind_of(data) == "PDF" else picture)(session, chosen.name, data)


def again(session: Session, turns: int = 0, corners: Sequence[complex] = ()) -> None:
    """Read the picture in hand once more, turned or within some corners."""
    from .pictures import picture

    session.apply(update.opening, "Reading the picture…")
    data = session.state.picture
    session.start("open", picture(session, "the picture again", data, turns, corners))


async def list_file(session: Session, chosen: Any) -> None:
    from .pictures import word_list

    check_bytes(chosen.size, chosen.name, MAX_FILE)
    await word_list(session, await browser.read(chosen))


async def text(session: Session, name: str, data: bytes, encoding: str | None = None) -> None:
    content, used = await _decoded(data, name, encoding)
    if not content.strip():
        raise PuzzleError(f"{name} is empty.")
    await browser.pause()
    state = update.begin(session.state, content, f"opening {name}")
    session.show(
        state._replace(opened=None if data.isascii() and not used else Opened(name, data, used))
    )


async def dictionary(session: Session, chosen: Any) -> None:
    try:
        check_bytes(chosen.size, chosen.name)
        content = (await _decoded(await browser.read(chosen), chosen.name)).text
        await work.own_dictionary(content)
    except PuzzleError as error:
        return session.apply(update.tools, complaint=str(error))
    session.apply(update.use_dictionary, content, chosen.name)
    await work.dictionary(session)
    return None
