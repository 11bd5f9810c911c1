"""Start the page, and connect its events to what they do."""

import gc
from functools import partial
from random import getrandbits
from typing import Any

from ...sources.files import as_counted, is_shown
from ..app import App
from ..controls import INPUTS, Control
from ..moves import edits, history, look, work
from ..session import Session
from ..status import Address, File, Files, Paste, Splice
from ..views import paper
from . import corners, dom, keyboard, pointer, scrolling, steady
from .actions import ACTIONS
from .dom import element, host, listen
from .tab import Tab

_OWN_UNDO = "#words, #printed, input[type=search], input[type=number], #known"


def _operate(app: App, event: Any) -> None:
    if not (target := event.target.closest("[data-do]")):
        return
    action, arg = target.dataset.do, target.getAttribute("data-arg") or ""
    if event.type == "change" or (event.type == "input" and action in INPUTS):
        dom.touched(target.id)  # not sooner, or a drawing would wipe what is half typed
    control = Control(arg, getattr(target, "value", ""), getattr(target, "checked", False))
    app.operate(event.type, action, control)
    if event.type == "click" and action in ACTIONS:
        ACTIONS[action](app.session)


def _take(app: App, kind: str, *values: Any) -> None:
    """Something has come in. static/ways-in.js holds these back until Python is here."""
    apply = app.session.apply
    match kind, values:
        case "typed", (content,):
            dom.touched("puzzle")
            apply(edits.typed, content)
        case "spliced", (before, piece, after):
            dom.touched("puzzle")
            apply(work.arrive, Splice(before, _text(piece), after))
        case "pasted", (content,):
            apply(work.arrive, Paste(_text(content)))
        case "example", (content,):
            apply(edits.example, content)
        case "file", (file, use):
            apply(work.arrive, File(file.name, file.size, partial(dom.read, file), use))
        case "files", (files, names, is_a_folder):
            named = zip(files, names, strict=True)
            book = [File(name, file.size, partial(dom.read, file)) for file, name in named]
            if is_a_folder:
                book = [file for file in book if is_shown(file.name.split("/")[1:])]
                book.sort(key=lambda file: as_counted(file.name))
            apply(work.arrive, Files(book))
        case "address", (fragment, key):
            apply(work.arrive, Address(fragment, key))
        case "storage", ():
            app.storage_changed()
        case "solve", ():
            apply(work.solve)


def _text(value: Any) -> str:
    """A large text comes as bytes, which cross from JavaScript much faster."""
    return value if isinstance(value, str) else edits.as_typed(value.to_bytes().decode())


def _key(session: Session, event: Any) -> None:
    is_command = (event.ctrlKey or event.metaKey) and not event.altKey
    if is_command and event.key.lower() in ("z", "y") and not event.target.matches(_OWN_UNDO):
        event.preventDefault()
        session.apply(history.redo if event.shiftKey or event.key == "y" else history.undo)


def _toggled(session: Session, event: Any) -> None:
    if event.target.open != session.state.visit.lines:
        dom.touched("reading")
        session.apply(look.visit, lines=event.target.open)
        dom.reveal("reading")


def _check_toggled(session: Session, event: Any) -> None:
    if event.target.open != session.state.visit.checks:
        dom.touched("check")
        session.apply(look.visit, checks=event.target.open)
        dom.reveal("check")


def _before_print(session: Session, _: Any) -> None:
    Tab.outlet.offer(paper.in_view(session.state))


def _after_print(session: Session, _: Any) -> None:
    """A phone says this before it has printed, so sheets stay unless they may give a key away."""
    if session.state.hints:
        Tab.outlet.let_go()


def _speak(app: App, language: str, catalogue: Any) -> None:
    app.speak(language, catalogue.to_bytes())


async def _begin(app: App) -> None:
    host.speech.connect(dom.proxy(partial(_speak, app)))
    await app.start(*host.entry.first())
    host.connect(dom.proxy(partial(_take, app)))
    app.session.connect()
    if element("early-file").textContent:  # the file's bar goes on from that of loading
        app.session.apply(look.passing, progress=element("loaded").value)
        for wait in element("busy").getAnimations():
            wait.finish()
    dom.window.dispatchEvent(dom.window.Event.new("python-ready"))


def start() -> None:
    tab = Tab()
    app = App(tab, f"{tab.now()}-{getrandbits(48):x}", element("hints").checked, scrolling.follow)
    listen(dom.document.body, "click change input", partial(_operate, app))
    for target, kinds, handler in (
        (dom.document, "keydown", _key),
        (element("reading"), "toggle", _toggled),
        (element("check"), "toggle", _check_toggled),
        (element("board"), "click", pointer.click),
        (element("board"), "keydown", pointer.grid_key),
        (element("board"), "scroll", scrolling.scrolled),
        (element("letter"), "keydown", pointer.grid_key),
        (element("letter"), "input compositionend", pointer.letter_typed),
        (element("word-list"), "keydown", pointer.word_key),
        (element("word-list"), "pointermove pointerleave focusin focusout", pointer.preview),
        (element("word-scroll"), "scroll", scrolling.words_scrolled),
        (dom.document, "pointerdown", lambda _, event: steady.pressed(event)),
        (dom.window, "resize", scrolling.scrolled),
        (dom.window, "beforeprint", _before_print),
        (dom.window, "afterprint", _after_print),
        (dom.document, "keydown pointerdown", lambda *_: Tab.outlet.let_go()),
    ):
        listen(target, kinds, partial(handler, app.session))
    corners.connect(app.session)
    keyboard.connect()
    gc.freeze()  # what is loaded by now stays, so no collection needs to look at it
    gc.enable()
    host.started = True
    app.session.start("", _begin(app))
