"""The font that keys carry with them. make.py writes it; site/NOTICES.txt has its licence."""

import json
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unicodedata import category

from ...limits import PuzzleError
from ...sources.typed import clean
from ...translation import tr

EM = 1000
CAPITAL = 0.73  # of the size of the font
_FOLDER = Path("packages") if sys.platform == "emscripten" else Path(__file__).parent
"""The page fetches the font with its "drawing" package."""


class Glyph(NamedTuple):
    number: int
    width: int


def program() -> bytes:
    return (_FOLDER / "letters.ttf").read_bytes()


@cache
def glyphs() -> dict[str, Glyph]:
    table = json.loads((_FOLDER / "letters.json").read_bytes())
    return {char: Glyph(*fields) for char, fields in table.items()}


def glyph(char: str) -> Glyph:
    if char not in glyphs():
        raise PuzzleError(
            tr(
                "“{letter}” cannot be drawn in a PDF or a PNG: only Latin, Greek and Cyrillic can. "
                "Draw an .svg instead.",
                letter=char,
            )
        )
    return glyphs()[char]


def width(text: str) -> float:
    """At a size of 1. A letter that only an SVG can have is taken to be square."""
    known = glyphs()
    return sum(known[char].width if char in known else EM for char in text) / EM


def unadorned(text: str) -> str:
    """Without the emoji and other ornaments that the font lacks."""
    kept = (char for char in text if char in glyphs() or category(char)[0] != "S")
    return " ".join(clean("".join(kept)).split())
