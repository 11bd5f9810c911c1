"""The page as a whole, on any platform: a session, its jobs, and what its controls do."""

from functools import partial

from .. import translation
from . import controls
from .controls import Control
from .jobs import address, courier, habits, inbox, opener, pages, proofer, solver, underlay, words
from .jobs.keeper import Keeper
from .moves import history, speech, work
from .platform import Platform
from .session import Session, Watcher
from .status import Address

_MOVES = {"click": controls.CLICKS, "change": controls.CHANGES, "input": controls.INPUTS}


class App:
    def __init__(self, platform: Platform, tab: str, hints: bool, *followers: Watcher) -> None:
        """`tab` is a name that no other tab has had."""
        self.keeper = Keeper(platform)
        watchers: tuple[Watcher, ...] = (
            self.keeper.watch,
            partial(opener.watch, self.keeper),
            partial(inbox.watch, self.keeper),
            *(job.watch for job in (solver, words, pages, proofer, address, underlay, habits)),
            courier.watch,
        )
        self.session = Session(platform, history.started(tab, hints), watchers, followers)

    async def start(self, fragment: str, key: str) -> None:
        await self.keeper.start(self.session)
        self.session.apply(work.arrive, Address(fragment, key, is_first=True))
        self.session.start("", inbox.resume(self.session))
        self.session.start("", self.keeper.tidy(self.session))

    def operate(self, event: str, action: str, control: Control) -> None:
        session, keeper = self.session, self.keeper
        if move := _MOVES[event].get(action):
            session.apply(move, control)
        elif event == "click" and action == "delete":
            session.start("", keeper.delete(session, control.arg))
        elif event == "click" and action == "undelete":
            session.start("", keeper.undelete(session, control.arg))
        elif event == "click" and action == "save-again":
            session.start("", keeper.save_again(session))
        elif event == "click" and action == "mend":
            session.start("mend", proofer.mend(session, control.arg))
        elif event == "click" and action == "check":
            session.start("check", solver.check(session))

    def speak(self, language: str, catalogue: bytes = b"") -> None:
        """Change to the language of a .mo file. Work that is half said begins again."""
        translation.speak(language, catalogue)
        self.session.cancel("proof", "errand")
        self.session.apply(speech.changed, language)

    def storage_changed(self) -> None:
        """Another tab has saved or deleted something."""
        self.session.start("", self.keeper.sync(self.session))
