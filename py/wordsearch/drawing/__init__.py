"""Answer keys as files: SVG, PNG and PDF."""

from typing import NamedTuple

from ..answer.solution import Solution
from ..puzzle.item import Item


class Key(NamedTuple):
    item: Item
    solution: Solution
    source: bytes
    """The picture or PDF that it was read from, or nothing."""
