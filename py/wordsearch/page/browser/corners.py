"""Marking the corners of a grid on its picture, by finger, mouse or keys."""

from typing import Any

from ..moves import corners
from ..session import Session
from . import dom
from .dom import element, listen

_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -1j, "ArrowDown": 1j}
_STEP, _STRIDE = 0.01, 0.05  # of the picture, for an arrow and for one with Shift


def connect(session: Session) -> None:
    handles, area = _Handles(session), element("marking-area")
    listen(area, "pointerdown", handles.take)
    listen(area, "pointermove", handles.drag)
    listen(area, "pointerup pointercancel", handles.drop)
    listen(area, "keydown", handles.nudge)
    listen(element("marking"), "close", _let_go)


def show(session: Session) -> None:
    session.start("marking", _show(session.state.picture))


async def _show(picture: bytes) -> None:
    """The dialog opens once the picture's shape is known, so that nothing in it moves."""
    image = element("marked")
    image.src = dom.window.URL.createObjectURL(dom.blob(picture, "image/jpeg"))
    await image.decode()
    dom.draw({"marking": {"--aspect": image.naturalWidth / image.naturalHeight}})
    element("marking").showModal()


def _let_go(_: Any) -> None:
    dom.window.URL.revokeObjectURL(element("marked").src)


def _pointed(event: Any) -> complex:
    box = element("marked").getBoundingClientRect()
    return complex((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height)


class _Handles:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._held: dict[int, tuple[int, complex]] = {}
        """For each pointer that is down, its corner and how far that is from it."""

    def take(self, event: Any) -> None:
        """A handle is held where it is touched. A touch elsewhere brings the nearest one."""
        if event.button:
            return
        at, places = _pointed(event), self._session.state.passing.corners
        if event.target.matches(".handle"):
            which = int(event.target.dataset.arg)
            self._held[event.pointerId] = which, places[which] - at
        else:
            which = min(range(len(places)), key=lambda one: abs(places[one] - at))
            self._held[event.pointerId] = which, 0j
        element(f"corner-{which}").setPointerCapture(event.pointerId)
        self.drag(event)

    def drag(self, event: Any) -> None:
        if held := self._held.get(event.pointerId):
            which, offset = held
            self._session.apply(corners.move, which, _pointed(event) + offset)

    def drop(self, event: Any) -> None:
        self._held.pop(event.pointerId, None)

    def nudge(self, event: Any) -> None:
        if (way := _ARROWS.get(event.key)) and event.target.matches(".handle"):
            event.preventDefault()
            which, step = int(event.target.dataset.arg), _STRIDE if event.shiftKey else _STEP
            at = self._session.state.passing.corners[which]
            self._session.apply(corners.move, which, at + way * step)
