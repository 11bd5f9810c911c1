"""A document as the fragment of an address (docs/storage.md)."""

import json
import zlib
from base64 import b64decode, urlsafe_b64encode
from typing import NamedTuple

from ..limits import MAX_BYTES, PuzzleError
from .document import Document

VERSION = 2
MAX_FRAGMENT = 64_000
MAX_TEXT = 500_000
"""More characters than this are not worth compressing to see if they fit."""


class Link(NamedTuple):
    document: Document
    grid: int = 0
    """The one that is shown."""
    hints: bool = False
    version: int = VERSION


def to_fragment(link: Link) -> str | None:
    """What goes after the # of a link, or None if the document is too large for one."""
    document = link.document._replace(scans=())
    if len(document.puzzle) + len(document.words) + len(document.dictionary) > MAX_TEXT:
        return None
    fields = document.to_json() | {key: n for key in ("grid", "hints") if (n := getattr(link, key))}
    packed = zlib.compress(json.dumps(fields, separators=(",", ":")).encode())
    fragment = f"v{VERSION}.{urlsafe_b64encode(packed).decode().rstrip('=')}"
    return fragment if len(fragment) <= MAX_FRAGMENT else None


def from_fragment(fragment: str) -> Link:
    label, _, payload = fragment.partition(".")
    version = int(label[1:]) if label[:1] == "v" and label[1:].isdecimal() and not label[9:] else 0
    if version > VERSION and payload:
        raise PuzzleError("This link is from a newer version of the page: reload and try again.")
    try:
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(b64decode(payload + "==", altchars=b"-_"), MAX_BYTES + 1)
        if len(data) <= MAX_BYTES:
            if not version or not unpacker.eof:
                raise ValueError("The link is cut short.")
            fields = json.loads(data) | {"scans": ()}
            grid, hints = max(int(fields.get("grid", 0)), 0), bool(fields.get("hints"))
            return Link(Document.from_json(fields), grid, hints, version)
    except (ValueError, TypeError, AttributeError, ArithmeticError, RecursionError, zlib.error):
        message = "This link is damaged, perhaps cut short when it was copied: ask for it again."
        raise PuzzleError(message) from None
    raise PuzzleError(f"This link unpacks to more than the limit of {MAX_BYTES // 10**6} MB.")
