"""Tell files apart by their content, and turn the bytes of a text file into text."""

import re
from typing import Literal, NamedTuple

from ..limits import PuzzleError, check_bytes

_AS_TEXT = "copy the puzzle in it and paste that, or save it as PDF or plain text"
_UNREAD = {
    rb"PK\x03\x04.*word/": f"a Word document: {_AS_TEXT}",
    rb"PK\x03\x04.*xl/": "an Excel workbook: copy its cells and paste them, or save it as CSV",
    rb"PK\x03\x04.*ppt/": f"a PowerPoint file: {_AS_TEXT}",
    rb"PK\x03\x04.*opendocument": f"an OpenDocument file: {_AS_TEXT}",
    rb"PK\x03\x04": "a zip archive: unpack it, and open the puzzle inside",
    rb"\xd0\xcf\x11\xe0": f"an old Word or Excel file: {_AS_TEXT}",
    rb"\{\\rtf": f"an RTF document: {_AS_TEXT}",
}
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0|II\*\0|MM\0\*|\xff\x0a|\0\0\0.JXL "
    rb"|....ftyp(?:avi[fs]|hei[cxms]|m[is]f1)"
    rb"|(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<svg\b",
    re.DOTALL,
)


def kind_of(start: bytes) -> Literal["picture", "PDF", "text"]:
    """What a file is, from its first thousand bytes."""
    is_pdf = re.search(rb"(?:^|[\r\n\xbf])%PDF-\d", start[:1024])
    return "picture" if _PICTURE.match(start[:1024]) else "PDF" if is_pdf else "text"


class Decoded(NamedTuple):
    text: str
    encoding: str = ""
    """Its name, if it is not UTF-8."""


def decode(data: bytes, name: str = "The input", encoding: str | None = None) -> Decoded:
    if (kind := kind_of(data)) != "text":
        raise PuzzleError(f"{name} is a {kind}, and text is needed here.")
    check_bytes(len(data), name)
    for start, what in _UNREAD.items():
        if re.match(start, data, re.DOTALL):
            raise PuzzleError(f"{name} is {what}.")
    if encoding:
        try:
            return Decoded(data.decode(encoding).removeprefix("\ufeff"), encoding)
        except (LookupError, UnicodeError):
            raise PuzzleError(f"{name} cannot be read as {encoding}.") from None
    if data.isascii() and 0 not in data:  # the library takes longer to import than a solve
        return Decoded(data.decode())
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10).best()
    if text is None or "\0" in str(text):
        raise PuzzleError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252.")
    return Decoded(str(text), {"utf_16": "UTF-16", "cp1252": "Windows-1252"}.get(text.encoding, ""))
