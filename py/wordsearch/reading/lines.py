"""From bytes to clean lines: nothing invisible, nothing that a terminal would obey."""

import re
import unicodedata
from collections.abc import Sequence

from ..limits import MAX_LINES, PuzzleError, check_bytes
from ..steps import Steps

_COLOUR_CODES = re.compile(r"\x1b\[[\d;]*m")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


def decode(data: bytes, name: str = "The input") -> str:
    check_bytes(len(data), name)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise _not_text(name) from None


def _not_text(name: str) -> PuzzleError:
    return PuzzleError(f"{name} is not UTF-8 text: save it as UTF-8, or copy and paste the text.")


def clean(line: str) -> str:
    if not line.replace("\t", " ").isprintable():
        line = _COLOUR_CODES.sub("", line)
        odd = {char for char in set(line) if not char.isprintable() and char != "\t"}
        line = line.translate({ord(c): " " if unicodedata.category(c) == "Zs" else "" for c in odd})
    return line if line.isascii() else unicodedata.normalize("NFC", line.translate(_LIGATURES))


def clean_lines(text: str, name: str = "The input") -> Steps[list[str]]:
    check_bytes(len(text), name)
    if not text.isascii():
        check_bytes(len(text.encode(errors="replace")), name)
    if "\0" in text:
        raise _not_text(name)
    lines: list[str] = []
    ends = max(text.count("\n"), text.count("\r"))
    yield 0
    if ends > MAX_LINES or len(lines := text.splitlines()) > MAX_LINES:
        raise PuzzleError(f"{name} is too long: the limit is {MAX_LINES:,} lines.")
    for first in range(0, len(lines), 1000):
        lines[first : first + 1000] = map(clean, lines[first : first + 1000])
        yield first / len(lines)
    return lines


def has_letters(line: str) -> bool:
    return any(map(str.isalnum, line))


def line_at(lines: Sequence[str], number: int) -> str:
    """The line, or a blank one beyond either end."""
    return lines[number] if 0 <= number < len(lines) else ""
