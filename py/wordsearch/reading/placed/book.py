"""The puzzles of a PDF, page by page: from its own characters, or else as a picture."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...language.letters import plain
from ...limits import PuzzleError, TransientError
from ...puzzle.grid import Grid
from ...search import present
from ...sources.glyph import Glyph
from ...sources.growth import lattices
from ...sources.pdf import Pdf
from ...sources.picture import Scanner
from ...steps import Steps, remembered
from . import PageRead, in_picture
from .sheet import Found, NoGridError, list_for, puzzles_among

_FOR_READING = 5e6  # pixels in a page that is read as a picture
_FRONT = 8  # pages in which a book shows whether its grids are text


class _Typeset(NamedTuple):
    letters: list[Glyph]
    found: list[Found]


async def in_pdf(
    data: bytes, scanner: Scanner, start: int = 0, earlier: Iterable[Grid] = ()
) -> AsyncIterator[PageRead]:
    """Each page from the index `start` on, given the grids of the `earlier` ones."""
    pdf, grids, refusal = Pdf(data), set(earlier), None

    @remembered(_FRONT)
    def typeset(number: int) -> Steps[_Typeset]:
        page = pdf.page(number)
        letters, size = (yield from page.letters()), complex(page.width, page.height)
        shapes = yield from lattices([one for one in letters if one.text.isalnum()])
        with suppress(NoGridError):
            return _Typeset(letters, (yield from puzzles_among(letters, shapes, size, number)))
        return _Typeset(letters, [])

    for number in range(start, pdf.count):
        letters, found = await scanner.run(typeset(number))
        # The grid on a book's cover is only an ornament.
        is_cover = not found and number == 0 and pdf.count > 3
        for later in range(1, min(_FRONT, pdf.count)) if is_cover else ():
            if is_cover := bool((await scanner.run(typeset(later))).found):
                break
        if not found and not is_cover and (page := pdf.page(number)).may_show_more(len(letters)):
            await scanner.take(*await scanner.run(page.rendered(_FOR_READING)))
            for letter in letters:
                letter.scale(scanner.width / page.width)
            try:
                found = await in_picture(scanner, may_turn=not letters, known=letters, page=number)
            except TransientError:
                raise
            except PuzzleError as error:
                refusal = refusal if isinstance(error, NoGridError) else error
        found = [one for one in found if one.puzzle.grid not in grids]
        for other in (number - 1, number + 1) if found else ():
            if 0 <= other < pdf.count and not (beside := await scanner.run(typeset(other))).found:
                found = [await scanner.run(_with_list(one, beside.letters)) for one in found]
        yield PageRead(number + 1, pdf.count, found)
        grids.update(one.puzzle.grid for one in found)
    if not grids:
        raise refusal or NoGridError("PDF")


def list_in_pdf(data: bytes, grid: Grid) -> Steps[tuple[str, ...]]:
    """The words on the first page, for a grid that was read before."""
    return (yield from list_for((yield from Pdf(data).page(0).letters()), grid))


def _with_list(found: Found, letters: Sequence[Glyph]) -> Steps[Found]:
    """With the words of another page too, if much of that page is more words in this grid."""
    (grid, words), more = found.puzzle, list[str]()
    with suppress(PuzzleError):
        listed = set(map(plain, words))
        more = [word for word in (yield from list_for(letters, grid)) if plain(word) not in listed]
    placed = yield from present(grid, {form for form in map(plain, more) if form[3:]})
    if 3 * sum(map(len, placed)) <= sum(one.text.isalnum() for one in letters):
        return found
    return found._replace(puzzle=found.puzzle._replace(words=(*words, *more)))
