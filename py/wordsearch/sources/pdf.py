"""The pages of a PDF: the characters that they claim to show, and their look."""

import ctypes
from cmath import phase
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import repeat
from math import atan2, ceil, hypot, pi, sqrt
from struct import Struct
from sys import maxunicode
from typing import Any, NamedTuple
from unicodedata import normalize

import pypdfium2 as pdfium
from pypdfium2 import raw

from ..limits import PuzzleError, check_pages
from ..steps import Steps, paced
from ..translation import number as numeral
from ..translation import tr
from .glyph import Glyph, Nearby
from .lines import ruled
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
        self._page, self._text, self._answer = page, page.get_textpage(), raw.FS_MATRIX()
        if (count := self._text.count_chars()) > MOST_CHARACTERS:
            most = numeral(MOST_CHARACTERS)
            # Translators: a page of a PDF.
            raise PuzzleError(tr("It is too full: the limit is {most} characters.", most=most))
        codes = map(raw.FPDFText_GetUnicode, repeat(self._text.raw), range(count))
        self._units = "".join([chr(code if code < maxunicode else maxunicode) for code in codes])
        # Spaces have no ink, and those that PDFium makes up have the next letter's origin.
        self._chars = [at for at, unit in enumerate(self._units) if unit not in " \r\n"]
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
        raw.FPDFText_GetMatrix(self._text.raw, at, self._answer)
        return _MATRIX.unpack(self._answer)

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
            glyphs = yield from paced(_inked(glyphs, rgba, width, scale))
        crowded = ruled(glyphs, _SHADOW)[1]
        nearby, kept, is_plain = Nearby(crowded), set(glyphs).difference(crowded), self._is_named()
        for glyph in crowded:  # one is printed twice to make it bold, or to give it a shadow
            near = nearby.within(glyph.at, _SHADOW * glyph.height)
            if glyph.text not in (under := [one.text for one in near if one in kept]):
                kept.add(glyph)
                for text in under:
                    is_plain &= not ((pair := text + glyph.text).isalpha() and pair.isupper())
            yield 0
        glyphs = [one for one in glyphs if one in kept]
        return Claim(glyphs, is_plain and not self.has_bitmap(over_text=True))

    def _is_named(self) -> bool:
        """Whether its fonts say what letter each of their shapes is."""
        return not any(map(raw.FPDFText_HasUnicodeMapError, repeat(self._text.raw), self._chars))

    def _runs(self) -> Iterator[tuple[int, int, complex, bool]]:
        """Each printed character, or those of a ligature, which share an object and an origin.

        That is their start, their end, the origin, and whether they are the first of their object.
        """
        text, x, y = self._text.raw, ctypes.c_double(), ctypes.c_double()
        start = end = 0
        last, last_origin, is_first, is_printed = b"", 0j, True, False
        for at in self._chars:
            part = raw.FPDFText_GetTextObject(text, at)
            raw.FPDFText_GetCharOrigin(text, at, x, y)
            address, origin = bytes(part), x.value - 1j * y.value
            if address != last or origin != last_origin:
                if is_printed:
                    yield start, end, last_origin, is_first
                start, last_origin, is_first, last = at, origin, address != last, address
                if is_first:  # the text behind a scan is another program's guess
                    mode = raw.FPDFTextObj_GetTextRenderMode(part)
                    is_printed = bool(part) and mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE
            end = at + 1
        if is_printed:
            yield start, end, last_origin, is_first

    def _glyphs(self) -> Iterator[Glyph]:
        text, box = self._text.raw, raw.FS_RECTF()
        turn, (left, bottom, right, top) = 1j**self.turns, self.box
        middle = complex(left + right, -top - bottom) / 2
        shift = complex(self.width, self.height) / 2 - middle * turn
        for start, end, origin, is_first in self._runs():
            if is_first:
                a, b, c, d, _, _ = self._matrix(start)
                slope = phase((a - 1j * b) * turn)
                height = hypot(c, d) * raw.FPDFText_GetFontSize(text, start) * _CAPITAL
                is_text = 0.5 < height < self.height and abs(slope) < _STEEPEST
            if not (is_text and (letters := _letters(self._units[start:end]))):
                continue
            if end - start > 1:
                origin, (left, top, right, bottom) = self._ligature(range(start, end), origin)
            else:
                raw.FPDFText_GetLooseCharBox(text, start, box)
                left, top, right, bottom = _BOX.unpack(box)
            low, high = (left - 1j * bottom) * turn, (right - 1j * top) * turn
            x, y = (low + high).real / 2 + shift.real, (origin * turn + shift).imag - height / 2
            if 0 < x < self.width and 0 < y < self.height:
                share = abs((high - low).real) / len(letters)
                x -= share * (len(letters) - 1) / 2
                for options in letters:
                    yield Glyph(x + 1j * y, height, share, slope, 1, options, True)
                    x += share

    def _ligature(self, run: range, origin: complex) -> tuple[complex, tuple[float, ...]]:
        """Its origin, and its left, top, right and bottom."""
        boxes = [self._text.get_charbox(at, loose=True) for at in run]
        lefts, bottoms, rights, tops = zip(*boxes, strict=True)
        (a, b, _, _, e, f), own = self._matrix(run[0]), self._text.get_textobj(run[0]).get_matrix()
        # PDFium places a ligature that has its letters in a tag as if it were in no form.
        if own.e == origin.real != e:
            width = (max(rights) - min(lefts)) * hypot(a, b) / (hypot(own.a, own.b) or 1)
            return complex(e, -f), (e, f, e + width, f)
        return origin, (min(lefts), max(tops), max(rights), min(bottoms))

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
def _letters(units: str) -> list[Mapping[str, float]]:
    """The options of each glyph that PDFium's units of UTF-16 stand for."""
    text = units.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return [{char: 1} for char in normalize("NFC", clean(text.replace("\2", "-"))).strip()]


def _inked(glyphs: Iterable[Glyph], rgba: bytearray, width: int, scale: float) -> Iterator[Glyph]:
    """The signs, and the letters that have more than white paper on a line through them."""
    for glyph in glyphs:
        at, reach = glyph.at * scale, max(glyph.advance * scale / 2, 2)
        left, right = 4 * int(at.real - reach), 4 * int(at.real + reach + 1)
        for part in 0.25, 0, -0.25:
            row = 4 * width * int(at.imag + glyph.height * scale * part)
            if rgba[row + left : row + right].lstrip(_WHITE) or not glyph.text.isalnum():
                yield glyph
                break
