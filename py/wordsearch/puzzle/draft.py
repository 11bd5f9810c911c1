"""One piece of a user's work: a document, with the versions that Undo and Redo reach."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from .document import Document
from .item import Item

MOST_STEPS = 200


class Version(NamedTuple):
    document: Document = Document()
    change: str = ""
    """What made this version, or nothing if it is as a link or an example gave it."""
    caret: int | None = None
    """Where more of the same change may go on, as part of the same step."""


class Pins(NamedTuple):
    """How much of each word of one puzzle the user has asked to see, the latest last."""

    item: Item
    """With no corrections: only enough to find the puzzle again."""
    chosen: Mapping[str, int] = {}
    hinted: Mapping[str, int] = {}


class Draft(NamedTuple):
    key: str = ""
    now: Version = Version()
    past: tuple[Version, ...] = ()
    future: tuple[Version, ...] = ()
    pins: Mapping[int, Pins] = {}
    hints: bool = False
    """Whether it came by a link that keeps the answer back."""
    is_borrowed: bool = False
    """Whether another tab or release may write under its key, so that a change makes a copy."""

    @property
    def versions(self) -> tuple[Version, ...]:
        return *self.past, self.now, *self.future

    @property
    def is_made(self) -> bool:
        """Whether any of it is the user's. A link or an example is not, until it is used."""
        if not any(version.document.text.strip() for version in self.versions):
            return False
        return bool(self.pins) or any(version.change for version in self.versions)

    def then(self, version: Version) -> "Draft":
        return self._replace(now=version, past=(*self.past, self.now)[-MOST_STEPS:], future=())

    def undone(self) -> "Draft":
        return self._replace(
            now=self.past[-1], past=self.past[:-1], future=(self.now, *self.future)
        )

    def redone(self) -> "Draft":
        return self._replace(
            now=self.future[0], past=(*self.past, self.now), future=self.future[1:]
        )

    def amended(self, change: Callable[[Document], Document]) -> "Draft":
        """With every version changed, so that no Undo takes the change back."""
        versions = tuple(one._replace(document=change(one.document)) for one in self.versions)
        at = len(self.past)
        return self._replace(now=versions[at], past=versions[:at], future=versions[at + 1 :])
