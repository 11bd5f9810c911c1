"""Marking the corners of a grid on its picture."""

from functools import partial
from typing import Any

from ..moves import look as moves
from ..moves import work
from ..session import Session
from .dom import element, listen


def connect(session: Session) -> None:
    listen(element("marked"), "click", partial(corner, session))


def corner(session: Session, event: Any) -> None:
    box = event.target.getBoundingClientRect()
    point = complex((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height)
    session.apply(moves.look, corners=(corners := (*session.state.look.corners, point)))
    if len(corners) == 4:
        element("marking").close()
        session.apply(work.read_again, corners=corners)
