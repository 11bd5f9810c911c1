"""Earlier versions, which had one file at most, and before 3 tied things to grids by position."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ..limits import PuzzleError
from ..puzzle.document import Document
from ..puzzle.grid import UNKNOWN
from ..puzzle.item import Item
from ..puzzle.scan import Scan
from ..reading.contents import contents
from ..sources.files import kind_of
from ..steps import Steps
from .fields import from_fields, to_match


def upgraded(
    fields: Mapping[str, Any],
    version: int,
    data: Mapping[int, bytes] = {},
    before: Sequence[Item] = (),
) -> Steps[Document]:
    """The document in fields of any version. `before` has the items of the step before it."""
    if version <= 3 and (data or "pages" in fields or "unread" in fields):
        unread = [[0, said] for said in fields.get("unread", ())]
        fields = {**fields, "sources": [{"pages": fields.get("pages", (0, 0)), "unread": unread}]}
    document = from_fields(fields, data)
    if version == 1 and UNKNOWN in document.text:
        document = yield from _with_holes(document)
    if version <= 2 and (fields.get("scans") or fields.get("off")):
        document = yield from _with_items(document, fields, before)
    if version <= 3 and kind_of(data.get(0, b"")) == "PDF":
        items = (
            one._replace(page=one.scan.page + 1) if one.scan else one for one in document.items
        )
        document = document._replace(items=tuple(items))
    return document


def _with_holes(document: Document) -> Steps[Document]:
    """In version 1 a question mark was a hole, which a full stop still is."""
    lines = document.text.splitlines(keepends=True)
    with suppress(PuzzleError):
        for spans in (yield from contents(document)).reading.spans:
            for number, start, end in (span for span in spans if span[0] < len(lines)):
                line = lines[number]
                lines[number] = line[:start] + line[start:end].replace(UNKNOWN, ".") + line[end:]
    return document._replace(text="".join(lines))


def _with_items(
    document: Document, fields: Mapping[str, Any], before: Sequence[Item]
) -> Steps[Document]:
    scans = dict(enumerate(map(Scan.from_json, fields.get("scans", ()))))
    off = [(grid, to_match(match)) for grid, *match in fields.get("off", ())]
    try:
        read = (yield from contents(document)).items
    except PuzzleError:  # it was saved in the middle of some typing
        return document._replace(items=tuple(before))
    items = []
    for at, item in enumerate(read):
        own = frozenset(m for grid, m in off if grid == at and m.cell(0) in item.original.grid)
        if own or at in scans:
            items.append(item._replace(scan=scans.get(at), off=own))
    return document._replace(items=tuple(items))
