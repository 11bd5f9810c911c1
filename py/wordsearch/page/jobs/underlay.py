"""Show the picture or the page that the grid in view was read from, and one that was refused."""

from ...limits import PuzzleError
from ...sources.files import kind_of
from ...translation import tr
from ..moves import look, work
from ..session import Session
from ..state import State
from ..status import Again, Solving
from . import lifter


def _wanted(state: State) -> tuple[bytes, int, int]:
    if state.solved and (scan := state.scan):
        return state.solved.document.source_of(state.solved.answer.item).data, scan.page, scan.turns
    return b"", 0, 0


def watch(session: Session, before: State, state: State) -> None:
    _watch_source(session, before, state)
    lifter.watch(session, before, state)
    if state.refusal is not before.refusal and (state.unread or before.unread):
        _show_refused(session, before, state)


def _watch_source(session: Session, before: State, state: State) -> None:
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
    return look.say(state, tr("The page of the PDF could not be shown. Choose Solve to try again."))


def _show_refused(session: Session, before: State, state: State) -> None:
    """One that is refused once more keeps its address, so that it does not blink."""
    (address, turns), last = state.refused, state.refusal and state.refusal.arrival
    if state.unread and isinstance(last, Again) and last.picture is before.unread:
        turns += last.turns
    else:
        address, turns = session.platform.image(state.unread and state.picture, "refused"), 0
    session.apply(lambda state: state._replace(refused=(address, turns)))
