"""The nouns: a grid, a puzzle, and the document that a user keeps."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from .grid import Grid

Role = Literal["grid", "words", "ignored"]


class Puzzle(NamedTuple):
    grid: Grid
    words: tuple[str, ...] = ()
    """The words to find, as typed. With none, every dictionary word is found."""


class Choices(NamedTuple):
    """How the user has overruled the reader."""

    width: int | None = None
    roles: Mapping[int, Role] = MappingProxyType({})
