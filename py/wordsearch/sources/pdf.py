"""The pages of a PDF: the characters that they claim to show, and their look."""

import ctypes
from cmath import phase
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from math import atan2, ceil, pi, sqrt
from typing import NamedTuple
from unicodedata import normalize

import pypdfium2 as pdfium
from pypdfium2 import raw

from ..limits import PuzzleError, check_pages
from ..steps import Steps, paced
from ..translation import number as numeral
from ..translation import tr
from .glyph import Glyph, Nearby
from .typed import clean

MOST_CHARACTERS = 200_000
_CAPITAL = 0.7  # of the size of the font
_STEEPEST = 0.45  # radians; steeper text is a watermark
_SHADOW = 0.22  # capitals; two glyphs this close are printed one over the other
_LARGE = 0.1  # the share of a page that a bitmap takes, if it may be a grid or hide one
_FOR_INK, _PAPER = 0.5e6, 240  # pixels in which to look for ink, and the darkest white
_LONGEST = 8000  # pixels
_PAUSE = raw.IFSDK_PAUSE(1, dict(raw.IFSDK_PAUSE._fields_)["NeedToPauseNow"](lambda _: True))
"""Has PDFium stop drawing at every chance."""


class Pdf:
    def __init__(self, data: bytes) -> None:
        try:
            self._document = pdfium.PdfDocument(data)
            self._document.init_forms()
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise PuzzleError(
                    tr("This PDF is locked. Open it with its password, and print it to a new PDF.")
                ) from None
            raise PuzzleError(
                tr("This PDF is damaged, perhaps cut short: download it again.")
            ) from None
        self.count = len(self._document)
        check_pages(self.count)

    def close(self) -> None:
        self._document.close()

    def page(self, number: int) -> "Page":
        try:
            page = self._document[number]
            # This makes form fields and annotations part of the page, in our copy.
            if raw.FPDFPage_Flatten(page.raw, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
                page.close()
                page = self._document[number]
            return Page(page)
        except pdfium.PdfiumError:
            # Translators: a page of a PDF.
            raise PuzzleError(tr("It is damaged.")) from None


class Claim(NamedTuple):
    glyphs: list[Glyph]
    is_plain: bool
    """Whether nothing suggests that other letters are drawn in their places."""


class Page:
    """A page, turned so that most of its text is upright. Places are in points."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page, self._text = page, page.get_textpage()
        if (count := self._text.count_chars()) > MOST_CHARACTERS:
            most = numeral(MOST_CHARACTERS)
            # Translators: a page of a PDF.
            raise PuzzleError(tr("It is too full: the limit is {most} characters.", most=most))
        # The spaces that PDFium makes up would lend their matrix to the next letter.
        self._chars = [n for n in range(count) if not raw.FPDFText_IsGenerated(self._text.raw, n)]
        some = self._chars[:: len(self._chars) // 50 + 1]
        turns = Counter(round(atan2(m.b, m.a) * 2 / pi) % 4 for m in map(self._matrix, some))
        if count > 100 and turns:
            page.set_rotation(90 * turns.most_common(1)[0][0])
        (self.width, self.height), self.box = page.get_size(), page.get_bbox()
        self.turns: int = page.get_rotation() // 90
        if not min(self.width, self.height) >= 1:
            # Translators: a page of a PDF.
            raise PuzzleError(tr("It is cropped to nothing."))

    def _matrix(self, at: int) -> pdfium.PdfMatrix:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._text.raw, at, matrix)
        return pdfium.PdfMatrix.from_raw(matrix)

    def _origin(self, at: int) -> tuple[int, complex] | None:
        """A character's object and origin, which those of a ligature share, if it is printed."""
        part = raw.FPDFText_GetTextObject(self._text.raw, at)
        # The text behind a scan is another program's guess.
        if not part or raw.FPDFTextObj_GetTextRenderMode(part) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            return None
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self._text.raw, at, x, y)
        return ctypes.addressof(part.contents), complex(x.value, -y.value)

    def has_art(self) -> bool:
        """Whether it has a bitmap or outlines, which could be a grid."""
        kinds = Counter(part.type for part in self._page.get_objects())
        return bool(kinds[raw.FPDF_PAGEOBJ_IMAGE] or kinds[raw.FPDF_PAGEOBJ_PATH] > 2)

    def has_bitmap(self, over_text: bool = False) -> bool:
        """Whether it has a large one, or one that is drawn after some of its text."""
        counts = not over_text
        for part in self._page.get_objects():
            counts |= part.type == raw.FPDF_PAGEOBJ_TEXT
            if counts and part.type == raw.FPDF_PAGEOBJ_IMAGE:
                left, bottom, right, top = part.get_bounds()
                if (right - left) * (top - bottom) > _LARGE * self.width * self.height:
                    return True
        return False

    def claim(self) -> Steps[Claim]:
        """The glyphs that have ink where they stand."""
        glyphs, is_named = [], True
        for origin, group in groupby(self._chars, self._origin):
            run = list(group)
            if raw.FPDFText_HasUnicodeMapError(self._text.raw, run[0]):
                is_named = False
            if origin:
                glyphs += self._glyphs(run, origin[1])
            yield 0
        if glyphs:
            rgba, width, _ = yield from self.rendered(_FOR_INK)
            scale = width / self.width
            glyphs = yield from paced(one for one in glyphs if _is_inked(one, rgba, width, scale))
        nearby, kept, is_plain = Nearby(glyphs), dict[Glyph, None](), is_named
        for glyph in glyphs:  # one is printed twice to make it bold, or to give it a shadow
            near = [one for one in nearby.within(glyph.at, _SHADOW * glyph.height) if one in kept]
            if not any(one.options == glyph.options for one in near):
                kept[glyph] = None
                is_plain &= not any(
                    (one.text + glyph.text).isupper()
                    for one in near
                    if one.text.isalpha() and glyph.text.isalpha()
                )
            yield 0
        return Claim(list(kept), is_plain and not self.has_bitmap(over_text=True))

    def _glyphs(self, run: Sequence[int], origin: complex) -> list[Glyph]:
        units = "".join(chr(min(raw.FPDFText_GetUnicode(self._text.raw, n), 0x10FFFF)) for n in run)
        text = units.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        if not (chars := normalize("NFC", clean(text.replace("\2", "-"))).strip()):
            return []
        boxes = [self._text.get_charbox(n, loose=True) for n in run]
        lefts, bottoms, rights, tops = zip(*boxes, strict=True)
        low, high = complex(min(lefts), -min(bottoms)), complex(max(rights), -max(tops))
        m = self._matrix(run[0])
        if run[1:] and (own := self._text.get_textobj(run[0]).get_matrix()).e == origin.real != m.e:
            # PDFium places a ligature that has its letters in a tag as if it were in no form.
            origin, scale = (
                complex(m.e, -m.f),
                abs(complex(m.a, m.b)) / (abs(complex(own.a, own.b)) or 1),
            )
            low, high = origin, origin + (high - low).real * scale
        turn, (left, bottom, right, top) = 1j**self.turns, self.box
        middle, shift = (
            complex(left + right, -top - bottom) / 2,
            complex(self.width, self.height) / 2,
        )
        slope = phase(complex(m.a, -m.b) * turn)
        height = (
            abs(complex(m.c, m.d)) * raw.FPDFText_GetFontSize(self._text.raw, run[0]) * _CAPITAL
        )
        centre, base = (((at - middle) * turn + shift) for at in ((low + high) / 2, origin))
        place = complex(centre.real, base.imag - height / 2)
        share = abs(((high - low) * turn).real) / len(chars)
        is_on_page = 0 < place.real < self.width and 0 < place.imag < self.height
        if not (0.5 < height < self.height and abs(slope) < _STEEPEST and is_on_page):
            return []
        return [
            Glyph(
                place + (n + 0.5 - len(chars) / 2) * share, height, share, slope, 1, {char: 1}, True
            )
            for n, char in enumerate(chars)
        ]

    def rendered(self, pixels: float) -> Steps[tuple[bytes, int, int]]:
        """RGBA, with its width and height."""
        scale = min(
            sqrt(pixels / (self.width * self.height)), _LONGEST / max(self.width, self.height)
        )
        width, height = ceil(self.width * scale), ceil(self.height * scale)
        bitmap = pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRA)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        page, flags = self._page.raw, raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER
        status = raw.FPDF_RenderPageBitmap_Start(
            bitmap.raw, page, 0, 0, width, height, 0, flags, _PAUSE
        )
        try:
            while status == raw.FPDF_RENDER_TOBECONTINUED:
                yield 0
                status = raw.FPDF_RenderPage_Continue(page, _PAUSE)
            return bytes(bitmap.buffer), width, height
        finally:
            raw.FPDF_RenderPage_Close(page)
            bitmap.close()


def _is_inked(glyph: Glyph, rgba: bytes, width: int, scale: float) -> bool:
    """Whether any line through a letter is more than white paper."""
    at, tall, wide = glyph.at * scale, glyph.height * scale, max(glyph.advance * scale, 4)
    left, right = max(int(at.real - wide / 2), 0), min(int(at.real + wide / 2) + 1, width)
    rows = (4 * width * int(at.imag + tall * part) for part in (0.25, 0, -0.25))
    lines = (rgba[row + 4 * left : row + 4 * right] for row in rows)
    return not glyph.text.isalnum() or any(min(line, default=255) < _PAPER for line in lines)
