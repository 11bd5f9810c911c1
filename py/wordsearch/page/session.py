"""The one owner of the state. Each new state is drawn, and starts the work that it calls for."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from ..answer.solution import Solution, solving
from ..language.dictionary import Dictionary
from ..language.store import NotFetchedError
from ..language.word_lists import built_in, english, names
from ..limits import PuzzleError
from ..puzzle import Puzzle
from ..puzzle.document import Document
from ..puzzle.link import Link, to_fragment
from ..reading import dictionary_in_steps, read_in_steps
from ..rendering.text import answer
from ..steps import T
from . import browser, update, views
from .answer import Advice, Answer, advising, answering
from .browser import host, run
from .drafts import Drafts
from .state import Solved, State, Version

_REMARK = 6  # seconds
_ENGLISH = ("dictionary.txt", "levels.txt", "short.txt", "names.txt", "rude.txt")


async def fetching(work: Callable[[], Awaitable[T]]) -> T:
    """The result of `work`, which is begun again whenever it needs a file that is not here yet."""
    while True:
        try:
            return await work()
        except NotFetchedError as missing:
            await browser.fetch(missing.args[0])


class Session:
    def __init__(self, state: State) -> None:
        self.state, self.drafts = state, Drafts()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._dictionary: tuple[object, Dictionary | None] = None, None
        self.watchers: list[Callable[[State, State], object]] = []
        self._restored: Version | None = None
        self._linked: Version | None = None
        self._connected = False

    def connect(self) -> None:
        """From now on the state is shown. Until then, the page still has what was typed early."""
        self._connected = True
        self.show(self.state)
        self.start("", self.list_drafts(tidy=True))

    def restore(self, state: State, key: str, linked: bool = False) -> None:
        """Show a state that needs no saving, having come from a link or from the draft at `key`."""
        self._restored, self._linked = state.now, state.now if linked else None
        if key:
            self.drafts.keys[state.now.puzzle] = key
            own = state.document.dictionary, state.document.dictionary_name
            state = (
                state._replace(mine=own) if own[0] and own[1] == host.dictionary.get() else state
            )
        self.show(state)

    def remember(self, text: str, words: Dictionary) -> None:
        self._dictionary = (text, ""), words

    def apply(self, change: Callable[..., State], *arguments: Any, **named: Any) -> None:
        self.show(change(self.state, *arguments, **named))

    def show(self, state: State) -> None:
        before, self.state = self.state, state
        if self._connected:
            if state.passing is before.passing or any(
                a is not b for a, b in zip(state[:-1], before, strict=False)
            ):
                browser.draw(views.page(state))
            browser.draw(views.passing(state))
        if state.mine is not before.mine:
            host.dictionary.set(state.mine[1])
        if state.run != before.run:
            for name in "solve", "look", "advice", "open":
                self._cancel(name)
            if state.phase == "solving":
                self.start("solve", self._solve())
        elif (
            state.solved
            and state.is_current
            and (state.look.grid, state.look.others) != (before.look.grid, before.look.others)
        ):
            self.start("look", self._look())
        if state.now is not before.now:
            self.start("", self._keep(state))
        if _in_link(state) != _in_link(before) and (
            state.phase == "solved" or state.now is not self._linked
        ):
            host.setFragment(self.fragment() or "" if state.phase == "solved" else "")
        if state.passing.remark and state.passing.remark is not before.passing.remark:
            self.start("remark", self._forget_remark())
        for watch in self.watchers:
            watch(before, state)

    def say(self, remark: str) -> None:
        self.apply(update.passing, remark=remark)

    def start(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Do `work`, instead of any unfinished work of the same name."""

        def ended(task: asyncio.Task[None]) -> None:
            if error := None if task.cancelled() else task.exception():
                self.fail(error, of_document=name == "solve")

        self._cancel(name)
        name = name or str(id(work))
        self._tasks[name] = task = asyncio.ensure_future(work)
        task.add_done_callback(ended)
        task.add_done_callback(lambda _: self._tasks.get(name) is task and self._tasks.pop(name))

    def _cancel(self, name: str) -> None:
        if (task := self._tasks.pop(name, None)) and task is not asyncio.current_task(
            asyncio.get_event_loop()
        ):
            task.cancel()

    def fail(self, error: BaseException, of_document: bool = False) -> None:
        if not isinstance(error, PuzzleError):
            browser.window.console.error("".join(traceback.format_exception(error)))
            error = PuzzleError(
                f"Something went wrong ({type(error).__name__}). Your text is safe."
            )
        self.show(
            update.failed(self.state, error)
            if of_document
            else update.refused(self.state, str(error))
        )

    def fragment(self) -> str | None:
        state = self.state
        needed = state.solved and not all(puzzle.words for puzzle in state.solved.reading.puzzles)
        document = (
            state.document if needed else state.document._replace(dictionary="", dictionary_name="")
        )
        return to_fragment(Link(document, state.look.grid, state.hints))

    async def dictionary(self) -> Dictionary:
        """The document's, which is made only when something needs it."""
        document = self.state.document
        key = document.dictionary, document.language
        if self._dictionary[0] != key or not (words := self._dictionary[1]):
            words = await fetching(lambda: _dictionary_of(document))
            self._dictionary = key, words
        if (
            self.state.dictionary is not words
            and (self.state.document.dictionary, self.state.document.language) == key
        ):
            self.show(self.state._replace(dictionary=words))
        return words

    async def _solve(self) -> None:
        await browser.pause()
        version, outputs = self.state.now, tuple[str, ...]()
        document = version.document
        reading = await run(read_in_steps(document.puzzle, document.words, document.choices))
        total = len(reading.puzzles)
        shown = min(self.state.look.grid, total - 1)
        for number, puzzle in enumerate(reading.puzzles):

            def report(part: float, done: int = number) -> None:
                doing = f"Solving grid {done + 1:,} of {total:,}…" if total > 1 else "Solving…"
                self.apply(update.passing, progress=(done + part) / total, doing=doing)

            words = None if puzzle.words else await self.dictionary()
            solution = await run(solving(puzzle, words, document.paths), report)
            outputs += (answer(solution, number + 1),)
            await browser.pause(always=False)
            if number == shown:
                first = await self._answer(number, puzzle, solution)
                await browser.pause(always=False)
                self.show(
                    update.solved(
                        update.look(self.state, grid=shown),
                        Solved(version, reading, outputs, first),
                    )
                )
            elif (
                number > shown
                and self.state.solved
                and (number % (total // 100 + 1) == 0 or number == total - 1)
            ):
                self.state = self.state._replace(solved=self.state.solved._replace(outputs=outputs))
                browser.draw({"output": {"parts": outputs}})
        await browser.pause(always=False)
        self.show(self.state._replace(phase="solved"))
        if browser.element("tools").open:
            await self.dictionary()
        self.start("advice", self._advise())

    async def _answer(
        self, number: int, puzzle: Puzzle, solution: Solution | None = None
    ) -> Answer:
        """Grids are solved again to be looked at, so that a batch holds one solution at a time."""
        words = await self.dictionary() if self.state.look.others or not puzzle.words else None
        document = self.state.document
        solution = solution or await run(solving(puzzle, words, document.paths))
        others = (
            None
            if not words
            else await run(solving(Puzzle(puzzle.grid), words, document.paths))
            if puzzle.words
            else solution
        )
        return await fetching(lambda: run(answering(number, solution, others, document.language)))

    async def _look(self) -> None:
        if (solved := self.state.solved) and (
            solved.answer.number != self.state.look.grid or solved.answer.others is None
        ):
            number = self.state.look.grid
            other = await self._answer(number, solved.reading.puzzles[number])
            self.apply(
                update.solved, (self.state.solved or solved)._replace(answer=other, advice=Advice())
            )
            await self._advise()

    async def _advise(self) -> None:
        """All that the first answer could do without."""
        with suppress(PuzzleError):  # so it can do without it now, if the network is gone
            await asyncio.gather(*map(browser.fetch, (*_ENGLISH, "starts.txt")))
            for load in english, names:
                await browser.pause()
                load()
            if answer := self.state.answer:
                await browser.pause()
                advice = await run(advising(answer.solution, self.state.document.language))
                if (solved := self.state.solved) and solved.answer is answer:
                    self.show(
                        self.state._replace(has_words=True, solved=solved._replace(advice=advice))
                    )

    async def _keep(self, state: State) -> None:
        """Save what the user has changed. A link or an example is no draft until then."""
        empty = not (state.document.puzzle.strip() or state.document.source)
        edited = any(
            v.change for v in (state.now, *state.future[:1]) if v.puzzle == state.now.puzzle
        )
        known = self.drafts.keys.get(state.now.puzzle)
        host.tab.set(known or "none")
        try:
            if edited and not empty and state.now is not self._restored:
                await self.drafts.save(state)
                host.saved()
        except browser.JsException:
            return self.show(self.state._replace(saving=False))
        return await self.list_drafts()

    async def list_drafts(self, tidy: bool = False) -> None:
        try:
            drafts, saving = await self.drafts.listed(self.state), True
            if tidy:
                await self.drafts.tidy()
        except browser.JsException:
            drafts, saving = [], False
        if (drafts, saving) != (self.state.drafts, self.state.saving):
            self.show(self.state._replace(drafts=drafts, saving=saving))

    async def _forget_remark(self) -> None:
        await asyncio.sleep(_REMARK)
        self.say("")


def _in_link(state: State) -> object:
    return state.now, state.phase, state.look.grid, state.hints


async def _dictionary_of(document: Document) -> Dictionary:
    await asyncio.gather(*map(browser.fetch, _ENGLISH))
    if document.dictionary:
        return await run(dictionary_in_steps(document.dictionary))
    return built_in(document.language or "en")
