"""Everything that decides an answer, and that same thing as the fragment of an address."""

import json
import zlib
from base64 import b64decode, urlsafe_b64encode
from typing import Any, NamedTuple, get_args

from ..limits import MAX_BYTES, PuzzleError
from . import Choices, Role
from .grid import Direction, Match

VERSION = "v1"
MAX_FRAGMENT = 64_000
MAX_TEXT = 500_000
"""More characters than this are not worth compressing to see if they fit."""


class Document(NamedTuple):
    puzzle: str = ""
    words: str = ""
    dictionary: str = ""
    """The text of the user's own dictionary, if any."""
    dictionary_name: str = ""
    choices: Choices = Choices()
    off: frozenset[tuple[int, Match]] = frozenset()
    """Occurrences that were switched off, each with the index of its grid."""

    def to_json(self) -> dict[str, Any]:
        """The fields as links and drafts store them (docs/storage.md)."""
        return {
            "puzzle": self.puzzle,
            "words": self.words,
            "dictionary": self.dictionary,
            "dictionaryName": self.dictionary_name,
            "width": self.choices.width,
            "roles": sorted(self.choices.roles.items()),
            "off": sorted([grid, *match] for grid, match in self.off),
        }

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Document":
        """Raises ValueError, TypeError or AttributeError for anything but those fields."""
        texts = [fields.get(key, "") for key in ("puzzle", "words", "dictionary", "dictionaryName")]
        width, roles, off = (
            fields.get("width"),
            dict(fields.get("roles", ())),
            fields.get("off", ()),
        )
        numbers = [*roles, *(n for entry in off for n in entry), 0 if width is None else width - 1]
        if not (
            all(isinstance(text, str) for text in texts)
            and all(type(number) is int and number >= 0 for number in numbers)
            and all(role in get_args(Role) for role in roles.values())
        ):
            raise ValueError("These are not the fields of a document.")
        matches = ((grid, Match(row, col, Direction(way), n)) for grid, row, col, way, n in off)
        puzzle, words, dictionary, name = texts
        return cls(puzzle, words, dictionary, name, Choices(width, roles), frozenset(matches))


def to_fragment(document: Document) -> str | None:
    """What goes after the # of a link, or None if the document is too large for one."""
    if len(document.puzzle) + len(document.words) + len(document.dictionary) > MAX_TEXT:
        return None
    fields = {key: value for key, value in document.to_json().items() if value}
    packed = zlib.compress(json.dumps(fields, separators=(",", ":")).encode())
    fragment = f"{VERSION}.{urlsafe_b64encode(packed).decode().rstrip('=')}"
    return fragment if len(fragment) <= MAX_FRAGMENT else None


def from_fragment(fragment: str) -> Document:
    version, _, payload = fragment.partition(".")
    if version != VERSION and version[:1] == "v" and version[1:].isdecimal() and payload:
        raise PuzzleError("This link is from a newer version of the page: reload and try again.")
    try:
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(b64decode(payload + "==", altchars=b"-_"), MAX_BYTES + 1)
        if len(data) <= MAX_BYTES:
            if version != VERSION or not unpacker.eof:
                raise ValueError("The link is cut short.")
            return Document.from_json(json.loads(data))
    except (ValueError, TypeError, AttributeError, RecursionError, zlib.error):
        message = "This link is damaged, perhaps cut short when it was copied: ask for it again."
        raise PuzzleError(message) from None
    raise PuzzleError(f"This link unpacks to more than the limit of {MAX_BYTES // 10**6} MB.")
