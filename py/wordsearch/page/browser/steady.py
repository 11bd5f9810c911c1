"""While the page is redrawn, the focus survives and what is under the finger stays there."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from pyscript import document, window

_WARM = 3  # seconds for which a finger may come down on the same place again
_pressed = ("", 0.0)


def pressed(event: Any) -> None:
    """Safari gives a button no focus, so the one that was pressed last is noted."""
    global _pressed
    target = event.target.closest(".word, .keep, .strike, #hints-switch")
    _pressed = target.id if target else "", monotonic()


@contextmanager
def steady() -> Iterator[None]:
    focused = document.activeElement
    heirs = _heirs(focused)
    name, when = _pressed
    if focused.matches("textarea, input:not([type=file], [type=checkbox])"):
        name = focused.id
    elif monotonic() > when + _WARM:
        name = ""
    top = _top(name)
    yield
    if heirs and not (document.activeElement == focused and _can_have_focus(focused)):
        _hand_on(heirs)
    if top is not None and (now := _top(name)) is not None and now != top:
        window.scrollBy(0, now - top)


def _top(name: str) -> float | None:
    target = document.getElementById(name) if name else None
    if not target or not target.getClientRects().length:
        return None
    return float(target.getBoundingClientRect().top)


def _heirs(focused: Any) -> list[str]:
    """Whatever takes its id, and then each named part of the page that it is in."""
    names, part = [], focused.closest("body [id]")
    while part:
        names.append(part.id)
        part = part.parentElement.closest("body [id]")
    return names


def _can_have_focus(target: Any) -> bool:
    return bool(target.getClientRects().length) and not target.matches(":disabled")


def _hand_on(heirs: list[str]) -> None:
    for name in (*heirs, "main"):
        if (heir := document.getElementById(name)) and _can_have_focus(heir):
            if heir.tabIndex < 0:
                heir.tabIndex = -1
            options = window.Object.new()
            options.preventScroll = True
            heir.focus(options)
            return
