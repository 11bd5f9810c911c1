"""Connect the page's events to actions."""

import gc
from collections.abc import Callable, Coroutine
from typing import Any

from . import browser
from . import puzzle_actions as puzzle
from . import view_actions as view
from .browser import element, listen
from .session import Session
from .state import View

Work = Coroutine[Any, Any, None] | None
Action = Callable[[Session, Any], Work]


def in_view(action: Callable[[Session, View, Any], Work]) -> Action:
    return lambda s, arg: action(s, s.state.view, arg) if s.state.view else None


# For each kind of event, what each `data-do` in the markup does. An action is given its control.
CONTROLS: dict[str, dict[str, Action]] = {
    "click": {
        "cancel": puzzle.cancel,
        "go-to-line": puzzle.go_to_line,
        "automatic": puzzle.automatic,
        "edit-words": puzzle.edit_words,
        "builtin-dictionary": puzzle.builtin_dictionary,
        "check": puzzle.check,
        "copy-output": puzzle.copy_output,
        "download-output": puzzle.download_output,
        "copy-link": puzzle.copy_link,
        "previous": in_view(view.previous),
        "next": in_view(view.next_grid),
        "source": in_view(view.source),
        "more": in_view(view.more),
        "pin": in_view(view.pin),
        "unchoose": in_view(view.unchoose),
        "correct": in_view(view.correct),
        "undo": in_view(view.undo),
        "save-picture": in_view(view.save_picture),
        "print": lambda *_: browser.window.print(),
    },
    "change": {
        "role": puzzle.role,
        "width": puzzle.width,
        "load-dictionary": puzzle.load_dictionary,
        "grid-number": in_view(view.grid_number),
        "display": in_view(view.display),
        "switch": in_view(view.switch),
    },
    "input": {"look-up": puzzle.look_up, "filter": in_view(view.refilter)},
}

# What static/editor.js asks for.
REQUESTS: dict[str, Action] = {
    "edited": lambda session, _: session.edited(),
    "solve": lambda session, _: session.solve(),
    "restored": lambda session, _: session.restored(),
    "link": lambda session, _: session.open_link(),
    "file": puzzle.open_file,
}


def start() -> None:
    session = Session()

    def do(action: Action, arg: Any) -> None:
        if work := action(session, arg):
            session.start("action", work)

    def on(target: Any, kinds: str, action: Action) -> None:
        for kind in kinds.split():
            listen(target, kind, lambda event: do(action, event))

    def operate(_: Session, event: Any) -> None:
        control = event.target.closest("[data-do]")
        if control and (action := CONTROLS[event.type].get(control.dataset.do)):
            do(action, control)

    on(browser.document.body, " ".join(CONTROLS), operate)
    on(element("answer"), "mousemove mouseleave focusin focusout", in_view(view.preview))
    on(element("board"), "click", in_view(view.choose))
    on(element("board"), "keydown", in_view(view.key))
    on(element("board"), "scroll", in_view(view.scrolled))
    on(browser.window, "resize", in_view(view.scrolled))
    on(element("word-scroll"), "scroll", in_view(view.words_scrolled))
    on(element("filters"), "submit", lambda _, event: event.preventDefault())
    on(element("reading"), "toggle", lambda *_: session.screen.lines())
    on(browser.window, "beforeprint", in_view(view.before_print))
    listen(
        browser.window, "editor", lambda event: do(REQUESTS[event.detail.kind], event.detail.file)
    )
    session.screen.refresh()
    gc.freeze()  # what is loaded by now stays, so no collection needs to look at it
    gc.enable()
    session.editor.connect()
