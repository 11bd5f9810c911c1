"""What the page is doing, and the things that it may be asked to open."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Literal, NamedTuple

from ..limits import PuzzleError


class Paste(NamedTuple):
    """Text that was pasted outside the box."""

    text: str


class Splice(NamedTuple):
    """Text that was pasted in the box, with what stayed on each side of it."""

    before: str
    text: str
    after: str


class File(NamedTuple):
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]
    use: Literal["any", "list", "dictionary"] = "any"
    encoding: str | None = None
    tries: int = 0
    """How many tabs have ended while they read it."""


class Files(NamedTuple):
    """Several that came at once, which are one book."""

    files: Sequence[File]


class Again(NamedTuple):
    """A picture to read once more, turned or within some corners."""

    picture: bytes
    key: str
    """The draft whose picture it is, or nothing if it was refused."""
    file: str = ""
    turns: int = 0
    corners: Sequence[complex] = ()


class Recode(NamedTuple):
    """The document's text in another encoding."""

    encoding: str


class Address(NamedTuple):
    """What the browser has gone to: a link, a draft that was shown there, both or neither."""

    fragment: str
    key: str
    is_first: bool = False


class Earlier(NamedTuple):
    key: str


Arrival = Paste | Splice | File | Files | Again | Recode | Address | Earlier


class Idle(NamedTuple):
    """There is nothing to solve yet, or the user has stopped the work."""


class Solving(NamedTuple):
    asked: bool = False
    """Whether the user chose Solve."""


class Done(NamedTuple):
    pass


class Failed(NamedTuple):
    error: PuzzleError


class Opening(NamedTuple):
    arrivals: tuple[Arrival, ...]
    """They are opened in turn, so a list can follow a photo that is still being read."""
    after: Idle | Solving | Done | Failed
    """What the document goes back to."""

    def leaving(self, arrivals: tuple[Arrival, ...]) -> "Status":
        """The status once only these are left to open."""
        return self._replace(arrivals=arrivals) if arrivals else self.after


Status = Idle | Opening | Solving | Done | Failed


class UnusedError(PuzzleError):
    """The text is no puzzle, and is not plainly a list for the one in view."""

    def __init__(self, message: str, text: str, words: tuple[str, ...], encoding: str) -> None:
        super().__init__(message)
        self.text, self.words, self.encoding = text, words, encoding


class UnreadError(PuzzleError):
    """No puzzle was read in the picture or the PDF."""

    def __init__(self, message: str, data: bytes, has_grid: bool = False) -> None:
        super().__init__(message)
        self.data, self.has_grid = data, has_grid


class Refusal(NamedTuple):
    """Something was not done, which left the document as it was."""

    error: PuzzleError
    arrival: Arrival | None = None

    @property
    def is_of_a_dictionary(self) -> bool:
        return isinstance(self.arrival, File) and self.arrival.use == "dictionary"
