"""The keys of several files as one file, for the command and the API."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from io import BytesIO
from math import ceil, sqrt
from typing import NamedTuple, get_args

from ..answer.solution import Solution
from ..limits import PuzzleError
from ..locks import PDFIUM
from ..puzzle.item import Item
from ..reading.result import Reading
from ..sources.files import kind_of
from ..steps import finish
from . import Kind, clean
from .plan import Plan, place_of, planned
from .scene import Group, Mark, Patch, Scene
from .svg import svg

MOST_PAGES = 16  # in one SVG or PNG
_LONGEST, _LONGEST_SHEET = 4000, 6000  # pixels
_GAP = 0.03  # between the pages of a sheet, in their widths
_BORDER = 30 + 30j  # points round a picture on a page


class Source(NamedTuple):
    data: bytes
    """A picture or a PDF, or nothing for text."""
    plans: Sequence[Plan]


def check(readings: Sequence[Reading], kind: Kind) -> None:
    """Refuse what would be refused in the end, before it is solved."""
    count = 0
    for reading in readings:
        pages = set[int]()
        for item in reading.as_items():
            if scan := place_of(item, item.original.grid):
                pages.add(scan.page)
            else:
                clean.check_size(item.original.grid)
                count += 1
        count += len(pages)
    if kind != "pdf":
        _check_count(count)


def _check_count(pages: int) -> None:
    if pages > MOST_PAGES:
        raise PuzzleError(
            f"{pages:,} pages are too many for one picture: the limit is {MOST_PAGES}. "
            "Draw a .pdf instead."
        )


def from_solutions(solutions: Sequence[Solution], kind: Kind, reading: Reading | None) -> bytes:
    if kind not in get_args(Kind):
        raise ValueError(f"The kind must be one of {', '.join(get_args(Kind))}, not {kind!r}.")
    items = reading.as_items() if reading else [Item(0, one.puzzle) for one in solutions]
    if not solutions or len(solutions) > len(items):
        raise ValueError("There must be a solution to draw, and a puzzle for each in the reading.")
    plans = [finish(planned(*pair)) for pair in zip(items, solutions, strict=False)]
    return drawn([Source(reading.source if reading else b"", plans)], kind)


def drawn(sources: Sequence[Source], kind: Kind) -> bytes:
    try:
        with PDFIUM:
            if kind == "pdf":
                return _pdf(sources)
            sheet = _sheet([page for source in sources for page in _pages(source)])
            return svg(sheet) if kind == "svg" else _png(sheet)
    except ModuleNotFoundError as missing:
        raise PuzzleError(
            f"Drawing this needs the package {missing.name}, which is not installed here."
        ) from None


def _pages(source: Source) -> Iterator[Source]:
    """The puzzles that share each page, in order. A clean key has one to itself."""
    pages: dict[int, list[Plan]] = {}
    for number, plan in enumerate(source.plans):
        pages.setdefault(plan.scan.page if plan.scan else ~number, []).append(plan)
    return (Source(source.data, plans) for plans in pages.values())


def _scene(page: Source, longest: int) -> Scene:
    if not page.plans[0].scan:
        return clean.board(page.plans[0])
    from .photos import pictured  # an SVG of text needs no packages

    return pictured(page.data, page.plans, longest)


def _sheet(pages: Sequence[Source]) -> Scene:
    """The pages in rows, all of one width, on white."""
    _check_count(len(pages))
    columns, longest = ceil(sqrt(len(pages))), _LONGEST_SHEET if pages[1:] else _LONGEST
    scenes = [_scene(page, longest // columns) for page in pages]
    width = max(scene.size.real for scene in scenes)
    marks, top, gap = list[Mark](), 0.0, _GAP * width
    for first in range(0, len(scenes), columns):
        row = scenes[first : first + columns]
        room = complex(width, max(one.size.imag for one in row))
        marks += (one.within(complex(n * (width + gap), top), room) for n, one in enumerate(row))
        top += room.imag + gap
    size = complex(columns * (width + gap) - gap, top - gap)
    scale = min(longest / max(size.real, size.imag), 1)
    size = complex(max(round(size.real * scale), 1), max(round(size.imag * scale), 1))
    return Scene(size, [Patch(0, size), Group(marks, scale)])


def _png(scene: Scene) -> bytes:
    import pypdfium2 as pdfium

    from .pdf.binder import Binder

    with closing(Binder()) as binder:
        binder.add_pages([scene])
        data = finish(binder.bound())
    with closing(pdfium.PdfDocument(data)) as document, closing(document[0].render()) as bitmap:
        bitmap.to_pil().save(file := BytesIO(), "png")
    return file.getvalue()


def _pdf(sources: Sequence[Source]) -> bytes:
    from .pdf.binder import Binder

    first = next((data for data, _ in sources if kind_of(data) == "PDF"), b"")
    with closing(Binder(first)) as binder:
        for source in sources:
            if kind_of(source.data) == "PDF":
                finish(binder.add_pdf(*source))
            else:
                for page in _pages(source):
                    binder.add_pages(_printed(page))
        return finish(binder.bound())


def _printed(page: Source) -> Iterator[Scene]:
    if not page.plans[0].scan:
        yield from clean.pages(page.plans[0])
        return
    scene, paper = _scene(page, _LONGEST), clean.A4
    if scene.size.real > scene.size.imag:
        paper = complex(paper.imag, paper.real)
    yield Scene(paper, [scene.within(_BORDER, paper - 2 * _BORDER)])
