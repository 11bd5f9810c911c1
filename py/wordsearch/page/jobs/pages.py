"""Read a book, which is a PDF or several files. Its first puzzles are shown while the rest come."""

from collections.abc import AsyncIterator, Sequence
from functools import partial

from ...limits import MAX_BOOK, MAX_FILE, MAX_FILES, PuzzleError, TransientError, check_bytes
from ...puzzle import Puzzle
from ...puzzle.document import Document, Source
from ...puzzle.item import Item, Unread, identified
from ...reading.contents import contents
from ...reading.list_files import ListFiles, may_be_list, wants_list
from ...reading.printed import printed
from ...reading.result import Reading
from ...reading.verdict import check_not_a_list
from ...sources.files import kind_of
from ...translation import later, tr
from ..moves import changes, work
from ..session import Session
from ..state import State
from ..status import File, Files
from ..update import Move
from .company import beginning
from .texts import decoded
from .words import fetching

_GROWTH = 4  # each time that more of a book is shown, it has this many times the puzzles
_PATIENCE = 1500  # milliseconds, after which what has been read is shown anyway
_SAVING = 25  # and for each puzzle so far, since the whole book is saved each time
_TELLING = 100  # milliseconds between reports of progress, each of which is drawn
_NAMED = 3  # files that a refusal names
# Translators: write "The file". It fills {name}, as in "{name} is too large".
_IT = later("It")

Part = tuple[Source, Sequence[Item]]
"""A source as it stands after one more page of it, and the puzzles on that page."""


def watch(session: Session, before: State, state: State) -> None:
    if (state.reads_on, state.draft.key) != (before.reads_on, before.draft.key):
        session.cancel("book")
        if state.reads_on:
            session.start("book", _rest_of_book(session), work.no_more_pages)


async def begun(session: Session, chosen: Files) -> Move:
    """The move to a book of the files, read as far as its first puzzle."""
    if not chosen.files:
        raise PuzzleError(tr("There are no files in that folder."))
    if len(chosen.files) > MAX_FILES:
        raise PuzzleError(
            tr("These are too many files: the limit is {most} at once.", most=MAX_FILES)
        )
    size = sum(file.size for file in chosen.files if file.size <= MAX_FILE)
    check_bytes(size, tr("This set of files"), MAX_BOOK)
    book = Document()
    for file in chosen.files:
        book = book.with_sources([await _source(file, _unique(file.name, book))])
    async for source, items in _parts(session, book):
        book = book.with_sources([source])
        if items:
            document = await session.platform.run(printed(identified(items)))
            change = changes.of_files(len(chosen.files))
            return await beginning(session, document._replace(sources=book.sources), change)
    causes = (f"{one.file}: {one.said}" for one in book.unread[:_NAMED])
    raise PuzzleError(" ".join([tr("No puzzle could be read."), *causes]))


def _unique(name: str, book: Document) -> str:
    taken, free, copies = {source.name for source in book.sources}, name, 1
    while free in taken:
        free = f"{name} ({(copies := copies + 1)})"
    return free


async def _source(file: File, name: str) -> Source:
    try:
        check_bytes(file.size, tr(_IT), MAX_FILE)
        if not (data := await file.read()):
            raise PuzzleError(tr("{name} is empty.", name=tr(_IT)))
    except PuzzleError as error:
        return _failed(Source(name=name), error)
    return Source(data, 0, 1, name=name)


def _failed(source: Source, error: PuzzleError) -> Source:
    """A text is kept, since it may be the list of a grid that is still to come."""
    data = source.data if may_be_list(source.data) else b""
    return Source(data, unread=(Unread(str(error), source.name),), name=source.name)


