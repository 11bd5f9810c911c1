"""Add marks after all that a page draws, and leave its own content as it is."""

import re
from collections.abc import Iterator, Mapping
from itertools import accumulate, count
from typing import Any

from pypdf.errors import DependencyError, PyPdfError
from pypdf.generic import IndirectObject

from ...limits import PuzzleError
from ...steps import Steps
from ...translation import tr
from ..scene import Mark
from .content import Painter
from .writer import Dictionary, Writer, converted

_DAMAGE = AttributeError, LookupError, PyPdfError, RuntimeError, TypeError, ValueError
_STRING = rb"\((?:\\.|[^\\()]|\((?:\\.|[^\\()])*+\))*+\)"
_COMMENT, _PICTURE = rb"%[^\r\n]*", rb"BI(?<!\SBI)\s*/.*?(?:\sEI(?=\s)|\Z)"
_NO_OPERATORS = re.compile(b"|".join([_STRING, _COMMENT, _PICTURE]), re.DOTALL)
_SAVE_OR_RESTORE = re.compile(rb"[qQ](?<![^\s\])>][qQ])(?![^\s/\[(<])")


def stamped(saved: bytes, marks: Mapping[int, Mark]) -> Steps[bytes]:
    """`saved` comes from PDFium. `marks` has the indexes of pages."""
    try:
        writer = Writer(saved)
        painter, pages = Painter(writer), list(_pages(writer.root_object["/Pages"]))
        for done, (index, mark) in enumerate(marks.items(), 1):
            _stamp(writer, pages[index], painter.form(mark))
            yield done / len(marks)
        painter.embed_font()
        return writer.saved()
    except PuzzleError:
        raise
    except _DAMAGE:
        raise PuzzleError(
            tr("This PDF is too damaged to draw on. Print it to a new PDF, and try that.")
        ) from None


def _pages(node: Any) -> Iterator[Any]:
    """PDFium counts the damaged ones, which pypdf's own list leaves out."""
    if kids := _dictionary(node).get("/Kids"):
        for kid in kids.get_object():
            yield from _pages(kid)
    elif kids is None:
        yield node.get_object()


def _stamp(writer: Writer, page: Dictionary, form: IndirectObject) -> None:
    resources = _dictionary(page.get("/Resources"))
    forms, contents = _dictionary(resources.get("/XObject")), page.get("/Contents", converted([]))
    streams = found if isinstance(found := contents.get_object(), list) else [contents]
    name = next(name for n in count() if (name := f"/Key{n}") not in forms)
    saves, restores = _guards(b"\n".join(map(_content, streams)))
    before = writer.add({}, b"q\n" * saves)
    after = writer.add({}, b"\nQ" * restores + f"\n{name} Do\n".encode())
    resources["/XObject"] = forms | {name: form}
    page.update(converted({"/Contents": [before, *streams, after], "/Resources": resources}))


def _dictionary(value: Any) -> Dictionary:
    return dict(found) if isinstance(found := value and value.get_object(), dict) else {}


def _content(stream: Any) -> bytes:
    """Nothing, if it is broken."""
    try:
        return bytes(stream.get_object().get_data())
    except (*_DAMAGE, DependencyError):
        return b""


def _guards(content: bytes) -> tuple[int, int]:
    """How many saves before it and restores after it bring back the first graphics state."""
    operators = _SAVE_OR_RESTORE.findall(_NO_OPERATORS.sub(b" ", content))
    depths = list(accumulate((1 if one == b"q" else -1 for one in operators), initial=0))
    saves = 1 - min(depths)
    return saves, saves + depths[-1]
