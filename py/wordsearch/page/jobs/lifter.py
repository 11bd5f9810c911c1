"""Lift the contrast of the picture in view. Until that is done, it is shown as it came."""

from functools import partial

from ...puzzle.scan import UNITS, Scan
from ...rendering.flat import Box, flattened
from ...rendering.light import tone_of
from ..session import Session
from ..state import Lifted, State


def _wanted(state: State) -> tuple[str, Box] | None:
    """The picture, and as much of the part that is shown as it has."""
    if not (state.image and (scan := state.scan)):
        return None
    return state.image, flattened(scan).source.within(complex(UNITS, scan.height))


def watch(session: Session, before: State, state: State) -> None:
    if state.solved is before.solved and state.image == before.image:
        return
    if (wanted := _wanted(state)) != _wanted(before):
        session.cancel("lift")
        session.apply(_lifted, Lifted())
        if wanted and state.scan:
            session.start("lift", _lift(session, state.scan, wanted[1]), lambda state, _: state)


async def _lift(session: Session, scan: Scan, box: Box) -> None:
    await session.platform.wait(0.05)  # the answer first
    tone, jpeg = await session.platform.washed(box, partial(tone_of, scan, box))
    address = session.platform.image(jpeg, "lifted")
    session.apply(_lifted, Lifted(tone, address, box))


def _lifted(state: State, lifted: Lifted) -> State:
    return state._replace(lifted=lifted)
