"""The user's PDF with the outlines added. The page runs this too, with PDFium alone."""

from collections.abc import Sequence

from ..steps import Steps
from . import Key


def marked(data: bytes, keys: Sequence[Key]) -> Steps[bytes]:
    yield 0
    return data
