"""The pages of a PDF: their own characters, and their look where those are not enough."""

import ctypes
from cmath import phase
from collections import Counter
from itertools import groupby
from math import ceil, pi, sqrt
from unicodedata import normalize

import pypdfium2 as pdfium
from pypdfium2 import raw

from ..limits import PuzzleError, check_pages
from ..steps import Steps
from .glyph import Glyph, Nearby
from .typed import clean

_CAPITAL = 0.7  # of the size of the font
_STEEPEST = 0.45  # radians; steeper text is a watermark
_MOST_CHARACTERS = 30_000
_PAUSE = raw.IFSDK_PAUSE(1, dict(raw.IFSDK_PAUSE._fields_)["NeedToPauseNow"](lambda _: True))
"""Has PDFium stop drawing at every chance."""


class Pdf:
    def __init__(self, data: bytes) -> None:
        try:
            self._document = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise PuzzleError(
                    "This PDF is locked. Open it with its password, and print it to a new PDF."
                ) from None
            raise PuzzleError(
                "This PDF is damaged, perhaps cut short: download it again."
            ) from None
        self.count = len(self._document)
        check_pages(self.count)

    def page(self, number: int) -> "Page":
        try:
            return Page(self._document[number])
        except pdfium.PdfiumError:
            raise PuzzleError(f"Page {number + 1} of this PDF is damaged.") from None


class Page:
    """A page, turned so that most of its text is upright. Places are in points."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self._page, self._text = page, page.get_textpage()
        self._count = min(self._text.count_chars(), _MOST_CHARACTERS)
        turns = Counter(
            round(phase(self._along(at)) * 2 / pi) % 4
            for at in range(0, self._count, self._count // 50 + 1)
        )
        if self._count > 100:
            page.set_rotation(90 * turns.most_common(1)[0][0])
        self.width, self.height = page.get_size()

    def _along(self, at: int) -> complex:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._text.raw, at, matrix)
        return complex(matrix.a, matrix.b)

    def _glyph(self, at: int) -> tuple[int, complex] | None:
        """A character's object and origin, which those of a ligature share, if it is printed."""
        part = raw.FPDFText_GetTextObject(self._text.raw, at)
        # The text behind a scan is another program's guess.
        if not part or raw.FPDFTextObj_GetTextRenderMode(part) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            return None
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self._text.raw, at, x, y)
        return ctypes.addressof(part.contents), complex(x.value, -y.value)

    def may_show_more(self, letters: int) -> bool:
        """Whether it has a bitmap, outlines or unnamed glyphs that could be a grid."""
        kinds = Counter(part.type for part in self._page.get_objects())
        return bool(
            kinds[raw.FPDF_PAGEOBJ_IMAGE] or kinds[raw.FPDF_PAGEOBJ_PATH] > 2 or not letters
        )

    def letters(self) -> Steps[list[Glyph]]:
        text, turn = self._text.raw, 1j ** (self._page.get_rotation() // 90)
        left, bottom, right, top = self._page.get_bbox()
        middle, shift = (
            complex(left + right, -top - bottom) / 2,
            complex(self.width, self.height) / 2,
        )
        letters = []
        for glyph, group in groupby(range(self._count), self._glyph):
            at = (run := list(group))[0]
            codes = (min(raw.FPDFText_GetUnicode(text, n), 0x10FFFF) for n in run)
            chars = normalize("NFC", clean("".join(map(chr, codes)).replace("\2", "-"))).strip()
            yield at / self._count
            if not glyph or not chars:
                continue
            lefts, bottoms, rights, tops = zip(
                *(self._text.get_charbox(n, loose=True) for n in run), strict=True
            )
            low, high = complex(min(lefts), -min(bottoms)), complex(max(rights), -max(tops))
            scaled = self._along(at).conjugate() * turn
            height = abs(scaled) * raw.FPDFText_GetFontSize(text, at) * _CAPITAL
            centre = ((low + high) / 2 - middle) * turn + shift
            base = (glyph[1] - middle) * turn + shift
            advance = abs(((high - low) * turn).real)
            place = complex(centre.real, base.imag - height / 2)
            on_page = 0 < place.real < self.width and 0 < place.imag < self.height
            if height > 0.5 and abs(phase(scaled)) < _STEEPEST and on_page:
                share = advance / len(chars)
                for n, char in enumerate(chars):
                    own = place - advance / 2 + (n + 0.5) * share
                    letters.append(Glyph(own, height, share, phase(scaled), 1, {char: 1}, True))
        return (yield from _once(letters))

    def rendered(self, pixels: float) -> Steps[tuple[bytes, int, int]]:
        """RGBA, with its width and height."""
        scale = min(sqrt(pixels / (self.width * self.height)), 8000 / max(self.width, self.height))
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
        finally:
            raw.FPDF_RenderPage_Close(page)
        return bytes(bitmap.buffer), width, height


def _once(letters: list[Glyph]) -> Steps[list[Glyph]]:
    """A letter is printed twice to make it bold, or to give it a shadow."""
    nearby, kept = Nearby(letters), dict[Glyph, None]()
    for letter in letters:
        others = nearby.within(letter.at, 0.22 * letter.height)
        if not any(other in kept and other.options == letter.options for other in others):
            kept[letter] = None
        yield 0
    return list(kept)