async def _parts(session: Session, book: Document) -> AsyncIterator[Part]:
    """Of the sources that are not yet whole. One that cannot be read stops no other."""
    lists, used = None, set[str]()
    for at, source in enumerate(book.sources, 1):
        if source.is_whole or not source.data or source.name in used:
            continue
        if book.sources[1:]:
            doing = tr("Reading file {at} of {total}…", at=at, total=len(book.sources))
            session.report(at / len(book.sources), doing)
        try:
            async for read, items in _of_one_file(session, source, book):
                found = None
                if read.pages <= 1 and wants_list([item.puzzle for item in items]):
                    lists = lists or await _list_files(session, book.sources)
                    found = await session.platform.run(lists.of(items[0].puzzle.grid, read.name))
                if found:
                    name, words = found
                    used.add(name)
                    yield next(_as_list(one) for one in book.sources if one.name == name), ()
                    yield read, [items[0]._replace(original=Puzzle(items[0].puzzle.grid, words))]
                else:
                    yield read, items
        except TransientError:
            raise
        except Exception as error:
            yield _failed(source, session.explained(error)), ()


def _as_list(source: Source) -> Source:
    """It is kept, since one list may serve several grids."""
    return Source(source.data, name=source.name)


async def _of_one_file(session: Session, source: Source, book: Document) -> AsyncIterator[Part]:
    if kind_of(source.data) == "PDF":
        earlier = [item for item in book.items if item.file == source.name]
        async for part in of_pdf(session, source, earlier):
            yield part
    else:
        yield await _of_one_page(session, source)


async def _list_files(session: Session, sources: Sequence[Source]) -> ListFiles:
    texts = {}
    for source in (one for one in sources if may_be_list(one.data)):
        try:
            texts[source.name] = (await decoded(session, source.data, tr(_IT))).text
        except TransientError:
            raise
        except PuzzleError:
            continue  # it is named when its turn comes
    return ListFiles(texts)


async def of_pdf(session: Session, source: Source, earlier: Sequence[Item]) -> AsyncIterator[Part]:
    told = -_TELLING
    async for page in session.pictures.book(source.data, source.pages_read, earlier):
        if (now := session.platform.now()) - told >= _TELLING:
            told, doing = now, tr("Reading page {at} of {total}…", at=page.number, total=page.pages)
            session.report(page.number / page.pages, doing)
        unread = [Unread(page.fault, source.name, page.number)] if page.fault else []
        source = source._replace(
            pages_read=page.number, pages=page.pages, unread=(*source.unread, *unread)
        )
        yield source, [item._replace(file=source.name, page=page.number) for item in page.items]


async def _of_one_page(session: Session, source: Source) -> Part:
    if kind_of(source.data) == "picture":
        await session.pictures.load()  # which has a bar of its own, as one file of several has not
        items, kept = await session.platform.pictures(lambda *_: None).read(source.data)
        source = Source(kept, name=source.name)
    else:
        content, encoding = await decoded(session, source.data, tr(_IT))
        reading, items = await session.platform.run(contents(Document(content)))
        await fetching(session, partial(_check, reading))
        source = Source(name=source.name, encoding=encoding)
    return source, [item._replace(file=source.name) for item in items]


async def _check(reading: Reading) -> None:
    check_not_a_list(reading)


async def _rest_of_book(session: Session) -> None:
    waiting, sources, shown = list[Item](), list[Source](), session.platform.now()
    async for source, items in _parts(session, session.state.document):
        waiting += items
        sources.append(source)
        count = len(session.state.document.items)
        is_due = session.platform.now() - shown > max(_PATIENCE, _SAVING * count)
        if is_due or len(waiting) >= _GROWTH * count:
            await _show(session, waiting, sources)
            waiting, sources, shown = [], [], session.platform.now()
    if sources:
        await _show(session, waiting, sources)


async def _show(session: Session, items: Sequence[Item], sources: Sequence[Source]) -> None:
    earlier, more = session.state.document.items, None
    if items:
        more = await session.platform.run(printed(identified(items, earlier), len(earlier) + 1))
    session.apply(work.more_pages, more, sources)
