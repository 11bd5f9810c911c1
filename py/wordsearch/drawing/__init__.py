"""Answer keys as files.

key --plan--> what to show --placed, clean--> a scene --svg, pdf--> a file
"""

import sys
from typing import Literal, NamedTuple

from ..answer.solution import Solution
from ..puzzle.item import Item

if sys.platform == "emscripten":  # the page gets the rest of this package with its PDF reader
    __path__.append("pdf/wordsearch/drawing")

Kind = Literal["svg", "png", "pdf"]


class Key(NamedTuple):
    item: Item
    solution: Solution
    source: bytes
    """The picture or PDF that it was read from, or nothing."""
