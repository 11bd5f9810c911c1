"""A document as the fragment of an address."""

import json
import zlib
from base64 import b64decode, urlsafe_b64encode
from typing import NamedTuple

from ..limits import MAX_BYTES, PuzzleError
from ..puzzle.document import Document, Source
from ..steps import Steps
from ..translation import tr
from . import DAMAGE, VERSION
from .fields import to_fields
from .older import upgraded

MAX_FRAGMENT = 64_000
MAX_TEXT = 500_000
"""More characters than this are not worth compressing to see if they fit."""


class Link(NamedTuple):
    document: Document
    grid: int = 0
    """The one that is shown."""
    hints: bool = False


def shared(document: Document) -> Document:
    """As much of a document as a link holds: nothing of its files, but that some were not read."""
    corrected = (item for item in document.items if item.is_corrected)
    items = tuple(item._replace(scan=None, file="", page=0) for item in corrected)
    sources = tuple(
        Source(b"", one.pages_read, one.pages, tuple(u._replace(file="") for u in one.unread))
        for one in document.sources
    )
    if document.is_whole and not document.unread:
        sources = ()
    return document._replace(items=items, sources=sources, is_printed=False)


def to_fragment(link: Link) -> str | None:
    """What goes after the # of a link, or None if the document is too large for one."""
    document = shared(link.document)
    if len(document.text) + len(document.words) + len(document.lexicon.text) > MAX_TEXT:
        return None
    fields = to_fields(document) | {
        key: n for key in ("grid", "hints") if (n := getattr(link, key))
    }
    packed = zlib.compress(json.dumps(fields, separators=(",", ":")).encode())
    fragment = f"v{VERSION}.{urlsafe_b64encode(packed).decode().rstrip('=')}"
    return fragment if len(fragment) <= MAX_FRAGMENT else None


def from_fragment(fragment: str) -> Steps[Link]:
    label, _, payload = fragment.partition(".")
    version = int(label[1:]) if label[:1] == "v" and label[1:].isdecimal() and not label[9:] else 0
    if version > VERSION and payload:
        raise PuzzleError(
            tr("This link is from a newer version of the page: reload and try again.")
        )
    try:
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(b64decode(payload + "==", altchars=b"-_"), MAX_BYTES + 1)
        if len(data) <= MAX_BYTES:
            if not version or not unpacker.eof:
                raise ValueError("The link is cut short.")
            fields = json.loads(data) | {"scans": ()}
            grid, hints = max(int(fields.get("grid", 0)), 0), bool(fields.get("hints"))
            return Link(shared((yield from upgraded(fields, version))), grid, hints)
    except (*DAMAGE, zlib.error):
        message = tr(
            "This link is damaged, perhaps cut short when it was copied: ask for it again."
        )
        raise PuzzleError(message) from None
    raise PuzzleError(
        tr("This link unpacks to more than the limit of {most} MB.", most=MAX_BYTES // 10**6)
    )
