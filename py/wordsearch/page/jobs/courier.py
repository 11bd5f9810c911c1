"""Prepare what leaves the page, a puzzle at a time: sheets to print, a table, or a marked PDF."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from ...drawing import Key
from ...limits import PuzzleError, TransientError
from ...puzzle.item import Item
from ...rendering import table
from ...rendering.tags import Html
from ...steps import paced
from ...translation import later, tr, trn
from ...translation import number as numeral
from ..answer import Answer
from ..moves import errands
from ..session import Session
from ..state import Errand, State
from ..views import message, paper
from .solver import answer_to
from .words import GUESSING, fetch_english, fetch_prose, fetching

_MOST_SHEETS, _MOST_CELLS = 2000, 1_000_000  # that a browser can be trusted to print at once
_MOST_ROWS = 100_000
_CHANGED = later("Stopped, since the puzzle changed.")

Numbered = Sequence[tuple[int, Item]]


def watch(session: Session, before: State, state: State) -> None:
    """An errand waits until its puzzles are read, and begins again if they change."""
    errand, outlet = state.tools.errand, session.platform.outlet
    is_changed = state.document is not before.document
    is_elsewhere = state.draft.key != before.draft.key or state.hints != before.hints
    if is_elsewhere or state.look.grid != before.look.grid or (is_changed and not before.reads_on):
        outlet.let_go()
    is_new = errand is not before.tools.errand
    if is_new or is_changed:
        session.cancel("errand")
    if not errand:
        return
    if is_new and errand.what == "table":
        outlet.begin_copy()
    if is_elsewhere or state.error or not state.solved:
        session.apply(errands.ended, tr(_CHANGED))
    elif _is_due(session.state, errand) and "errand" not in session.jobs:
        session.start("errand", _run(session, errand), _failed)


def _is_due(state: State, errand: Errand) -> bool:
    is_wanted = state.tools.errand is errand
    return is_wanted and state.is_current and not errands.waits_for_book(state, errand)


def _failed(state: State, error: PuzzleError) -> State:
    return errands.ended(state, str(error))


async def _run(session: Session, errand: Errand) -> None:
    items = list(enumerate(session.state.solved.items if session.state.solved else ()))
    wanted = [(number, item) for number, item in items if errand.item in (None, item.id)]
    if not wanted:
        raise PuzzleError(tr(_CHANGED))
    if errand.what == "pdf":
        await _save_pdf(session, [one for one in items if one[1].file == wanted[0][1].file])
    elif errand.what == "table":
        await _copy_table(session, errand, wanted)
    else:
        await _print(session, errand, wanted)


async def _answers(session: Session, items: Numbered, doing: str) -> AsyncIterator[Answer]:
    for done, (number, item) in enumerate(items):
        # Translators: {doing} is "Preparing the sheets", and the numbers count puzzles.
        counted = tr(
            "{doing}: {at} of {total}…",
            doing=doing,
            at=numeral(done + 1),
            total=numeral(len(items)),
        )
        session.report(done / len(items), counted if items[1:] else f"{doing}…")
        yield await answer_to(session, number, item)
        await session.platform.pause(always=False)


def _missing(state: State, errand: Errand) -> str:
    """What a book lacks."""
    if errand.item is not None:
        return ""
    said = errands.shortfall(state.document)
    if lost := len(state.document.unread):
        said += " " + trn(
            "{n} of the pages or files could not be read.",
            "{n} of the pages or files could not be read.",
            lost,
        )
    return said.strip()


async def _print(session: Session, errand: Errand, items: Numbered) -> None:
    """The keys come after all the puzzles, so that one part of the pile can be handed out."""
    cells = sum(min(len(item.original.grid.flat), paper.LARGEST**2) for _, item in items)
    if len(items) > _MOST_SHEETS or cells > _MOST_CELLS:
        raise PuzzleError(tr("These are too many to print at once. Choose “Only this one”."))
    state, puzzles, keys = session.state, list[Html](), list[Html]()
    with suppress(TransientError):  # a key can do without its hidden message
        await fetch_english(session, *GUESSING)
        state = state._replace(has_words=True)
    async for answer in _answers(session, items, tr("Preparing the sheets")):
        if errand.what != "key":
            puzzles.append(paper.puzzle(state, answer))
        if errand.what != "puzzle":
            await fetch_prose(session, message.languages(state, answer) if state.has_words else ())
            keys.append(paper.key(state, answer))
    await session.platform.outlet.hold(puzzles + keys)
    session.apply(errands.ended, _missing(state, errand))
    session.platform.outlet.print()


async def _copy_table(session: Session, errand: Errand, items: Numbered) -> None:
    state, run = session.state, session.platform.run
    is_several, rows = errands.is_several(state), list[table.Row]()
    async for answer in _answers(session, items, tr("Preparing the table")):
        item, words = answer.item, paper.words(state, answer)
        whence = (item.file, item.page or "", paper.title(state, answer)) if is_several else ()
        own = ((*whence, *row) for entry in words for row in table.rows(entry.word))
        rows += await run(paced(islice(own, _MOST_ROWS + 1)))
        if len(rows) > _MOST_ROWS:
            raise PuzzleError(
                tr(
                    "The table is too long to copy: it has over {most} rows.",
                    most=numeral(_MOST_ROWS),
                )
            )
    header = [tr(one) for one in ((*table.WHENCE, *table.HEADER) if is_several else table.HEADER)]
    missing = _missing(state, errand)
    copied = await run(table.copied([header, *rows, *([[missing]] if missing else [])]))
    if not await session.platform.outlet.end_copy(*copied):
        raise PuzzleError(tr("The table could not be copied. Try again, and stay on this page."))
    said = trn("The table is copied: {n} row.", "The table is copied: {n} rows.", len(rows))
    session.apply(errands.ended, f"{said} {missing}".strip())


async def _save_pdf(session: Session, items: Numbered) -> None:
    source = session.state.document.source_of(items[0][1])
    answers = _answers(session, items, tr("Preparing the PDF"))
    keys = [Key(answer.item, answer.solution, source.data) async for answer in answers]
    data = await fetching(session, partial(session.pictures.marked, source.data, keys))
    stem = re.sub(r"(?i)\.pdf\b", "", source.name.rpartition("/")[2])
    if source.is_whole:
        # Translators: the name of a saved file. {name} is that of the PDF that was opened.
        stem = tr("{name} answers", name=stem)
    else:
        # Translators: the name of a saved file. {progress} is "5 of the 8 pages".
        stem = tr("{name} answers to {progress}", name=stem, progress=source.progress)
    name = f"{stem.strip()}.pdf"
    session.platform.outlet.save_pdf(data, name)
    said = [tr("“{name}” is saved.", name=name)]
    if lost := len(source.unread):
        said.append(trn("{n} page could not be read.", "{n} pages could not be read.", lost))
    if any(item.changed or item.words is not None for _, item in items):
        said.append(
            # Translators: of the saved PDF, when the user has corrected its puzzles.
            tr("It has your letters, but its lists and its own solutions are as they were.")
        )
    session.apply(errands.ended, " ".join(said))
