"""The four corners that the user puts round a grid, in shares of the picture's width and height."""

from cmath import phase
from collections.abc import Sequence

from ...puzzle.scan import UNITS
from ...rendering.flat import Box, flattened
from ..state import State
from ..status import Again
from .look import passing
from .work import read_again

_INSET = Box(0.12 + 0.12j, 0.76 + 0.76j)


def begin(state: State) -> State:
    """They start where they were last tried, or round the grid, or a little inside the picture."""
    corners: Sequence[complex] = _INSET.corners
    last = state.refusal and state.refusal.arrival
    if state.unread and isinstance(last, Again) and last.corners:
        corners = last.corners
    elif not state.unread and (scan := state.scan):
        picture = Box(0j, complex(UNITS, scan.height))
        corners = [picture.share(corner) for corner in flattened(scan).corners]
    return passing(state, corners=tuple(map(_inside, corners)))


def move(state: State, which: int, to: complex) -> State:
    corners = state.passing.corners
    return passing(state, corners=(*corners[:which], _inside(to), *corners[which + 1 :]))


def finish(state: State) -> State:
    return read_again(state, corners=untangled(state.passing.corners))


def untangled(corners: Sequence[complex]) -> list[complex]:
    """Clockwise from the top left, however they have been crossed."""
    middle = sum(corners) / len(corners) if corners else 0
    ring = sorted(corners, key=lambda corner: phase(corner - middle))
    turned = (ring[first:] + ring[:first] for first in range(len(ring)))
    return max(turned, key=lambda c: (c[1] + c[2] - c[0] - c[3]).real, default=[])


def _inside(point: complex) -> complex:
    return complex(min(max(point.real, 0), 1), min(max(point.imag, 0), 1))
