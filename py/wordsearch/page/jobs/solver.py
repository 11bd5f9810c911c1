"""Solve the document whenever it changes, a slice at a time."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from ...answer.faults import faults
from ...answer.solution import Solution
from ...language.word_lists import english, names
from ...limits import MAX_CELLS, TransientError
from ...puzzle import Puzzle
from ...puzzle.document import Document
from ...puzzle.item import Item
from ...reading.contents import Contents, contents
from ...rendering.text import answer
from ...translation import number as figure
from ...translation import tr
from ..answer import Answer, advising, answering
from ..moves import games, look, work
from ..moves.edits import is_typing
from ..session import Session
from ..state import ORDINARY, Solved, State
from ..status import Solving
from ..views import message
from .habits import usual
from .words import GUESSING, dictionary, fetch_english, fetch_prose, fetching

_BOOK_WORDS = 100_000  # with more, a puzzle is checked only when the user asks
_LULL = 0.6  # seconds without a key, after which a large text is solved
_BLINK = 0.003  # and any other


def watch(session: Session, before: State, state: State) -> None:
    if state.document is not before.document:
        session.cancel("look", "advice")
    elif (state.look.grid, state.look.others) != (before.look.grid, before.look.others):
        session.start("look", _look(session), work.not_looked)
    if state.has_words and state.pins and not before.pins:  # so a grid with no list has leftovers
        session.start("prose", _fetch_prose(session))
    if state.status is not before.status:
        session.cancel("solve")
        if isinstance(state.status, Solving):
            session.cancel("look", "advice")
            session.start("solve", _solve(session), work.failed)


async def read(session: Session) -> Contents:
    draft = session.state.draft
    pinned = (pins.item for pins in draft.pins.values())
    return await session.platform.run(contents(draft.now.document, pinned))


def number_in_view(state: State, items: Sequence[Item]) -> int:
    """The puzzle that was in view stays so, wherever it has gone."""
    if (solved := state.solved) and not solved.is_left:
        wanted = solved.items[state.look.grid].id
        for number, item in enumerate(items):
            if item.id == wanted:
                return number
    return min(state.look.grid, len(items) - 1)


@lru_cache(1)
def _outputs(*_: object) -> dict[int, tuple[object, str]]:
    """Each puzzle's text output under these rules, so that a change solves no other again."""
    return {}


def _is_a_book(document: Document, puzzles: Sequence[Puzzle]) -> bool:
    listed = sum(len(puzzle.words) for puzzle in puzzles)
    if listed > _BOOK_WORDS or sum(len(puzzle.grid.flat) for puzzle in puzzles) > MAX_CELLS:
        return False
    return bool(document.sources[1:] or (puzzles[1:] and listed))


def _doing(done: int, total: int) -> str:
    if total == 1:
        return tr("Solving…")
    return tr("Solving grid {number} of {total}…", number=figure(done + 1), total=figure(total))


async def _solve(session: Session) -> None:
    platform, document, rules = session.platform, session.state.document, session.state.rules
    if is_typing(session.state):  # the letter is seen first
        await platform.wait(_LULL if len(document.text) > ORDINARY else _BLINK)
    reading, items = await read(session)
    puzzles = tuple(item.puzzle for item in items)
    summary = reading._replace(puzzles=puzzles).summary
    total, shown, outputs = len(items), number_in_view(session.state, items), []
    known = _outputs(session, session.state.draft.key, rules, document.lexicon)
    is_a_book, unseen = _is_a_book(document, puzzles), None
    start = session.state.passing.progress
    for number, puzzle in enumerate(puzzles):

        def report(part: float, done: int = number) -> None:
            if not session.state.reads_on:  # the bar is then the book's
                session.report(start + (1 - start) * (done + part) / total, _doing(done, total))

        solution, asked = None, (puzzle, items[number].verdicts)
        if number not in known or known[number][0] != asked:
            solution = await _solution(session, *asked, report)
            known[number] = asked, answer(solution, number + 1)
        outputs.append(known[number][1])
        await platform.pause(always=False)
        if number == shown:
            solution = solution or await _solution(session, *asked)
            if total == 1 and not reading.classic and (habit := await usual(session, solution)):
                session.apply(games.as_before, *habit)
                return
            first = await answer_to(session, number, items[number], solution)
            await platform.pause(always=False)
            solved = Solved(document, reading, items, summary, first, is_a_book)
            if number + 1 < total:
                session.apply(work.answered, solved)
            else:
                unseen = solved
    await platform.pause(always=False)
    session.apply(work.finished, tuple(outputs), unseen)
    session.start("advice", _advise(session))


async def _solution(
    session: Session,
    puzzle: Puzzle,
    verdicts: Mapping[str, bool] = {},
    report: Callable[[float], None] = lambda _: None,
) -> Solution:
    rules, run, own = session.state.rules, session.platform.run, None
    if rules.needs_dictionary(puzzle):
        words = await dictionary(session)
        own = words if session.state.document.lexicon.text else None
    return await fetching(session, lambda: run(rules.solving(puzzle, own, verdicts), report))


async def answer_to(
    session: Session, number: int, item: Item, solution: Solution | None = None
) -> Answer:
    """Grids are solved again to be looked at, so that a batch holds one solution at a time."""
    solution = solution or await _solution(session, item.puzzle, item.verdicts)
    others = None if solution.puzzle.words else solution
    if not others and session.state.look.others and number == session.state.look.grid:
        others = await _solution(session, Puzzle(solution.grid))
    given = number, item, solution, others, session.state.document
    return await fetching(session, lambda: session.platform.run(answering(*given)))


async def _look(session: Session) -> None:
    state, number = session.state, session.state.look.grid
    if not state.solved or not state.is_current:
        return
    shown = state.solved.answer
    if shown.number != number or (state.look.others and shown.others is None):
        session.apply(work.looked, await answer_to(session, number, state.solved.items[number]))
        await _advise(session)


async def _advise(session: Session) -> None:
    """All that the first answer could do without."""
    platform = session.platform
    with suppress(TransientError):  # so it can do without it now, if the network is gone
        await fetch_english(session, *GUESSING)
        for load in english, names:
            await platform.pause()
            load()
        if shown := session.state.answer:
            await platform.pause()
            given = shown.solution, session.state.document, session.state.total == 1
            advice = await fetching(session, lambda: platform.run(advising(*given)))
            session.apply(work.advised, shown, advice)
            await _fetch_prose(session)


async def _fetch_prose(session: Session) -> None:
    """The words that a hidden message needs, if the puzzle is not English."""
    if shown := session.state.answer:
        await fetch_prose(session, message.languages(session.state, shown)[1:])
    if solved := session.state.solved:  # the same advice again draws the message
        session.apply(work.advised, solved.answer, solved.advice)


async def check(session: Session) -> None:
    """Compare what a program printed with the text output."""
    state = session.state
    if state.solved and state.outputs:
        is_listed = any(item.puzzle.words for item in state.solved.items)
        words = None if is_listed else await dictionary(session)
        found = await session.platform.run(faults(state.outputs, state.tools.printed, words))
        if session.state.document is state.document and (
            session.state.tools.printed == state.tools.printed
        ):
            session.apply(look.tools, faults=found)
