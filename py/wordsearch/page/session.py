"""Work that takes time: reading and solving the document, in tasks that an edit cancels."""

import asyncio
import json
from collections.abc import Coroutine
from typing import Any

from ..answer.solution import solving
from ..language.dictionary import english
from ..limits import PuzzleError
from ..puzzle import Puzzle
from ..puzzle.link import Document, from_fragment, to_fragment
from ..reading import reading, reading_dictionary
from ..rendering.text import answer
from . import browser, panels
from .browser import element, run
from .screen import Screen
from .state import State, viewing

_TEXTS = ("puzzle", "words", "dictionary")


class Session:
    def __init__(self) -> None:
        self.state = State()
        self.screen = Screen(self.state)
        self.editor = browser.window.editor
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def start(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Do `work` instead of any unfinished work of the same name."""

        def ended(task: asyncio.Task[None]) -> None:
            if error := None if task.cancelled() else task.exception():
                self.fail(error)

        if name in self._tasks:
            self._tasks[name].cancel()
        self._tasks[name] = asyncio.ensure_future(work)
        self._tasks[name].add_done_callback(ended)

    def stop(self) -> None:
        while self._tasks:
            self._tasks.popitem()[1].cancel()

    def fail(self, error: BaseException) -> None:
        if not isinstance(error, PuzzleError):
            browser.window.console.error(repr(error))
            error = PuzzleError(
                f"Something went wrong ({type(error).__name__}). Your text is safe."
            )
        self.stop()
        self.state.forget()
        self.state.phase, self.state.error = "error", error
        self.screen.refresh()
        element("problem").scrollIntoView(browser.options(block="nearest"))

    def edited(self) -> None:
        self.stop()
        self.state.forget()
        self.screen.refresh()

    async def restored(self) -> None:
        """A draft has come back, perhaps with its own dictionary."""
        self.state.forget()
        await self.load()
        self.screen.refresh()

    def change(self, document: Document) -> None:
        """Put a changed document into the editor, which saves it."""
        old, new = self.state.document.to_json(), document.to_json()
        self.editor.update(json.dumps({key: new[key] for key in new if new[key] != old[key]}))
        self.state.document = document

    def solve(self, grid: int = 0, focus: str = "") -> None:
        """Solve what the editor holds. `focus` is the id of a control to move to afterwards."""
        self.stop()
        self.state.forget()
        self.state.phase = "solving"
        self.screen.progress(0, "Reading the puzzle…")
        self.screen.refresh()
        self.start("solve", self._solve(grid, focus))

    def open_link(self) -> None:
        try:
            document = from_fragment(browser.window.location.hash[1:])
        except PuzzleError as error:
            self.fail(error)
        else:
            self.editor.openLink(json.dumps(document.to_json()))
            self.solve()

    def put_in_address(self) -> bool:
        fragment = to_fragment(self.state.document)
        self.editor.setFragment(fragment or "")
        return bool(fragment)

    def look_at(self, grid: int, others: bool = False) -> None:
        self.start("view", self._look_at(grid, others))

    async def load(self) -> None:
        """Take the document from the editor. Long texts cross far more quickly as bytes."""
        state = self.state
        await browser.pause()
        fields = json.loads(self.editor.settings())
        encoded = {key: self.editor.bytes(key) for key in _TEXTS}
        await browser.pause()
        texts = {key: data.to_bytes().decode() for key, data in encoded.items()}
        document = Document.from_json(fields | texts)
        await browser.pause()
        if document.dictionary != state.document.dictionary or not document.dictionary:
            own = document.dictionary
            state.dictionary = await run(reading_dictionary(own)) if own else english()
        state.document = document

    async def _solve(self, grid: int, focus: str) -> None:
        state, screen = self.state, self.screen
        await self.load()
        document = state.document
        state.reading = await run(reading(document.puzzle, document.words, document.choices))
        total = len(state.reading.puzzles)
        for number, puzzle in enumerate(state.reading.puzzles):

            def report(part: float, done: int = number) -> None:
                text = f"Solving grid {done + 1:,} of {total:,}…" if total > 1 else "Solving…"
                screen.progress((done + part) / total, text)

            solution = await run(solving(puzzle, state.dictionary), report)
            await browser.pause()
            state.answers.append(answer(solution, number + 1))
            screen.add_output(state.answers[-1])
            if number == min(grid, total - 1):
                state.view = await run(viewing(number, solution))
                await browser.pause()
                screen.refresh()
                await browser.pause()
                where = browser.options(block="nearest" if focus else "start")
                element("result").scrollIntoView(where)
        self.put_in_address()
        state.phase = "solved"
        screen.status()
        browser.set_text("announcement", panels.verdict(state.view) if state.view else "")
        if focus and (control := element(focus)):
            control.focus()

    async def _look_at(self, grid: int, others: bool) -> None:
        """Grids are solved again to be looked at, so that a batch holds one solution at a time."""
        state = self.state
        if state.reading:
            puzzle = state.reading.puzzles[grid]
            sought = Puzzle(puzzle.grid) if others else puzzle
            solution = await run(solving(sought, state.dictionary))
            state.view = await run(viewing(grid, solution, leave_out=puzzle.words))
            await browser.pause()
            self.screen.refresh()
            browser.set_text("announcement", f"Grid {grid + 1}: {panels.verdict(state.view)}")
