"""The one owner of the state. Each new state is drawn, and shown to those who watch for work."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from operator import is_not
from typing import Any

from ..limits import PuzzleError
from . import browser, update, views
from .state import State

Watcher = Callable[["Session", State, State], object]
"""Is given the state before a change, and the state after it."""
_REMARK = 6  # seconds


class Session:
    def __init__(self, state: State, *watchers: Watcher) -> None:
        self.state, self._watchers = state, watchers
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._connected = False

    def connect(self) -> None:
        """From now on the state is shown. Until then, the page still has what was typed early."""
        self._connected = True
        self.show(self.state)

    def apply(self, change: Callable[..., State], *arguments: Any, **named: Any) -> None:
        self.show(change(self.state, *arguments, **named))

    def show(self, state: State) -> None:
        before, self.state = self.state, state
        if self._connected:
            if state.passing is before.passing or any(map(is_not, state[:-1], before)):
                browser.draw(views.page(state))
            browser.draw(views.passing(state))
        if state.passing.remark and state.passing.remark is not before.passing.remark:
            self.start("remark", self._forget_remark())
        for watch in self._watchers:
            watch(self, before, state)

    def say(self, remark: str) -> None:
        self.apply(update.passing, remark=remark)

    async def _forget_remark(self) -> None:
        await asyncio.sleep(_REMARK)
        self.say("")

    def start(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """Do `work`, instead of any unfinished work of the same name."""

        def ended(task: asyncio.Task[None]) -> None:
            if self._tasks.get(name) is task:
                del self._tasks[name]
            if error := None if task.cancelled() else task.exception():
                self.fail(error, of_document=name == "solve")

        self.cancel(name)
        name = name or str(id(work))
        self._tasks[name] = asyncio.ensure_future(work)
        self._tasks[name].add_done_callback(ended)

    def cancel(self, *names: str) -> None:
        for name in names:
            task = self._tasks.pop(name, None)
            if task and task is not asyncio.current_task(asyncio.get_event_loop()):
                task.cancel()

    def fail(self, error: BaseException, of_document: bool = False) -> None:
        if not isinstance(error, PuzzleError):
            browser.window.console.error("".join(traceback.format_exception(error)))
            name = type(error).__name__
            error = PuzzleError(f"Something went wrong ({name}). Your text is safe.")
        if of_document:
            self.apply(update.failed, error)
        else:
            self.apply(update.refused, str(error))
