"""All that the page needs from where it runs. `browser` has the real one."""

from collections.abc import AsyncIterator, Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, Protocol

from ..drawing import Key
from ..puzzle.grid import Grid
from ..puzzle.item import Item
from ..rendering.flat import Box
from ..rendering.light import Tone
from ..rendering.tags import Html
from ..steps import Steps, T
from ..stored.record import Files, Record
from .state import Row

if TYPE_CHECKING:  # text starts sooner without it
    from ..reading.glyphs.book import PageRead

Use = Literal["source", "lifted", "refused"]


class Store(Protocol):
    """Records and files by key, which all tabs share. A failure is a `TransientError`."""

    async def record(self, key: str) -> Record | None: ...

    async def file(self, key: str) -> bytes | None: ...

    async def keys(self) -> Collection[str]: ...

    async def missing(self, keys: Collection[str]) -> Collection[str]: ...

    async def rows(self) -> Sequence[Row]:
        """The drafts, newest first."""

    async def put(self, key: str, record: Record, files: Files) -> None:
        """Store all of them or none."""

    async def remove(self, keys: Collection[str]) -> None: ...

    async def claim(self, key: str) -> bool:
        """Whether this tab has the key to itself, as it then does for as long as it lives."""


class Pictures(Protocol):
    async def load(self) -> None:
        """Get the reader of pictures ready. The others do this themselves if they need it."""

    async def read(
        self, data: bytes, turns: int = 0, corners: Sequence[complex] = ()
    ) -> tuple[Sequence[Item], bytes]:
        """A picture's puzzles, and the copy of it to keep. With none, raises `UnreadError`."""

    def book(
        self, data: bytes, start: int, earlier: Iterable[Item]
    ) -> AsyncIterator["PageRead"]: ...

    async def words(self, data: bytes, grid: Grid) -> tuple[str, ...]:
        """The list in a picture or a PDF."""

    async def page(self, data: bytes, number: int, turns: int) -> bytes:
        """A page of a PDF as a JPEG."""

    async def marked(self, data: bytes, keys: Sequence[Key]) -> bytes:
        """A PDF with the outlines added."""


class Outlet(Protocol):
    """The printer, the clipboard and the user's files."""

    async def hold(self, sheets: Sequence[Html]) -> None:
        """Make them what the browser prints, until they are let go."""

    def let_go(self) -> None: ...

    def print(self) -> None: ...

    def begin_copy(self) -> None:
        """Safari wants this inside the click."""

    async def end_copy(self, text: str, html: str) -> bool:
        """Whether the clipboard has taken them."""

    def save_pdf(self, data: bytes, name: str) -> None: ...


class Platform(Protocol):
    habits: str
    """A short text that outlasts the visit, and that all tabs share."""

    @property
    def store(self) -> Store: ...

    @property
    def outlet(self) -> Outlet: ...

    def pictures(self, report: Callable[[float, str], None], progress: float = 0) -> Pictures:
        """Its reports go on from `progress`."""

    def draw(self, properties: Mapping[str, Mapping[str, object]]) -> None: ...

    def set_address(self, fragment: str, key: str) -> None: ...

    def image(self, jpeg: bytes, use: Use = "source") -> str:
        """An address for a picture, if there is one, which ends that of the last of its use."""

    async def washed(self, box: Box, judge: Callable[[bytes], Tone]) -> tuple[Tone, bytes]:
        """What `judge` says of a glance at a part of the source, and a JPEG if it has washes."""

    def log(self, text: str) -> None: ...

    def now(self) -> int:
        """The time, in milliseconds."""

    async def wait(self, seconds: float) -> None: ...

    async def pause(self, always: bool = True) -> None:
        """Let the browser draw and hear the user: now, or else only if that is due."""

    async def run(self, steps: Steps[T], report: Callable[[float], None] = ...) -> T:
        """The result of `steps`, worked out in slices."""

    async def fetch(self, name: str) -> None:
        """Put one of the site's files where `language.store` finds it."""

    async def package(self, name: str) -> None:
        """Load a package that the first answer does not need."""
