"""Glyphs from the openly licensed fonts that Fontsource publishes on npm.

fonts.txt pins the families: those that puzzles use most or their twins, the others, and clip art.
"""

import re
import subprocess
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from fontTools.ttLib import TTFont
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Pixels = NDArray[np.uint8]

_PINNED = Path(__file__).with_name("fonts.txt").read_text()
_USUAL, _OTHERS, _ART = map(str.split, re.sub(r"@\S+", "", _PINNED).split("\n\n"))
_STYLES = {"400-normal": 6, "700-normal": 3, "300-normal": 1, "900-normal": 0.5}
_STYLES |= {"400-italic": 0.5, "700-italic": 0.5}
_SUBSETS = "latin|latin-ext|greek|cyrillic|hebrew|arabic|devanagari|thai|korean|japanese|emoji"


class Glyph(NamedTuple):
    ink: Pixels
    left: int
    top: int
    """Where the ink starts, from the pen's place on the baseline."""
    advance: float


class Face:
    """One weight and slant of a family, which npm splits into a file for each alphabet."""

    def __init__(self, paths: list[Path], weight: float) -> None:
        self.weight = weight
        self.files = {chr(code): path for path in paths for code in TTFont(path).getBestCmap()}
        capital = self.files.get("H")
        self._cap = -_font(capital, 200).getbbox("H", anchor="ls")[1] / 200 if capital else 1
        self._glyphs: dict[tuple[str, int], Glyph] = {}

    def glyph(self, char: str, height: int) -> Glyph:
        """`char`, at the size where a capital is `height` pixels high."""
        if (char, height) not in self._glyphs:
            font = _font(self.files[char], round(height / self._cap))
            left, top, right, bottom = map(int, font.getbbox(char, anchor="ls"))
            image = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
            ImageDraw.Draw(image).text((-left, -top), char, 255, font, anchor="ls")
            box = image.getbbox() or (0, 0, 1, 1)
            ink = np.asarray(image.crop(box))
            advance = font.getlength(char)
            self._glyphs[char, height] = Glyph(ink, left + box[0], top + box[1], advance)
        return self._glyphs[char, height]


@lru_cache(6000)
def _font(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


class Fonts:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "node_modules/@fontsource"
        if not self._folder.exists():
            packages = [f"@fontsource/{name}" for name in _PINNED.split()]
            install = ["npm", "install", "--ignore-scripts", "--prefix", str(folder), *packages]
            subprocess.run(install, check=True)
        self.clip_art = Face(self._paths(_ART[0], "400-normal"), 1)
        faces = [
            Face(paths, weight * (4 if family in _USUAL else 1))
            for family in _USUAL + _OTHERS
            for style, weight in _STYLES.items()
            if (paths := self._paths(family, style))
        ]
        self.having = cache(lambda char: [face for face in faces if char in face.files])

    def _paths(self, family: str, style: str) -> list[Path]:
        wanted = re.compile(rf"{family}-({_SUBSETS})-{style}\.woff")
        files = sorted((self._folder / family / "files").iterdir())
        return [path for path in files if wanted.fullmatch(path.name)]
