"""Start the page, and connect its events to what they do."""

import gc
from functools import partial
from typing import Any

from ..rendering.markup import Html
from . import backdrop, browser, controls, edits, keeping, opening, pointing, update, work
from .browser import element, host, listen
from .session import Session
from .state import State
from .views import paper

_ACTIONS = {"click": controls.CLICKS, "change": controls.CHANGES, "input": controls.INPUTS}


def _operate(session: Session, event: Any) -> None:
    control = event.target.closest("[data-do]")
    if control and (action := _ACTIONS[event.type].get(control.dataset.do)):
        if event.type != "click":
            browser.touched(event.target.id)
        if task := action(session, control):
            session.start("open" if control.dataset.do == "open-draft" else "", task)


def _take(session: Session, kind: str, value: Any = None) -> None:
    """Something has come in. static/ways-in.js holds these back until Python is here."""
    state = session.state
    if kind in ("typed", "pasted"):
        browser.touched("puzzle")
        session.apply(update.typed, value, kind == "pasted")
    elif kind == "pasted-outside":
        session.apply(edits.pasted, value)
    elif kind == "large":
        session.apply(update.begin, value.to_bytes().decode(), "pasting")
    elif kind == "example":
        session.apply(update.begin, value)
    elif kind in ("file", "list"):
        session.apply(update.opening, f"Opening {value.name}…")
        session.start(
            "open", (opening.file if kind == "file" else opening.list_file)(session, value)
        )
    elif kind == "address":
        session.start("open", opening.arrive(session))
    elif state.phase != "opening":  # a file that is on its way will be solved anyway
        session.show(update.solve(state._replace(asked=True)))


def _key(session: Session, event: Any) -> None:
    own_undo = event.target.matches("#words, #printed, input[type=search], input[type=number]")
    if (event.ctrlKey or event.metaKey) and event.key.lower() in ("z", "y") and not own_undo:
        event.preventDefault()
        session.apply(update.redo if event.shiftKey or event.key == "y" else update.undo)


def _toggled(session: Session, event: Any) -> None:
    if event.target.open != session.state.tools.lines:
        browser.touched("reading")
        session.apply(update.tools, lines=event.target.open)
        browser.reveal("reading")


def _before_print(session: Session, _: Any) -> None:
    answer = session.state.answer
    browser.draw({"key": {"innerHTML": paper.printed(session.state, answer) if answer else Html()}})


async def _begin(session: Session) -> None:
    if not host.waiting():
        try:
            await opening.arrive(session)
        except ValueError as error:
            session.fail(error)
    host.connect(browser.proxy(partial(_take, session)))
    session.connect()
    session.start("", keeping.list_drafts(session, tidy=True))
    browser.window.dispatchEvent(browser.window.Event.new("python-ready"))


def start() -> None:
    watchers = work.watch, keeping.watch, pointing.follow, backdrop.watch
    session = Session(State(hints=element("hints").checked), *watchers)
    for target, kinds, handler in (
        (browser.document.body, " ".join(_ACTIONS), _operate),
        (browser.document, "keydown", _key),
        (element("reading"), "toggle", _toggled),
        (element("marked"), "click", pointing.corner),
        (element("board"), "click", pointing.click),
        (element("board"), "keydown", pointing.grid_key),
        (element("board"), "scroll", pointing.scrolled),
        (element("letter"), "keydown", pointing.grid_key),
        (element("letter"), "input compositionend", pointing.letter_typed),
        (element("word-list"), "keydown", pointing.word_key),
        (element("word-list"), "pointermove pointerleave focusin focusout", pointing.preview),
        (element("word-scroll"), "scroll", pointing.words_scrolled),
        (browser.window, "resize", pointing.scrolled),
        (browser.window, "beforeprint", _before_print),
    ):
        listen(target, kinds, partial(handler, session))
    gc.freeze()  # what is loaded by now stays, so no collection needs to look at it
    gc.enable()
    host.started = True
    session.start("", _begin(session))
