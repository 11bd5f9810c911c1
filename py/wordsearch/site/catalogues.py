"""The catalogues of the page's languages: read from .po files, and compiled for the site."""

import zlib
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import get_group_symbol

from ..translation import SEPARATOR
from . import Files

FOLDER = "py/wordsearch/language/catalogues"
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class Catalogue(Catalog):
    """One with Babel's plural rule, and with no dates to make a file or a release differ."""

    def __init__(self, language: str, messages: Iterable[Message] = ()) -> None:
        super().__init__(language, fuzzy=False)
        for message in messages:
            if message.id:
                self[message.id] = message

    @property  # type: ignore[misc]
    def mime_headers(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in super().mime_headers if name in _HEADERS]


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, path.stem, abort_invalid=True)


def compiled(language: str, messages: Iterable[Message]) -> bytes:
    """A .mo file. What is fuzzy or not translated is left out, and so stays English."""
    catalogue, (context, comma) = Catalogue(language, messages), SEPARATOR
    catalogue.add(comma, get_group_symbol(language), context=context)
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def files(root: Path) -> Files:
    """Each is packed here, since hosts compress only the types that they know."""
    return {
        f"{path.stem}.mo.zlib": zlib.compress(compiled(path.stem, read(path)), 9)
        for path in sorted((root / FOLDER).glob("*.po"))
    }
