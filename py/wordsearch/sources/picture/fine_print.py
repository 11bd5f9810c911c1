"""A list may be printed a third as high as its grid, too fine for the scale that suits that."""

from collections.abc import Sequence

from ..glyph import Glyph, Nearby
from .crop import Crop, Part
from .scouting import WARM

_SMALL = 10  # pixels; the finder begins to miss letters that it takes to be this high
_LONELY = 2  # capitals of the grid; a mark with no other this near is a speck
_FEW, _SHARE = 8, 1 / 3  # the faint and small marks that are a sign of fine print
_UNSEEN = 20 + 4j  # capitals of the grid round them, where more columns of a list may stand
_LEAST_ZOOM, _MOST_ZOOM = 1.7, 2.2
_FINEST = 1.3  # the scale past which a look shows nothing new
_PIXELS = 1.4e6
_MOST_LOOKS = 2
_GRAIN = 0.25  # with a smaller share of clear marks, a look has found the paper's grain


async def fine_print(
    crop: Crop, whole: Part, scale: float, marks: Sequence[Glyph], capital: float
) -> list[Glyph]:
    """What closer looks find, if many of the `marks` beside a grid were unclear at `scale`."""
    found = list[Glyph]()
    for _ in range(_MOST_LOOKS):
        unclear = Nearby(one for one in marks if one.sure < WARM or one.height * scale < _SMALL)
        signs = [one for one in unclear.letters if unclear.within(one.at, _LONELY * capital)[1:]]
        if len(signs) < max(_FEW, _SHARE * len(marks)):
            break
        part = whole.around(signs, _UNSEEN * capital)
        closer = min(scale * _MOST_ZOOM, part.scale_for(_PIXELS), _FINEST)
        if closer < scale * _LEAST_ZOOM:
            break
        marks = await crop.find(part, scale := closer)
        if sum(one.sure > WARM for one in marks) < _GRAIN * len(marks):
            break
        found = marks
    return found
