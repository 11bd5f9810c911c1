"""The user's picture, or a page of their PDF, with keys on it."""

from collections.abc import Sequence
from contextlib import closing
from io import BytesIO
from typing import Literal

from PIL import Image

from ..sources.files import kind_of
from ..sources.pdf import Pdf
from ..sources.picture.native import NativeScanner
from ..steps import finish
from .placed import placed
from .plan import Plan
from .scene import Photo, Scene

_PAGE = 4e6  # pixels in a picture of a PDF's page
_FLAT = 4096  # colours; a picture with more is a photo, and is kept as JPEG
_QUALITY = 90


class _Upright(NativeScanner):
    """It opens a picture as the reader did."""

    def image(self, source: bytes, page: int, turns: int) -> Image.Image:
        if kind_of(source) == "picture":
            finish(self.open(source).__await__())
        else:
            with closing(Pdf(source)) as pdf:
                finish(self.take(*finish(pdf.page(page).rendered(_PAGE))).__await__())
        finish(self.turn(turns).__await__())
        return self._image


def pictured(source: bytes, plans: Sequence[Plan], longest: int) -> Scene:
    """The plans are those of one page. The scene's units are its pixels, `longest` at most."""
    scans = [(plan, plan.scan) for plan in plans if plan.scan]
    image = _Upright().image(source, scans[0][1].page, scans[0][1].turns)
    image.thumbnail((longest, longest))
    image.info.clear()
    kind: Literal["jpeg", "png"] = "png" if image.getcolors(_FLAT) else "jpeg"
    image.save(file := BytesIO(), kind, quality=_QUALITY, subsampling=0)
    size = complex(*image.size)
    photo = Photo(size, image.size, kind, file.getvalue())
    return Scene(size, [photo, *(placed(plan, scan, size) for plan, scan in scans)])
