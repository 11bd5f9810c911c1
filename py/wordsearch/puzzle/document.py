"""Everything that decides an answer: a source, and what the user has done to its puzzles."""

from collections.abc import Mapping
from typing import NamedTuple

from . import Choices
from .grid import Paths
from .item import Item


class Lexicon(NamedTuple):
    """Which dictionary is used: a built-in one, or the user's own."""

    language: str = ""
    """The code of a built-in one other than English."""
    text: str = ""
    name: str = ""
    encoding: str = ""


class Source(NamedTuple):
    """The picture or the PDF that a document was read from."""

    data: bytes = b""
    pages_read: int = 0
    pages: int = 0
    unread: tuple[str, ...] = ()
    """What is to be said of each page that could not be read."""

    @property
    def is_whole(self) -> bool:
        return self.pages_read >= self.pages


class Document(NamedTuple):
    text: str = ""
    """What is in the box. No correction rewrites it."""
    encoding: str = ""
    """That of the file that the text came from, if it was not Unicode."""
    words: str = ""
    """A list that is kept apart from the text, and used instead of any in it."""
    choices: Choices = Choices()
    chosen_lines: Mapping[int, str] = {}
    """Each line that has a choice, as it was when that was made."""
    lexicon: Lexicon = Lexicon()
    paths: Paths = "straight"
    source: Source = Source()
    items: tuple[Item, ...] = ()
    """Those that have more than the text says. One whose grid has left the text waits here."""
    is_printed: bool = False
    """Whether the text only shows `items`, and so is not read."""

    def item(self, number: int) -> Item | None:
        return next((item for item in self.items if item.id == number), None)

    def with_item(self, changed: Item) -> "Document":
        items = {item.id: item for item in self.items} | {changed.id: changed}
        kept = (item for item in items.values() if item.scan or item.is_corrected)
        return self._replace(items=tuple(kept))
