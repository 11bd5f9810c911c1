"""A picture or a PDF to puzzles. Its letters are set out as text, for the one reader."""

from collections.abc import AsyncIterator, Sequence

from ...limits import PuzzleError
from ...puzzle.document import Document
from ...puzzle.grid import Grid
from ...sources.growing import lattices
from ...sources.letter import Letter, Nearby
from ...sources.picture import Eyes
from ...sources.picture.seeing import Sight
from ...sources.picture.transcribing import transcribed
from ...steps import Steps
from ..writing import written
from .sheet import Found, NoGridError, list_for, puzzles_among

__all__ = ["Found", "document_of", "in_pdf", "in_picture", "list_in_picture"]

_FOR_READING = 5e6  # pixels in a page that is read as a picture
_FRONT = 8  # pages in which a book shows whether its grids are text


def document_of(found: Sequence[Found]) -> Steps[Document]:
    title = "" if found[1:] else found[0].title
    document = yield from written([one.puzzle for one in found], title)
    return document._replace(scans=tuple(one.scan for one in found))


async def in_picture(
    eyes: Eyes,
    corners: Sequence[complex] = (),
    may_turn: bool = True,
    known: Sequence[Letter] = (),
    page: int = 0,
) -> list[Found]:
    """The puzzles in the picture that `eyes` hold, of which some letters may be `known`."""
    sight, exact = Sight(eyes, corners), Nearby(known)
    seen = await sight.letters(may_turn)
    letters = [*known, *(one for one in seen if not any(exact.within(one.at, one.height * 0.8)))]
    inside = [one for one in letters if _is_within(one.at, corners)]
    grids = await eyes.run(lattices(inside))
    for lattice in grids:
        await sight.look_again(lattice)
    in_grids = {letter for lattice in grids for letter in lattice.letters.values()}
    if not grids:
        raise NoGridError
    taken = Nearby([*known, *in_grids])
    read = await transcribed(eyes, [one for one in inside if not (one.exact or one in in_grids)])
    text = [*known, *(one for one in read if not any(taken.within(one.at, one.height * 0.8)))]
    found = await eyes.run(puzzles_among(text, grids, complex(eyes.width, eyes.height), page))
    return [one._replace(scan=one.scan._replace(turns=sight.turns)) for one in found]


def _is_within(point: complex, corners: Sequence[complex]) -> bool:
    edges = zip(corners, [*corners[1:], *corners[:1]], strict=True)
    return all(((point - a) / (b - a)).imag > -0.02 for a, b in edges if a != b)


async def list_in_picture(eyes: Eyes, grid: Grid) -> tuple[str, ...]:
    """The words in a picture of a list, for a grid that was read before."""
    return await eyes.run(list_for(await transcribed(eyes, await Sight(eyes).letters()), grid))


async def in_pdf(data: bytes, eyes: Eyes) -> AsyncIterator[tuple[float, list[Found]]]:
    """After each page, how much is done and the puzzles on it that no earlier page had."""
    from ...sources.pdf import Pdf

    pdf, grids, refusal = Pdf(data), set[Grid](), None

    async def typeset(number: int) -> tuple[list[Letter], list[Found]]:
        page = pdf.page(number)
        letters = await eyes.run(page.letters())
        shapes = await eyes.run(lattices([one for one in letters if one.text.isalnum()]))
        try:
            return letters, await eyes.run(
                puzzles_among(letters, shapes, complex(page.width, page.height), number)
            )
        except NoGridError:
            return letters, []

    for number in range(pdf.count):
        letters, found = await typeset(number)
        # The grid on a book's cover is only an ornament.
        is_cover = not found and number == 0 and pdf.count > 3
        for later in range(1, min(_FRONT, pdf.count)) if is_cover else ():
            if is_cover := bool((await typeset(later))[1]):
                break
        if not found and not is_cover and (page := pdf.page(number)).may_show_more(len(letters)):
            await eyes.take(*await eyes.run(page.rendered(_FOR_READING)))
            for letter in letters:
                letter.scale(eyes.width / page.width)
            try:
                found = await in_picture(eyes, may_turn=not letters, known=letters, page=number)
            except PuzzleError as error:
                refusal = refusal if isinstance(error, NoGridError) else error
        yield (number + 1) / pdf.count, [one for one in found if one.puzzle.grid not in grids]
        grids.update(one.puzzle.grid for one in found)
    if not grids:
        raise refusal or PuzzleError("There is no grid of letters in this PDF.")
