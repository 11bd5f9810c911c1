"""The one owner of the state. Each new state is shown to those who watch for work, and drawn."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine, Sequence
from operator import is_not
from typing import Any, Concatenate

from ..limits import PuzzleError, TransientError
from ..steps import P
from ..translation import tr
from . import views
from .moves import look, work
from .platform import Pictures, Platform
from .state import State
from .update import update

Watcher = Callable[["Session", State, State], object]
"""Is given the state before a change, and the state after it."""
Job = Coroutine[Any, Any, None]
_REMARK = 6  # seconds


class Session:
    def __init__(
        self,
        platform: Platform,
        state: State,
        watchers: Sequence[Watcher],
        followers: Sequence[Watcher],
    ) -> None:
        """`watchers` see a change before it is drawn, and may add to it. `followers` come after."""
        self.platform, self._state = platform, state
        self._watchers, self._followers = watchers, followers
        self.jobs: dict[str, asyncio.Task[None]] = {}
        self._connected = self._is_changing = False

    @property
    def state(self) -> State:
        return self._state

    @property
    def pictures(self) -> Pictures:
        return self.platform.pictures(self.report, self._state.passing.progress)

    def connect(self) -> None:
        """From now on the state is shown. Until then, the page still has what was typed early."""
        self._connected = True
        self.draw()

    def draw(self) -> None:
        self.platform.draw(views.merged([views.page(self._state), views.passing(self._state)]))

    def apply(
        self, move: Callable[Concatenate[State, P], State], /, *given: P.args, **named: P.kwargs
    ) -> None:
        """A move is drawn once, together with those that the watchers add to it."""
        before, is_added = self._state, self._is_changing
        self._state = state = update(before, move, *given, **named)
        if state.passing.remark and state.passing.remark is not before.passing.remark:
            self.start("remark", self._forget_remark())
        self._is_changing = True
        try:
            for watch in self._watchers:
                watch(self, before, state)
        finally:
            self._is_changing = is_added
            if not is_added:
                self._show(before, self._state)

    def _show(self, before: State, state: State) -> None:
        if self._connected:
            if state.passing is before.passing or any(map(is_not, state[:-1], before)):
                self.draw()
            else:
                self.platform.draw(views.passing(state))
        for follow in self._followers:
            follow(self, before, state)

    def report(self, progress: float, doing: str) -> None:
        self.apply(look.passing, progress=progress, doing=doing)

    async def _forget_remark(self) -> None:
        await self.platform.wait(_REMARK)
        self.apply(look.say, "")

    def start(
        self, name: str, job: Job, failed: Callable[[State, PuzzleError], State] = work.refused
    ) -> None:
        """Do `job`, instead of any unfinished one of that name. A failure becomes a move."""

        async def guarded() -> None:
            try:
                await job
            except Exception as error:
                self.apply(failed, self.explained(error))

        def ended(task: asyncio.Task[None]) -> None:
            job.close()  # in case it never began
            if self.jobs.get(name) is task:
                del self.jobs[name]

        self.cancel(name)
        name = name or str(id(job))
        self.jobs[name] = asyncio.ensure_future(guarded())
        self.jobs[name].add_done_callback(ended)

    def cancel(self, *names: str) -> None:
        """A job whose own move has led to this ends too, at its next wait."""
        for name in names:
            if task := self.jobs.pop(name, None):
                task.cancel()

    def explained(self, error: Exception) -> PuzzleError:
        if isinstance(error, PuzzleError):
            return error
        self.platform.log("".join(traceback.format_exception(error)))
        said = tr("Something went wrong ({error}). Your work is safe.", error=type(error).__name__)
        return TransientError(said)
