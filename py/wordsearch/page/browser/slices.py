"""Long work is done in slices, so that the page stays responsive."""

import asyncio
from collections.abc import Callable
from time import monotonic

from ...steps import Steps, T
from .dom import document

_SLICE = 0.045  # seconds of work between chances for the browser to draw and to hear the user
_REST = 0.003  # with less, Chromium holds back its other tasks; in a hidden tab, any rest is long
_deadline: float | None = None
"""When the slice in hand is over. There is none once the browser has had a turn."""


def _is_due() -> bool:
    global _deadline
    if _deadline is None:
        _deadline = monotonic() + _SLICE
        asyncio.get_running_loop().call_soon(_end)
    return monotonic() > _deadline


def _end() -> None:
    global _deadline
    _deadline = None


async def pause(always: bool = True) -> None:
    if (is_due := _is_due()) or always:
        await asyncio.sleep(_REST if is_due and not document.hidden else 0)
        _is_due()  # which begins the next slice


async def run(steps: Steps[T], report: Callable[[float], None] = lambda _: None) -> T:
    """The result of `steps`, worked out in slices so that the page stays responsive."""
    _is_due()  # so that the first step counts
    while True:
        try:
            progress = next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        if _is_due():
            report(progress)
            await pause()
