"""All that the page knows. A value of `State` never changes: `update` makes the next one."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ..answer.rules import Rules
from ..language.dictionary import Dictionary
from ..limits import PuzzleError
from ..proof.flaws import Flaw
from ..proof.report import Report
from ..puzzle.document import Document, Lexicon, Source
from ..puzzle.draft import Draft
from ..puzzle.grid import Cell
from ..puzzle.item import Item
from ..puzzle.scan import Scan
from ..reading.result import Reading
from ..rendering.flat import Box
from ..rendering.light import Tone
from ..rendering.outlines import Window
from ..sources.files import kind_of
from .answer import Advice, Answer
from .status import Done, Failed, Idle, Opening, Refusal, Solving, Splice, Status, UnreadError

PAGE = 100
"""How many words the list grows by."""
_LARGE = 300_000
"""Characters that would make a text area slow."""
_MANY_LINES = 4000
"""And lines, for Chromium lays them out in quadratic time."""
ORDINARY = 40_000
"""Characters that are read in no time."""
FIRST_LETTER, WHOLE = 1, 2
"""How much of a word a pin shows."""


def is_too_large(text: str) -> bool:
    """For the box."""
    return len(text) > _LARGE or text.count("\n") > _MANY_LINES


class Solved(NamedTuple):
    """What was worked out from a document."""

    document: Document
    reading: Reading
    items: tuple[Item, ...]
    summary: str
    answer: Answer
    is_a_book: bool = False
    outputs: tuple[str, ...] = ()
    """The text output of each grid, once there is one for them all."""
    advice: Advice = Advice()
    is_left: bool = False
    """Whether the user has gone on to another draft."""


class Filter(NamedTuple):
    text: str = ""
    shortest: int = 0
    direction: int | None = None
    inner: bool = False
    """Whether to show words that lie only inside longer ones."""
    rude: bool = False
    absent: bool = False
    """Whether to show the words of a long list that the grid lacks."""
    is_sorted: bool = False
    is_open: bool = False

    @property
    def narrows(self) -> bool:
        return bool(self.text or self.shortest or self.direction is not None)


class Look(NamedTuple):
    """How the user is looking at one grid's answer."""

    grid: int = 0
    others: bool = False
    filter: Filter = Filter()
    limit: int = PAGE
    cell: Cell | None = None
    checks_letters: bool = False
    """Whether the user is going through the doubtful cells."""
    all_notes: bool = False
    window: Window = Window(range(30), range(36))
    zoom: int = 0
    clean: bool = False
    """Whether the clean grid is shown instead of the picture."""
    typed_list: str | None = None
    """The word list as it stands in its editor, while that is open."""
    has_listed: bool = False
    """Whether the list has changed since its editor was opened."""
    route: int = 0
    """Which route is drawn of the word that was chosen last."""
    typed_word: str = ""
    """One that the user knows to be among those that fill the grid."""


class Visit(NamedTuple):
    """What holds until the user goes to another draft."""

    is_untouched: bool = False
    """Whether the text was there before the user came, and they have not typed in it."""
    unheld: bool = False
    """Whether a large text is in the box all the same."""
    lines: bool = False
    """Whether "Read as" is open."""
    paused: bool = False
    """Whether the rest of a book is left unread."""
    checks: bool = False
    """Whether the check of the puzzle in view is open."""


class Proof(NamedTuple):
    report: Report | None = None
    """It may be of an earlier version, and stays in view until the next is ready."""
    document: Document | None = None
    trouble: str = ""
    """Why there is none of that document."""


class Row(NamedTuple):
    """A draft in Earlier puzzles."""

    saved: int
    key: str
    title: str
    when: str
    is_deleted: bool = False


class Shelf(NamedTuple):
    rows: tuple[Row, ...] = ()
    trouble: str = ""
    """Why drafts are not being saved."""


class Errand(NamedTuple):
    """What the user has asked to take from the page, until it is ready."""

    what: Literal["puzzle", "key", "both", "table", "pdf"]
    item: int | None
    """The id of the one puzzle that is wanted, or of one in the PDF. With none, all are."""


class Tools(NamedTuple):
    uses: int = 0
    """How often something was opened that needs the dictionary."""
    look_up: str = ""
    printed: str = ""
    faults: Sequence[str] | None = None
    """What is wrong with `printed`, once it has been checked."""
    complaint: str = ""
    """Why the dictionary is not here."""
    alone: str = ""
    """The key of the draft in which the user wants only the puzzle in view printed or copied."""
    errand: Errand | None = None
    found_only: bool = False


class Passing(NamedTuple):
    """What changes many times a second, and redraws little."""

    progress: float = 0
    doing: str = ""
    preview: str = ""
    remark: str = ""
    corners: Sequence[complex] = ()
    """Where the handles are on the picture that is being marked."""


class Lifted(NamedTuple):
    """The grid's part of the picture in view, with its contrast lifted."""

    tone: Tone = Tone()
    address: str = ""
    """There is none if the picture is plain as it is."""
    box: Box = Box(0j, 0j)


