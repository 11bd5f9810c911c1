"""Solve the document whenever it changes, a slice at a time, and fetch the words that takes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from ..answer.solution import Solution, solving
from ..language.dictionary import Dictionary
from ..language.store import NotFetchedError
from ..language.word_lists import built_in, english, names
from ..limits import PuzzleError
from ..puzzle import Puzzle
from ..reading import dictionary_in_steps, reading_in_steps
from ..rendering.text import answer
from ..steps import T
from . import browser, update
from .answer import Advice, Answer, advising, answering
from .browser import pause, run
from .session import Session
from .state import Solved, State

_ENGLISH = ("dictionary.txt", "levels.txt", "short.txt", "names.txt", "rude.txt")
_own: dict[str, Dictionary] = {}  # the user's latest, under its text


def watch(session: Session, before: State, state: State) -> None:
    if state.run != before.run:
        session.cancel("solve", "look", "advice", "open")
        if state.phase == "solving":
            session.start("solve", _solve(session))
    elif (state.look.grid, state.look.others) != (before.look.grid, before.look.others):
        session.start("look", _look(session))


async def _fetching(work: Callable[[], Awaitable[T]]) -> T:
    """The result of `work`, which is begun again whenever it needs a file that is not here yet."""
    while True:
        try:
            return await work()
        except NotFetchedError as missing:
            await browser.fetch(missing.args[0])


async def own_dictionary(text: str) -> Dictionary:
    if not (words := _own.get(text)):
        words = await run(dictionary_in_steps(text))
        _own.clear()
        _own[text] = words
    return words


async def dictionary(session: Session) -> Dictionary:
    """The document's, which is made only when something needs it."""
    document = session.state.document

    async def made() -> Dictionary:
        await asyncio.gather(*map(browser.fetch, _ENGLISH))
        text, language = document.dictionary, document.language
        return await own_dictionary(text) if text else built_in(language or "en")

    words = session.state.dictionary or await _fetching(made)
    if session.state.dictionary is not words and session.state.document.shares_words(document):
        session.show(session.state._replace(dictionary=words))
    return words


async def _solve(session: Session) -> None:
    await pause()
    version, outputs = session.state.now, list[str]()
    document = version.document
    reading = await run(reading_in_steps(document))
    total = len(reading.puzzles)
    shown = min(session.state.look.grid, total - 1)
    for number, puzzle in enumerate(reading.puzzles):

        def report(part: float, done: int = number) -> None:
            doing = f"Solving grid {done + 1:,} of {total:,}…" if total > 1 else "Solving…"
            session.apply(update.passing, progress=(done + part) / total, doing=doing)

        words = None if puzzle.words else await dictionary(session)
        solution = await run(solving(puzzle, words, document.paths), report)
        outputs.append(answer(solution, number + 1))
        await pause(always=False)
        is_due = number > shown and (number % (total // 100 + 1) == 0 or number == total - 1)
        if number == shown:
            first = await _answer(session, number, puzzle, solution)
            await pause(always=False)
            state = update.look(session.state, grid=shown)
            session.show(update.solved(state, Solved(version, reading, tuple(outputs), first)))
        elif is_due and session.state.solved:  # nothing else changes, so nothing else is drawn
            solved = session.state.solved._replace(outputs=tuple(outputs))
            session.state = session.state._replace(solved=solved)
            browser.draw({"output": {"parts": solved.outputs}})
    await pause(always=False)
    session.show(session.state._replace(phase="solved"))
    if browser.element("tools").open:
        await dictionary(session)
    session.start("advice", _advise(session))


async def _answer(
    session: Session, number: int, puzzle: Puzzle, solution: Solution | None = None
) -> Answer:
    """Grids are solved again to be looked at, so that a batch holds one solution at a time."""
    words = await dictionary(session) if session.state.look.others or not puzzle.words else None
    document = session.state.document
    solution = solution or await run(solving(puzzle, words, document.paths))
    others = None if puzzle.words else solution
    if words and not others:
        others = await run(solving(Puzzle(puzzle.grid), words, document.paths))
    return await _fetching(lambda: run(answering(number, solution, others, document.language)))


async def _look(session: Session) -> None:
    solved, number = session.state.solved, session.state.look.grid
    if not solved or not session.state.is_current:
        return
    if solved.answer.number != number or solved.answer.others is None:
        other = await _answer(session, number, solved.reading.puzzles[number])
        solved = (session.state.solved or solved)._replace(answer=other, advice=Advice())
        session.apply(update.solved, solved)
        await _advise(session)


async def _advise(session: Session) -> None:
    """All that the first answer could do without."""
    with suppress(PuzzleError):  # so it can do without it now, if the network is gone
        await asyncio.gather(*map(browser.fetch, (*_ENGLISH, "starts.txt")))
        for load in english, names:
            await pause()
            load()
        if answer := session.state.answer:
            await pause()
            advice = await run(advising(answer.solution, session.state.document.language))
            if (solved := session.state.solved) and solved.answer is answer:
                solved = solved._replace(advice=advice)
                session.show(session.state._replace(has_words=True, solved=solved))
