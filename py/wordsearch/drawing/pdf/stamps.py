"""Add marks after all that a page draws, and leave its own content as it is."""

import re
from collections.abc import Mapping
from itertools import accumulate, count
from typing import Any

from ...limits import PuzzleError
from ...steps import Steps
from ..scene import Mark
from .content import Painter
from .objects import Objects, Ref

_NO_OPERATORS = re.compile(
    rb"\((?:\\.|[^\\()]|\((?:\\.|[^\\()])*+\))*+\)|%[^\r\n]*|BI\s*/.*?(?:\sEI(?=\s)|\Z)", re.DOTALL
)
_SAVE_OR_RESTORE = re.compile(rb"[qQ](?<![^\s\])>][qQ])(?![^\s/\[(<])")


def stamped(saved: bytes, marks: Mapping[int, Mark]) -> Steps[bytes]:
    """`saved` comes from PDFium. `marks` has the indexes of pages."""
    try:
        objects = Objects(saved)
        painter, pages = Painter(objects), list(objects.pages())
        for done, (index, mark) in enumerate(marks.items(), 1):
            _stamp(objects, *pages[index], painter.form(mark))
            yield done / len(marks)
    except PuzzleError:
        raise
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise PuzzleError(
            "This PDF is too damaged to draw on. Print it to a new PDF, and try that."
        ) from None
    painter.embed_font()
    return objects.saved()


def _stamp(objects: Objects, ref: Ref, inherited: Any, form: Ref) -> None:
    page, resources = objects.dictionary(ref), objects.dictionary(inherited)
    forms, streams = (
        objects.dictionary(resources.get("/XObject")),
        objects.array(page.get("/Contents")),
    )
    name = next(name for n in count() if (name := f"/Key{n}") not in forms)
    saves, restores = _guards(b"\n".join(map(objects.content, streams)))
    before = objects.add({}, b"q\n" * saves)
    after = objects.add({}, b"\nQ" * restores + f"\n{name} Do\n".encode())
    page["/Contents"] = [before, *streams, after]
    page["/Resources"] = resources | {"/XObject": forms | {name: form}}
    objects.put(ref, page)


def _guards(content: bytes) -> tuple[int, int]:
    """How many saves before it and restores after it bring back the first graphics state."""
    operators = _SAVE_OR_RESTORE.findall(_NO_OPERATORS.sub(b" ", content))
    depths = list(accumulate((1 if one == b"q" else -1 for one in operators), initial=0))
    saves = 1 - min(depths)
    return saves, saves + depths[-1]
