"""On a phone, the grid gives its place to a field of the word list while that is typed in."""

from typing import Any

from . import dom
from .dom import element, listen

_FIELDS = "#filter-text, #known, #words"


def connect() -> None:
    listen(element("side"), "focusin", _begin)
    listen(dom.document, "click keyup", _end)


def _begin(event: Any) -> None:
    if event.target.matches(_FIELDS):
        element("answer").classList.add("typing")
        if event.target.id != "known" and dom.window.matchMedia("(pointer: coarse)").matches:
            dom.reveal("word-tools", "start")


def _end(event: Any) -> None:
    """Not when the focus leaves, or the grid would come down between a press and its click."""
    if event.type == "keyup" and event.key == "Enter" and event.target.id == "filter-text":
        dom.focus("sift")
    focused, classes = dom.document.activeElement, element("answer").classList
    if classes.contains("typing") and not focused.matches(_FIELDS):
        classes.remove("typing")
        dom.reveal(focused.id or "word-tools")
