"""A drawing, in no format yet. A point is a complex number, and y runs down the page."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from . import font

BLACK, GREY, WHITE = "#000000", "#555555", "#ffffff"

Segment = tuple[complex, ...]
"""The end of a straight line, or the two handles and the end of a curve."""


class Line(NamedTuple):
    start: complex
    segments: Sequence[Segment]
    width: float
    ink: str
    dashes: tuple[float, ...] = ()


class Patch(NamedTuple):
    corner: complex
    size: complex
    ink: str = WHITE


class Text(NamedTuple):
    at: complex
    """The middle of its baseline if it is centred, and otherwise the start."""
    text: str
    size: float
    ink: str = BLACK
    is_centred: bool = True


class Photo(NamedTuple):
    """It fills the rectangle from the origin to `size`."""

    size: complex
    pixels: tuple[int, int]
    kind: Literal["jpeg", "png"]
    data: bytes


class Group(NamedTuple):
    """Its marks are multiplied by `factor`, which scales and turns them, and then moved."""

    marks: Sequence["Mark"]
    factor: complex = 1
    shift: complex = 0


Mark = Line | Patch | Text | Photo | Group


class Scene(NamedTuple):
    size: complex
    marks: Sequence[Mark]

    def within(self, corner: complex, room: complex) -> Group:
        """As large as fits, at the top of the room and in its middle."""
        scale = min(room.real / self.size.real, room.imag / self.size.imag)
        return Group(self.marks, scale, corner + (room.real - self.size.real * scale) / 2)


def fitted(text: str, size: float, room: float) -> float:
    """`size`, or less if the text would be too wide."""
    return min(size, room / (font.width(text) or 1))


def label(middle: complex, text: str, size: float, room: float, ink: str = BLACK) -> Text:
    size = fitted(text, size, room)
    return Text(middle + 0.5j * font.CAPITAL * size, text, size, ink)


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def points(*places: complex) -> str:
    return " ".join(f"{number(at.real)} {number(at.imag)}" for at in places)
