"""PDFs written by hand, and where the ink of a key lies."""

import io

import numpy as np
import pypdfium2 as pdfium
from PIL import Image

from tools.drawn import ROWS
from wordsearch import read_file, solve
from wordsearch.drawing import Key

PITCH = 30
LIST = ("PLANET", "ROCKET", "VENUS")
CELLS = {
    "PLANET": [(0, col) for col in range(6)],
    "ROCKET": [(4, col) for col in range(3, 9)],
    "VENUS": [(row, 0) for row in range(2, 7)],
}


def typeset(rows=ROWS, words=LIST, left=150, top=600):
    """The first cell's middle is at (left, top), and the page has enough text to be turned."""
    shown = [
        (left + PITCH * col - 5, top - PITCH * row - 5.6, 16, letter)
        for row, letters in enumerate(rows)
        for col, letter in enumerate(letters)
    ]
    shown += [(left, top - 230 - 16 * n, 11, word) for n, word in enumerate(words)]
    shown += [(left, top + 40, 9, "Find all of the words that are hidden in the grid below.")]
    return "\n".join(f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET" for x, y, size, text in shown)


def written(content, page="", tree="/MediaBox [0 0 700 700]", catalog="", more=()):
    """One page, object 3, which inherits its resources. `more` are numbered from 6."""
    font = "<</Type /Font /Subtype /Type1 /BaseFont /Courier>>"
    objects = [
        f"<</Type /Catalog /Pages 2 0 R {catalog}>>",
        f"<</Type /Pages /Count 1 /Kids [3 0 R] /Resources <</Font <</F {font} /Idle {font}>>>> "
        f"{tree}>>",
        f"<</Type /Page /Parent 2 0 R /Contents 4 0 R {page}>>",
        f"<</Length {len(content)}>>\nstream\n{content}\nendstream",
        "<</Title (Night \\(sky\\))>>",
        *more,
    ]
    body = "".join(f"{n} 0 obj\n{one}\nendobj\n" for n, one in enumerate(objects, 1))
    trailer = f"trailer\n<</Root 1 0 R /Info 5 0 R /Size {len(objects) + 1}>>"
    return f"%PDF-1.4\n{body}{trailer}\n%%EOF\n".encode()


def keys_of(data, change=lambda item: item):
    items = map(change, read_file(data).as_items())
    return [Key(item, solve(item.puzzle), data) for item in items]


def texts(data):
    return [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(data)]


def rendered(data, number=0):
    """The page's own content at two pixels to a point, never turned."""
    page = pdfium.PdfDocument(data)[number]
    page.set_rotation(0)
    return page.render(2, draw_annots=False).to_pil().convert("RGB")


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def coloured(image):
    """The pixels of outlines on a black-and-white page, as complex numbers."""
    ys, xs = np.nonzero(np.ptp(np.asarray(image), axis=2) > 70)
    return xs + 1j * ys


def outlined(image, middles, side, words=CELLS):
    """Whether ink runs along both sides of each word, at its proper distance, and nowhere else."""
    ink = coloured(image)
    if not len(ink):
        return False
    nearest = np.full(len(ink), np.inf)
    for cells in words.values():
        start, end = middles(cells[0]), middles(cells[-1])
        along = (end - start) / abs(end - start)
        seen = (ink - start) / along
        nearest = np.minimum(nearest, abs(seen - seen.real.clip(0, abs(end - start))))
        edges = [middles(c) + way * along * 0.37 * side for c in cells for way in (1j, -1j)]
        if any(abs(ink - edge).min() > 0.07 * side for edge in edges):
            return False
    return nearest.max() < 0.47 * side
