"""The user's PDF with the outlines added. The page needs its "pdf" and "drawing" packages."""

from collections.abc import Sequence
from contextlib import closing

from ..steps import Steps
from . import Key
from .pdf.binder import Binder
from .plan import planned


def marked(data: bytes, keys: Sequence[Key]) -> Steps[bytes]:
    plans = []
    for done, key in enumerate(keys, 1):
        plans.append((yield from planned(key.item, key.solution)))
        yield done / len(keys)
    with closing(Binder(data)) as binder:
        yield from binder.add_pdf(data, plans)
        return (yield from binder.bound())
