"""All that the page knows. A value of `State` never changes: `update` makes the next one."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ..language.dictionary import Dictionary
from ..limits import PuzzleError
from ..puzzle.document import Document
from ..puzzle.grid import Cell
from ..puzzle.scan import Scan
from ..reading.result import Reading
from ..rendering.drawing import Window
from ..sources.files import kind_of
from .answer import Advice, Answer

PAGE = 100
"""How many words the list grows by."""
LARGE = 300_000
"""Characters that would make a text area slow."""
FIRST_LETTER, WHOLE = 1, 2
"""How much of a word a pin shows."""


class Version(NamedTuple):
    """The document at one moment, as undo keeps it."""

    document: Document = Document()
    puzzle: int = 0
    """Changes when another puzzle takes the document's place. Each has a draft of its own."""
    change: str = ""
    """What made this version, or nothing if it is as a link or an example gave it."""


class Solved(NamedTuple):
    """What was worked out from a document."""

    version: Version
    reading: Reading
    outputs: tuple[str, ...]
    """The text output of each grid so far."""
    answer: Answer
    advice: Advice = Advice()


class Filter(NamedTuple):
    text: str = ""
    shortest: int = 0
    direction: int | None = None
    inner: bool = False
    """Whether to show words that lie only inside longer ones."""


class Look(NamedTuple):
    """How the user is looking at the answer."""

    grid: int = 0
    others: bool = False
    filter: Filter = Filter()
    limit: int = PAGE
    cell: Cell | None = None
    window: Window = Window(range(30), range(36))
    zoom: int = 0
    clean: bool = False
    """Whether the clean grid is shown instead of the picture."""
    pins: Mapping[tuple[int, str], int] = {}
    """The chosen words of each grid, the latest last."""
    typed_list: str | None = None
    """The word list as it stands in its editor, while that is open."""
    corners: Sequence[complex] = ()
    """Those that the user has marked on the picture so far."""


class Draft(NamedTuple):
    key: str
    title: str
    when: str
    deleted: bool = False


class Tools(NamedTuple):
    look_up: str = ""
    printed: str = ""
    faults: Sequence[str] | None = None
    """What is wrong with `printed`, once it has been checked."""
    complaint: str = ""
    """What was wrong with a dictionary file."""
    key_page: bool = False
    """Whether a printed puzzle sheet is followed by its key."""
    lines: bool = False
    """Whether "Read as" is open."""


class Opened(NamedTuple):
    """The text file that the document came from, which can be read again in another encoding."""

    name: str
    data: bytes
    encoding: str


class Passing(NamedTuple):
    """What changes many times a second, and redraws little."""

    progress: float = 0
    doing: str = ""
    preview: str = ""
    remark: str = ""


class State(NamedTuple):
    now: Version = Version()
    past: tuple[Version, ...] = ()
    future: tuple[Version, ...] = ()
    run: int = 0
    """Changes whenever work in hand is out of date."""
    phase: Literal["ready", "opening", "solving", "solved"] = "ready"
    solved: Solved | None = None
    """It may be of an earlier version, and stays in view until the next is ready."""
    error: PuzzleError | None = None
    """What is wrong with the document."""
    refusal: str = ""
    """What was wrong with a file or a link, which left the document as it was."""
    look: Look = Look()
    hints: bool = False
    found_only: bool = False
    asked: bool = False
    """Whether the user has asked for this version to be solved."""
    unheld: bool = False
    """Whether a large text is in the box all the same."""
    mine: tuple[str, str] = ("", "")
    """The text and name of the dictionary that the user loaded, which new puzzles get."""
    dictionary: Dictionary | None = None
    """The document's, once something has needed it."""
    has_words: bool = False
    """Whether the English words have arrived, which the first answer does not wait for."""
    opened: Opened | None = None
    image: str = ""
    """An address for the picture of the grid in view."""
    unread: bytes = b""
    """The picture that the refusal is about."""
    unfinished: bool = False
    """Whether more of a PDF is being read."""
    restored: Version | None = None
    """The version that came from a draft or a link, and so needs no saving."""
    linked: Version | None = None
    """The same if it came from a link, which stays in the address."""
    drafts: Sequence[Draft] = ()
    saving: bool = True
    tools: Tools = Tools()
    passing: Passing = Passing()

    @property
    def document(self) -> Document:
        return self.now.document

    @property
    def answer(self) -> Answer | None:
        return self.solved.answer if self.solved else None

    @property
    def is_current(self) -> bool:
        """Whether the answer in view is that of the document."""
        return bool(self.solved and self.solved.version.document == self.document)

    @property
    def is_held(self) -> bool:
        return len(self.document.puzzle) > LARGE and not self.unheld

    @property
    def picture(self) -> bytes:
        """The one that can be turned or have its corners marked."""
        source = self.unread or self.document.source
        return source if kind_of(source) == "picture" else b""

    @property
    def scan(self) -> Scan | None:
        """Where the grid in view is in its picture."""
        if not self.solved:
            return None
        scans, answer = self.solved.version.document.scans, self.solved.answer
        return next((s for s in scans[answer.number :][:1] if s.fits(answer.grid)), None)