class State(NamedTuple):
    tab: str = ""
    """Begins the key of each draft that this tab makes, and no other tab's."""
    made: int = 0
    """How many keys it has made."""
    draft: Draft = Draft()
    others: Mapping[str, Draft] = {}
    """The drafts that the user has left, as they left them."""
    back: tuple[str, ...] = ()
    """The key of the draft that each Undo leads to. The one in view goes back a version."""
    forward: tuple[str, ...] = ()
    status: Status = Idle()
    solved: Solved | None = None
    """It may be of an earlier version, and stays in view until the next is ready."""
    proof: Proof = Proof()
    refusal: Refusal | None = None
    unused: tuple[str | bytes, ...] = ()
    """The texts and pictures refused since the last change, which may be the next grid's list."""
    look: Look = Look()
    visit: Visit = Visit()
    wants_hints: bool = False
    speech: str = "en"
    """The language that the page speaks."""
    mine: Lexicon = Lexicon()
    """The dictionary that the user loaded, which new puzzles get."""
    dictionary: Dictionary | None = None
    """The document's, once something has needed it."""
    has_words: bool = False
    """Whether the English words have arrived, which the first answer does not wait for."""
    image: str = ""
    """An address for the picture of the grid in view."""
    lifted: Lifted = Lifted()
    refused: tuple[str, int] = "", 0
    """An address for the picture that was refused, and how many quarters it has since turned."""
    shelf: Shelf = Shelf()
    tools: Tools = Tools()
    passing: Passing = Passing()

    @property
    def document(self) -> Document:
        return self.draft.now.document

    @property
    def answer(self) -> Answer | None:
        return self.solved.answer if self.solved else None

    @property
    def error(self) -> PuzzleError | None:
        """What is wrong with the document."""
        return self.status.error if isinstance(self.status, Failed) else None

    @property
    def is_current(self) -> bool:
        """Whether the answer in view is that of the document."""
        return bool(self.solved and self.solved.document is self.document)

    @property
    def outputs(self) -> tuple[str, ...]:
        """The text output, if there is one for all that the document is going to hold."""
        if self.solved and self.is_current and not self.error and not self.reads_on:
            return self.solved.outputs
        return ()

    @property
    def reads_on(self) -> bool:
        """Whether more of a book is being read."""
        if not self.document.can_read_on or self.visit.paused:
            return False
        return isinstance(self.status, Solving | Done | Failed)

    @property
    def total(self) -> int:
        """How many puzzles there are."""
        return len(self.solved.items) if self.solved else 0

    @property
    def is_a_book(self) -> bool:
        """Whether it is several worksheets, which are checked without the asking."""
        return bool(self.solved and self.solved.is_a_book and not self.solved.is_left)

    @property
    def rules(self) -> Rules:
        paths, shortest, cover = self.document.game
        return Rules(
            paths, self.document.directions, self.document.lexicon.language, shortest, cover
        )

    @property
    def is_proofed(self) -> bool:
        return self.proof.document is self.document

    @property
    def flaws(self) -> list[Flaw] | None:
        """Those of the puzzle in view, once it has been checked."""
        report, answer = self.proof.report, self.answer
        if not (report and answer and answer.number < len(report.puzzles)):
            return None
        is_same = report.puzzles[answer.number].item.id == answer.item.id
        return report.flawed.get(answer.number, []) if is_same else None

    @property
    def source(self) -> Source:
        """That of the puzzle in view or, with none, the document's first."""
        if self.solved and not self.solved.is_left:
            return self.document.source_of(self.solved.answer.item)
        return next(iter(self.document.sources), Source())

    @property
    def hints(self) -> bool:
        return self.wants_hints or self.draft.hints

    @property
    def pins(self) -> Mapping[str, int]:
        """How much of each word in view was asked for, the latest last."""
        if pins := self.answer and self.draft.pins.get(self.answer.item.id):
            return pins.hinted if self.hints else pins.chosen
        return {}

    @property
    def text(self) -> str:
        """The document's or, until a paste in the box has been looked at, what that made."""
        arrivals = self.status.arrivals if isinstance(self.status, Opening) else ()
        splices = (one for one in reversed(arrivals) if isinstance(one, Splice))
        return next(map("".join, splices), self.document.text)

    @property
    def is_held(self) -> bool:
        return is_too_large(self.text) and not self.visit.unheld

    @property
    def unread(self) -> bytes:
        """The picture or the PDF that was refused."""
        error = self.refusal and self.refusal.error
        return error.data if isinstance(error, UnreadError) else b""

    @property
    def picture(self) -> bytes:
        """The one that can be turned or have its corners marked."""
        source = self.unread or self.source.data
        return source if kind_of(source) == "picture" else b""

    @property
    def scan(self) -> Scan | None:
        """Where the grid in view is in its picture, and what is still unsure about it."""
        if not (answer := self.answer) or not (scan := answer.item.scan):
            return None
        return scan.sure_of(answer.item.letters) if scan.fits(answer.grid) else None
