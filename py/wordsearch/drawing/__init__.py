"""Answer keys as files.

key --plan--> what to show --placed, clean--> a scene --svg, pdf--> a file
"""

from typing import Literal, NamedTuple

from ..answer.solution import Solution
from ..puzzle.item import Item

Kind = Literal["svg", "png", "pdf"]


class Key(NamedTuple):
    item: Item
    solution: Solution
    source: bytes
    """The picture or PDF that it was read from, or nothing."""
