"""On a phone, the grid gives its place to a field of the word list while that is typed in."""

from typing import Any

from . import dom
from .dom import element, listen

_FIELDS = "#filter-text, #known, #words"


def connect() -> None:
    listen(element("side"), "focusin", _begin)
    listen(element("filter-text"), "keydown", _put_away)
    listen(dom.document, "click keyup", _end)


def _begin(event: Any) -> None:
    if event.target.matches(_FIELDS):
        element("answer").classList.add("typing")
        if event.target.id != "known" and dom.window.matchMedia("(pointer: coarse)").matches:
            dom.reveal("word-tools", "start")


def _put_away(event: Any) -> None:
    if event.key == "Enter":
        event.preventDefault()  # or it would press the button that gets the focus
        dom.focus("sift")


def _end(_: Any) -> None:
    """Not when the focus leaves, or the grid would come down between a press and its click."""
    focused, classes = dom.document.activeElement, element("answer").classList
    if classes.contains("typing") and not focused.matches(_FIELDS):
        classes.remove("typing")
        dom.reveal("word-tools")
        dom.reveal(focused.id)
