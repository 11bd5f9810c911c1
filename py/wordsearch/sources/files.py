"""Tell files apart by their content, and turn the bytes of a text file or a document into text."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..limits import PuzzleError, check_bytes
from ..translation import later, tr

_ZIP = b"PK\3\4"
_UNREAD = {
    _ZIP: later("{name} is a zip archive: unpack it, and open the puzzle inside."),
    b"\xd0\xcf\x11\xe0": later(
        "{name} is an Office file of the old kind, or with a password: "
        "copy the puzzle in it and paste that, or save it as PDF."
    ),
    b"{\\rtf": later(
        "{name} is an RTF document: copy the puzzle in it and paste that, or save it as PDF."
    ),
}
_NOT_TEXT = {
    "picture": later("{name} is a picture, and text is needed here."),
    "PDF": later("{name} is a PDF, and text is needed here."),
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


ENCODINGS = {
    # Translators: this and those after it say what a text encoding is used for.
    "Windows-1252": later("Western European"),
    "Windows-1250": later("Central European"),
    "ISO-8859-2": later("Central European"),
    "ISO-8859-15": later("Western European"),
    "Mac-Roman": later("Western European"),
    "Windows-1251": later("Cyrillic"),
    "KOI8-R": later("Cyrillic"),
    "ISO-8859-5": later("Cyrillic"),
    "Windows-1253": later("Greek"),
    "ISO-8859-7": later("Greek"),
    "Windows-1254": later("Turkish"),
    "Windows-1255": later("Hebrew"),
    "Windows-1256": later("Arabic"),
    "Windows-1257": later("Baltic"),
    "CP932": later("Japanese"),
    "GB18030": later("Simplified Chinese"),
    "Big5": later("Traditional Chinese"),
    "CP949": later("Korean"),
    "UTF-16LE": later("Unicode"),
    "UTF-16BE": later("Unicode"),
}
"""Those that the page offers, each with what it is used for."""
GUESS = "Windows-1252"
"""What a file is taken to be if it is not Unicode and nobody says."""


class EncodingNeededError(PuzzleError):
    """The file may be text, but not in any encoding that was tried."""


class Decoded(NamedTuple):
    text: str
    encoding: str = ""
    """Its name, if it is not Unicode. The file itself does not say, so the user must be told."""


def decode(data: bytes, name: str = "The input", encoding: str | None = None) -> Decoded:
    """`encoding` is for a file that is not Unicode, so that one choice can serve several files."""
    if (kind := kind_of(data)) != "text":
        raise PuzzleError(tr(_NOT_TEXT[kind], name=name))
    check_bytes(len(data), name)
    if is_office(data):
        from .office import shown_text

        return Decoded(shown_text(data, name))
    for start, refusal in _UNREAD.items():
        if data.startswith(start):
            raise PuzzleError(tr(refusal, name=name))
    if is_plain(data) and not encoding:  # the library takes longer to import than a solve
        return Decoded(data.decode())
    from bs4.dammit import UnicodeDammit

    other = encoding or GUESS
    tried = [other] if data.isascii() else ["utf-8", other]  # UTF-16 can pass for ASCII
    # Latin-1 fits any bytes, which keeps the library from guessing when the others do not.
    result = UnicodeDammit(data, user_encodings=[*tried, "latin-1"])
    text, used = result.unicode_markup or "", result.original_encoding or ""
    is_unicode = used in ("utf-8", result.detector.sniffed_encoding)
    if "\0" not in text and (is_unicode or used == result.find_codec(other)):
        return Decoded(text, "" if is_unicode else other)
    if encoding:
        raise EncodingNeededError(
            tr("{name} cannot be read as {encoding}.", name=name, encoding=encoding)
        )
    raise EncodingNeededError(
        tr("{name} is not text in UTF-8 or {encoding}.", name=name, encoding=GUESS)
    )


def recoded(text: str, old: str, new: str) -> str:
    """Text that was read in the wrong encoding, in the right one. What was typed into it stays."""
    typed = "".join(char for char in set(text) if not char.encode(old, "ignore"))
    parts = re.split(f"([{re.escape(typed)}]+)", text) if typed else [text]
    try:
        parts[::2] = [part.encode(old).decode(new) for part in parts[::2]]
    except UnicodeError:
        raise PuzzleError(tr("This text cannot be read as {encoding}.", encoding=new)) from None
    return "".join(parts)


def is_shown(path: Sequence[str]) -> bool:
    """Whether a file of a folder is one that its owner sees, by the parts of its path there."""
    return not any(re.match(r"\.|~\$|(?i:thumbs\.db|desktop\.ini)$", part) for part in path)


def as_counted(name: str) -> list[str]:
    """A key that puts "week 2" before "week 10"."""
    return [
        part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", name.lower())
    ]


def is_office(data: bytes) -> bool:
    return data.startswith(_ZIP) and (b"[Content_Types]" in data or b"oasis.opendocument" in data)


def is_plain(data: bytes) -> bool:
    """Whether it is ASCII text."""
    return data.isascii() and 0 not in data
