"""Long work is done in slices, so that the page stays responsive."""

import asyncio
from collections.abc import Callable
from time import monotonic

from ...steps import Steps, T
from .dom import document

_SLICE = 0.03  # seconds of work between chances for the browser to draw and to hear the user
_REST = 0.003  # with less, Chromium holds back its other tasks; in a hidden tab, any rest is long
_resumed = 0.0


async def pause(always: bool = True) -> None:
    global _resumed
    if (due := monotonic() - _resumed > _SLICE) or always:
        await asyncio.sleep(_REST if due and not document.hidden else 0)
        _resumed = monotonic()


async def run(steps: Steps[T], report: Callable[[float], None] = lambda _: None) -> T:
    """The result of `steps`, worked out in slices so that the page stays responsive."""
    while True:
        try:
            progress = next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        if monotonic() - _resumed > _SLICE:
            report(progress)
            await pause()
