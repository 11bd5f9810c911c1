"""One PDF from the pages of others, and from new pages."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from io import BytesIO

import pypdfium2 as pdfium
from pypdfium2 import raw

from ...limits import PuzzleError
from ...sources.pdf import Pdf
from ...steps import Steps
from .. import clean
from ..placed import placed
from ..plan import Plan
from ..scene import Group, Mark, Scene
from .stamps import stamped


class Binder:
    """It builds on the first PDF, which therefore keeps its bookmarks, form and metadata."""

    def __init__(self, first: bytes = b"") -> None:
        self._document = pdfium.PdfDocument(first) if first else pdfium.PdfDocument.new()
        self._first, self._count, self._marks = first, 0, dict[int, list[Mark]]()

    def close(self) -> None:
        self._document.close()

    def add_pages(self, scenes: Iterable[Scene]) -> None:
        for size, marks in scenes:
            self._document.new_page(size.real, size.imag, self._count).close()
            self._marks[self._count] = [Group(marks, shift=-1j * size.imag)]
            self._count += 1

    def add_pdf(self, data: bytes, plans: Sequence[Plan]) -> Steps[None]:
        """All its pages, and then a key for each puzzle that has no place on them."""
        with closing(Pdf(data)) as pdf:  # the reader's view of a page is what places refer to
            for done, plan in enumerate(plans, 1):
                if scan := plan.scan:
                    page = pdf.page(scan.page)
                    left, bottom, right, top = page.box
                    size = complex(right - left, top - bottom)
                    key = placed(plan, scan, size, page.turns + scan.turns)
                    marks = self._marks.setdefault(self._count + scan.page, [])
                    marks.append(Group([key], shift=complex(left, -top)))
                yield done / len(plans)
        if data is self._first:
            self._first = b""
        else:
            self._import(data)
        self._count += pdf.count
        self.add_pages(page for plan in plans if not plan.scan for page in clean.pages(plan))

    def _import(self, data: bytes) -> None:
        with closing(pdfium.PdfDocument(data)) as other:
            try:
                self._document.import_pages(other, index=self._count)
            except pdfium.PdfiumError:
                raise PuzzleError(
                    "A PDF with a damaged page cannot be joined to another. Draw it by itself."
                ) from None

    def bound(self) -> Steps[bytes]:
        self._document.get_metadata_dict()  # or PDFium drops it from a file that it had to mend
        self._document.save(file := BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
        return stamped(file.getvalue(), {n: Group(marks) for n, marks in self._marks.items()})
