"""Read the rest of a PDF while its first puzzles are shown."""

from ...puzzle.item import identified
from ...reading.printed import printed
from ..moves import work
from ..session import Session
from ..state import State

_GROWTH = 4  # each time that more of a book is shown, it has this many times the puzzles
_MOST_WAITING = 100  # puzzles, which a Cancel or a reload would have to read again


def watch(session: Session, before: State, state: State) -> None:
    if (state.reads_on, state.draft.key) != (before.reads_on, before.draft.key):
        session.cancel("book")
        if state.reads_on:
            session.start("book", _rest_of_book(session), work.no_more_pages)


async def _rest_of_book(session: Session) -> None:
    document, waiting, unread = session.state.document, [], list[str]()
    data, start = document.source.data, document.source.pages_read
    async for page in session.pictures.book(data, start, document.items):
        session.report(page.number / page.pages, f"Reading page {page.number} of {page.pages}…")
        waiting += page.items
        unread += filter(None, [page.fault])
        earlier = session.state.document.items
        if page.number == page.pages or len(waiting) >= min(_GROWTH * len(earlier), _MOST_WAITING):
            items = identified(waiting, earlier)
            more = await session.platform.run(printed(items, len(earlier) + 1)) if items else None
            session.apply(work.more_pages, more, page.number, unread)
            waiting, unread = [], []
