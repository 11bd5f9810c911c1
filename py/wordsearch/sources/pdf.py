"""The pages of a PDF: the characters that they claim to show, and their look."""

import ctypes
from cmath import phase
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from math import atan2, ceil, hypot, pi, sqrt
from struct import Struct
from typing import Any, NamedTuple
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
_WHITE = bytes(range(_PAPER, 256))
_LONGEST = 8000  # pixels
_DEEPEST = 15  # forms within forms
_MATRIX, _BOX = Struct("6f"), Struct("4f")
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
            if (
                raw.FPDFPage_GetAnnotCount(page.raw)
                and raw.FPDFPage_Flatten(page.raw, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS
            ):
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
        text, is_made_up = self._text.raw, raw.FPDFText_IsGenerated
        self._chars = [n for n in range(count) if not is_made_up(text, n)]
        some = map(self._matrix, self._chars[:: len(self._chars) // 50 + 1])
        turns = Counter(round(atan2(b, a) * 2 / pi) % 4 for a, b, *_ in some)
        if count > 100 and turns:
            page.set_rotation(90 * turns.most_common(1)[0][0])
        (self.width, self.height), self.box = page.get_size(), page.get_bbox()
        self.turns: int = page.get_rotation() // 90
        if not min(self.width, self.height) >= 1:
            # Translators: a page of a PDF.
            raise PuzzleError(tr("It is cropped to nothing."))

    def _matrix(self, at: int) -> tuple[float, ...]:
        raw.FPDFText_GetMatrix(self._text.raw, at, matrix := raw.FS_MATRIX())
        return _MATRIX.unpack(matrix)

    def has_art(self) -> bool:
        """Whether it has a bitmap or outlines, which could be a grid."""
        kinds = Counter(kind for kind, _ in _parts(self._page.raw))
        return bool(kinds[raw.FPDF_PAGEOBJ_IMAGE] or kinds[raw.FPDF_PAGEOBJ_PATH] > 2)

    def has_bitmap(self, over_text: bool = False) -> bool:
        """Whether it has a large one, or one that is drawn after some of its text."""
        counts = not over_text
        for kind, part in _parts(self._page.raw):
            counts |= kind == raw.FPDF_PAGEOBJ_TEXT
            if counts and kind == raw.FPDF_PAGEOBJ_IMAGE:
                left, bottom, right, top = pdfium.PdfObject(part, self._page).get_bounds()
                if (right - left) * (top - bottom) > _LARGE * self.width * self.height:
                    return True
        return False

    def claim(self) -> Steps[Claim]:
        """The glyphs that have ink where they stand."""
        glyphs = yield from paced(self._glyphs())
        if glyphs:
            rgba, width, _ = yield from self._drawn(_FOR_INK)
            scale = width / self.width
            glyphs = yield from paced(one for one in glyphs if _is_inked(one, rgba, width, scale))
        nearby, kept, is_plain = Nearby(glyphs), dict[Glyph, None](), self._is_named()
        for glyph in glyphs:  # one is printed twice to make it bold, or to give it a shadow
            near = nearby.within(glyph.at, _SHADOW * glyph.height)
            if len(near) < 2:
                kept[glyph] = None
            elif glyph.text not in (under := [one.text for one in near if one in kept]):
                kept[glyph] = None
                pairs = (text + glyph.text for text in under)
                is_plain &= not any(pair.isalpha() and pair.isupper() for pair in pairs)
            yield 0
        return Claim(list(kept), is_plain and not self.has_bitmap(over_text=True))

    def _is_named(self) -> bool:
        """Whether its fonts say what letter each of their shapes is."""
        return not any(map(raw.FPDFText_HasUnicodeMapError, repeat(self._text.raw), self._chars))

    def _runs(self) -> Iterator[tuple[list[int], complex, bool]]:
        """Each printed character, or those of a ligature, which share an object and an origin.

        With them are that origin, and whether the object is another than the last.
        """
        text, x, y = self._text.raw, ctypes.c_double(), ctypes.c_double()
        to_x, to_y = ctypes.byref(x), ctypes.byref(y)
        run, last, last_origin, is_new, is_printed = list[int](), b"", 0j, True, False
        for at in self._chars:
            part = raw.FPDFText_GetTextObject(text, at)
            raw.FPDFText_GetCharOrigin(text, at, to_x, to_y)
            address, origin = bytes(part), complex(x.value, -y.value)
            if address != last or origin != last_origin:
                if is_printed:
                    yield run, last_origin, is_new
                run, last_origin = [], origin
                if is_new := address != last:  # the text behind a scan is another program's guess
                    mode, last = raw.FPDFTextObj_GetTextRenderMode(part), address
                    is_printed = bool(part) and mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE
            run.append(at)
        if is_printed:
            yield run, last_origin, is_new

    def _glyphs(self) -> Iterator[Glyph]:
        text, box = self._text.raw, raw.FS_RECTF()
        turn, (left, bottom, right, top) = 1j**self.turns, self.box
        middle = complex(left + right, -top - bottom) / 2
        shift = complex(self.width, self.height) / 2 - middle * turn
        for run, origin, is_new in self._runs():
            if is_new:
                a, b, c, d, e, f = self._matrix(run[0])
                slope = phase(complex(a, -b) * turn)
                height = hypot(c, d) * raw.FPDFText_GetFontSize(text, run[0]) * _CAPITAL
                is_text = 0.5 < height < self.height and abs(slope) < _STEEPEST
            units, edges = "", list[float]()
            for at in run:
                units += chr(min(raw.FPDFText_GetUnicode(text, at), 0x10FFFF))
                raw.FPDFText_GetLooseCharBox(text, at, box)
                edges += _BOX.unpack(box)
            if not (is_text and (chars := _printed(units))):
                continue
            left, top, right, bottom = edges[:4]
            if len(run) > 1:
                left, top = min(edges[::4]), max(edges[1::4])
                right, bottom = max(edges[2::4]), min(edges[3::4])
                own = self._text.get_textobj(run[0]).get_matrix()
                # PDFium places a ligature that has its letters in a tag as if it were in no form.
                if own.e == origin.real != e:
                    origin, scale = complex(e, -f), hypot(a, b) / (hypot(own.a, own.b) or 1)
                    left, top, right, bottom = e, f, e + (right - left) * scale, f
            x = (complex(left + right, -top - bottom) / 2 * turn + shift).real
            y = (origin * turn + shift).imag - height / 2
            if 0 < x < self.width and 0 < y < self.height:
                share = abs((complex(right - left, bottom - top) * turn).real) / len(chars)
                x -= share * (len(chars) - 1) / 2
                for char in chars:
                    yield Glyph(complex(x, y), height, share, slope, 1, {char: 1}, True)
                    x += share

    def rendered(self, pixels: float) -> Steps[tuple[bytes, int, int]]:
        """RGBA, with its width and height."""
        rgba, width, height = yield from self._drawn(pixels)
        return bytes(rgba), width, height

    def _drawn(self, pixels: float) -> Steps[tuple[bytearray, int, int]]:
        scale = min(
            sqrt(pixels / (self.width * self.height)), _LONGEST / max(self.width, self.height)
        )
        width, height = ceil(self.width * scale), ceil(self.height * scale)
        rgba = bytearray(b"\xff") * (4 * width * height)
        buffer = (ctypes.c_ubyte * len(rgba)).from_buffer(rgba)
        bitmap = pdfium.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRA, buffer=buffer)
        page, flags = self._page.raw, raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER
        status = raw.FPDF_RenderPageBitmap_Start(
            bitmap.raw, page, 0, 0, width, height, 0, flags, _PAUSE
        )
        try:
            while status == raw.FPDF_RENDER_TOBECONTINUED:
                yield 0
                status = raw.FPDF_RenderPage_Continue(page, _PAUSE)
            return rgba, width, height
        finally:
            raw.FPDF_RenderPage_Close(page)
            bitmap.close()


def _parts(whole: Any, depth: int = 0) -> Iterator[tuple[int, Any]]:
    """The objects of a page or of a form, each with its kind, in the order that they are drawn."""
    count = raw.FPDFFormObj_CountObjects if depth else raw.FPDFPage_CountObjects
    part_of = raw.FPDFFormObj_GetObject if depth else raw.FPDFPage_GetObject
    for part in map(part_of, repeat(whole), range(count(whole))):
        yield (kind := raw.FPDFPageObj_GetType(part)), part
        if kind == raw.FPDF_PAGEOBJ_FORM and depth + 1 < _DEEPEST:
            yield from _parts(part, depth + 1)


@lru_cache(1024)
def _printed(units: str) -> str:
    """The letters that PDFium's units of UTF-16 stand for."""
    text = units.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return normalize("NFC", clean(text.replace("\2", "-"))).strip()


def _is_inked(glyph: Glyph, rgba: bytearray, width: int, scale: float) -> bool:
    """Whether any line through a letter is more than white paper."""
    at, tall, wide = glyph.at * scale, glyph.height * scale, max(glyph.advance * scale, 4)
    left, right = max(int(at.real - wide / 2), 0), min(int(at.real + wide / 2) + 1, width)
    for part in 0.25, 0, -0.25:
        row = 4 * width * int(at.imag + tall * part)
        if rgba[row + 4 * left : row + 4 * right].lstrip(_WHITE):
            return True
    return not glyph.text.isalnum()
