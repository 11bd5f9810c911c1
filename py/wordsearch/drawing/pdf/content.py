"""Marks as a PDF's operators, with the font and the pictures that they need."""

from collections.abc import Iterator
from io import BytesIO
from typing import cast

from pypdf.generic import IndirectObject

from .. import font
from ..scene import Group, Line, Mark, Patch, Photo, Text, number, points
from .writer import Dictionary, Writer, converted

_EVERYWHERE = [-32000, -32000, 32000, 32000]
_DEFAULTS = "1 J 1 j 0 Tc 0 Tw 100 Tz 0 Ts 0 Tr"
_NAME = "/WRDSCH+DejaVuSans"
_BLOCK = 100  # the most entries in one part of a character map
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class Painter:
    def __init__(self, writer: Writer) -> None:
        self._add, self._font, self._used = writer.add, writer.add({}), dict[str, font.Glyph]()

    def form(self, mark: Mark) -> IndirectObject:
        """It shows the mark with y negated, since a PDF's runs up the page."""
        resources: Dictionary = {}
        content = "\n".join([f"1 0 0 -1 0 0 cm {_DEFAULTS}", *self._painted(mark, resources)])
        head = {"/Type": "/XObject", "/Subtype": "/Form", "/BBox": _EVERYWHERE}
        return self._add(head | {"/Resources": resources}, content.encode())

    def _painted(self, mark: Mark, resources: Dictionary) -> Iterator[str]:
        match mark:
            case Group(marks, factor, shift):
                matrix = (factor, factor * 1j, shift)
                yield f"q {' '.join(f'{part.real:.7f} {part.imag:.7f}' for part in matrix)} cm"
                for one in marks:
                    yield from self._painted(one, resources)
                yield "Q"
            case Line(start, segments, width, ink, dashes):
                yield f"{_ink(ink).upper()} {number(width)} w [{' '.join(map(number, dashes))}] 0 d"
                path = " ".join(points(*one) + (" c" if one[1:] else " l") for one in segments)
                yield f"{points(start)} m {path} S"
            case Patch(corner, size, ink):
                yield f"{_ink(ink)} {points(corner, size)} re f"
            case Text(at, text, size, ink, is_centred):
                resources["/Font"] = {"/Letters": self._font}
                start = at - font.width(text) * size / 2 if is_centred else at
                yield f"BT {_ink(ink)} /Letters 1 Tf {points(size, -1j * size, start)} Tm"
                yield f"<{self._encoded(text)}> Tj ET"
            case Photo(size=size):
                pictures = resources.setdefault("/XObject", {})
                pictures[name := f"/Picture{len(pictures)}"] = self._picture(mark)
                yield f"q {points(size.real, -1j * size.imag, 1j * size.imag)} cm {name} Do Q"

    def _encoded(self, text: str) -> str:
        return "".join(f"{self._used.setdefault(c, font.glyph(c)).number:04X}" for c in text)

    def _picture(self, photo: Photo) -> IndirectObject:
        width, height = photo.pixels
        head: Dictionary = {"/Type": "/XObject", "/Subtype": "/Image", "/ColorSpace": "/DeviceRGB"}
        head |= {"/Width": width, "/Height": height, "/BitsPerComponent": 8}
        if photo.kind == "jpeg":
            return self._add(head | {"/Filter": "/DCTDecode"}, photo.data)
        from PIL import Image  # which the page lacks

        return self._add(head, Image.open(BytesIO(photo.data)).tobytes())

    def embed_font(self) -> None:
        """Call it last, when the letters are known."""
        if not self._used:
            return
        add, program = self._add, font.program()
        descriptor = {
            "/Type": "/FontDescriptor",
            "/FontName": _NAME,
            "/Flags": 4,
            "/FontBBox": [-1021, -463, 1793, 1232],
            "/ItalicAngle": 0,
            "/Ascent": 760,
            "/Descent": -240,
            "/CapHeight": round(font.CAPITAL * font.EM),
            "/StemV": 80,
            "/FontFile2": add({"/Length1": len(program)}, program),
        }
        named = {"/Type": "/Font", "/BaseFont": _NAME}
        glyphs = named | {
            "/Subtype": "/CIDFontType2",
            "/CIDSystemInfo": {"/Registry": "Adobe", "/Ordering": "Identity", "/Supplement": 0},
            "/CIDToGIDMap": "/Identity",
            "/FontDescriptor": add(descriptor),
            "/W": [part for n, width in sorted(self._used.values()) for part in (n, [width])],
        }
        whole = named | {
            "/Subtype": "/Type0",
            "/Encoding": "/Identity-H",
            "/DescendantFonts": [add(glyphs)],
            "/ToUnicode": add({}, self._to_unicode().encode()),
        }
        cast(Dictionary, self._font.get_object()).update(converted(whole))

    def _to_unicode(self) -> str:
        pairs = [f"<{one.number:04X}> <{ord(char):04X}>" for char, one in self._used.items()]
        blocks = (pairs[at : at + _BLOCK] for at in range(0, len(pairs), _BLOCK))
        parts = (f"{len(block)} beginbfchar {' '.join(block)} endbfchar" for block in blocks)
        return _TO_UNICODE.format("\n".join(parts))


def _ink(colour: str) -> str:
    """The operator that fills with it. A grey stays out of a press's coloured plates."""
    parts = [number(part / 255) for part in bytes.fromhex(colour[1:])]
    return f"{parts[0]} g" if len(set(parts)) == 1 else f"{' '.join(parts)} rg"
