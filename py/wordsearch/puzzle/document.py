"""Everything that decides an answer: a source, and what the user has done to its puzzles."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..translation import trn
from . import Choices
from .game import Game
from .grid import ANY_DIRECTION, Directions, Paths
from .item import Item, Unread


class Lexicon(NamedTuple):
    """Which dictionary is used: a built-in one, or the user's own."""

    language: str = ""
    """The code of a built-in one other than English."""
    text: str = ""
    name: str = ""
    encoding: str = ""


class Source(NamedTuple):
    """A file that a document was read from, or is going to be."""

    data: bytes = b""
    """That of a text is let go once it is read."""
    pages_read: int = 0
    pages: int = 0
    unread: tuple[Unread, ...] = ()
    name: str = ""
    """No other source of its document has the same."""
    encoding: str = ""
    """That of a text, if it was guessed."""

    @property
    def is_whole(self) -> bool:
        return self.pages_read >= self.pages

    @property
    def progress(self) -> str:
        # Translators: it fills {progress}, as in "Only {progress} had been read."
        return trn(
            "{read} of the {n} page", "{read} of the {n} pages", self.pages, read=self.pages_read
        )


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
    directions: Directions = ANY_DIRECTION
    sources: tuple[Source, ...] = ()
    items: tuple[Item, ...] = ()
    """Those that have more than the text says. One whose grid has left the text waits here."""
    is_printed: bool = False
    """Whether the text only shows `items`, and so is not read."""
    shortest: int = 0
    cover: bool = False

    @property
    def game(self) -> Game:
        return Game(self.paths, self.shortest, self.cover)

    def with_game(self, game: Game) -> "Document":
        return self._replace(paths=game.paths, shortest=game.shortest, cover=game.cover)

    @property
    def is_whole(self) -> bool:
        """Whether all of its files have been read."""
        return all(source.is_whole for source in self.sources)

    @property
    def can_read_on(self) -> bool:
        return any(source.data and not source.is_whole for source in self.sources)

    @property
    def unread(self) -> list[Unread]:
        return [one for source in self.sources for one in source.unread]

    @property
    def progress(self) -> str:
        """How much of it has been read: `5 of the 8 pages`."""
        if not self.sources[1:]:
            return "".join(one.progress for one in self.sources)
        count = len(self.sources)
        if whole := sum(one.is_whole for one in self.sources):
            # Translators: it fills {progress}, as in "Only {progress} had been read."
            return trn("{read} of the {n} file", "{read} of the {n} files", count, read=whole)
        # Translators: it fills {progress}, as in "Only {progress} had been read."
        return trn("some pages of the {n} file", "some pages of the {n} files", count)

    def source_of(self, item: Item) -> Source:
        return next((one for one in self.sources if one.name == item.file), Source())

    def with_sources(self, changed: Iterable[Source]) -> "Document":
        sources = {source.name: source for source in (*self.sources, *changed)}
        return self._replace(sources=tuple(sources.values()))

    def with_rules_of(self, other: "Document") -> "Document":
        document = self._replace(lexicon=other.lexicon, directions=other.directions)
        return document.with_game(other.game)

    def item(self, number: int) -> Item | None:
        return next((item for item in self.items if item.id == number), None)

    def with_item(self, changed: Item) -> "Document":
        items = {item.id: item for item in self.items} | {changed.id: changed}
        kept = (item for item in items.values() if item.scan or item.file or item.is_corrected)
        return self._replace(items=tuple(kept))
