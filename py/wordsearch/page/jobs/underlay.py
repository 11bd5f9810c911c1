"""Show the picture or the page of a PDF that the grid in view was read from."""

from ...limits import PuzzleError
from ...sources.files import kind_of
from ..moves import look, work
from ..session import Session
from ..state import State
from ..status import Solving


def _wanted(state: State) -> tuple[bytes, int, int]:
    if state.solved and (scan := state.scan):
        return state.solved.document.source_of(state.solved.answer.item).data, scan.page, scan.turns
    return b"", 0, 0


def watch(session: Session, before: State, state: State) -> None:
    if state.solved is before.solved and state.status is before.status:
        return  # as for every report of progress
    data, page, turns = _wanted(state)
    is_asked = isinstance(state.status, Solving) and state.status.asked
    is_retry = is_asked and state.status is not before.status and not state.image
    if (data, page, turns) != _wanted(before) or (data and is_retry):
        session.cancel("image")
        is_picture = kind_of(data) == "picture"
        session.apply(work.pictured, session.platform.image(data) if is_picture else "")
        if kind_of(data) == "PDF":
            session.start("image", _show_page(session, data, page, turns), _not_shown)


async def _show_page(session: Session, data: bytes, page: int, turns: int) -> None:
    await session.platform.wait(0.05)  # the answer first
    jpeg = await session.pictures.page(data, page, turns)
    session.apply(work.pictured, session.platform.image(jpeg))


def _not_shown(state: State, _: PuzzleError) -> State:
    return look.say(state, "The page of the PDF could not be shown. Choose Solve to try again.")
