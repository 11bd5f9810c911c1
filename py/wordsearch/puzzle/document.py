"""Everything that decides an answer, and its one schema (docs/storage.md)."""

from typing import Any, NamedTuple, get_args

from . import Choices, Role
from .grid import Direction, Match, Paths
from .scan import Scan

_TEXTS = {
    "puzzle": "puzzle",
    "words": "words",
    "dictionary": "dictionary",
    "dictionaryName": "dictionary_name",
    "language": "language",
}


class Document(NamedTuple):
    puzzle: str = ""
    words: str = ""
    """A list that is kept apart from the text, and used instead of any in it."""
    dictionary: str = ""
    """The text of the user's own dictionary, if any."""
    dictionary_name: str = ""
    language: str = ""
    """The code of a built-in dictionary other than English."""
    paths: Paths = "straight"
    choices: Choices = Choices()
    off: frozenset[tuple[int, Match]] = frozenset()
    """Occurrences that were switched off, each with the index of its grid."""
    source: bytes = b""
    """The picture or PDF that the text was read from."""
    scans: tuple[Scan, ...] = ()
    """For each grid, where it is in `source`."""

    def shares_words(self, other: "Document") -> bool:
        """Whether both have the same dictionary."""
        return (self.dictionary, self.language) == (other.dictionary, other.language)

    def to_json(self) -> dict[str, Any]:
        """The fields that differ from their defaults. `source` is stored beside them."""
        fields = {key: getattr(self, name) for key, name in _TEXTS.items()} | {
            "paths": self.paths != "straight" and self.paths,
            "width": self.choices.width,
            "roles": sorted(self.choices.roles.items()),
            "off": sorted([grid, *match] for grid, match in self.off),
            "scans": [scan.to_json() for scan in self.scans],
        }
        return {key: value for key, value in fields.items() if value}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Document":
        """Raises ValueError, TypeError or AttributeError for anything but those fields."""
        texts = {name: fields.get(key, "") for key, name in _TEXTS.items()}
        width, paths = fields.get("width"), fields.get("paths", "straight")
        roles, off = dict(fields.get("roles", ())), fields.get("off", ())
        numbers = [*roles, *(n for entry in off for n in entry), 0 if width is None else width - 1]
        if not (
            all(isinstance(text, str) for text in texts.values())
            and all(type(number) is int and number >= 0 for number in numbers)
            and all(role in get_args(Role) for role in roles.values())
            and paths in get_args(Paths)
        ):
            raise ValueError("These are not the fields of a document.")
        return cls(
            **texts,
            paths=paths,
            choices=Choices(width, roles),
            off=frozenset((n, Match(row, col, Direction(way), k)) for n, row, col, way, k in off),
            scans=tuple(map(Scan.from_json, fields.get("scans", ()))),
        )
