"""Wash a part of a picture, so that its grid is plain."""

from collections.abc import Callable
from math import ceil, isqrt
from typing import Any

from ...puzzle.scan import UNITS
from ...rendering.flat import Box
from ...rendering.light import GLANCE, Tone, Wash
from . import dom, slices

_JPEG = {"type": "image/jpeg", "quality": 0.92}


async def washed(picture: Any, box: Box, judge: Callable[[bytes], Tone]) -> tuple[Tone, bytes]:
    bitmap = await dom.window.createImageBitmap(picture)
    try:
        glance = _part(bitmap, box, complex(GLANCE, GLANCE))
        tone = judge(bytes(glance.getImageData(0, 0, GLANCE, GLANCE).data.to_bytes()))
        if not tone.washes:
            return tone, b""
        await slices.pause()
        context = _part(bitmap, box, box.size * bitmap.width / UNITS)
    finally:
        bitmap.close()
    canvas = context.canvas
    context.imageSmoothingEnabled = True
    for wash in tone.washes:
        context.globalCompositeOperation = wash.blend
        context.drawImage(_small(wash), 0, 0, canvas.width, canvas.height)
    jpeg = await canvas.convertToBlob(dom.js(_JPEG))
    canvas.width = 0  # which frees its memory now
    return tone, bytes((await jpeg.arrayBuffer()).to_bytes())


def _context(width: int, height: int) -> Any:
    return dom.window.OffscreenCanvas.new(width, height).getContext("2d")


def _part(bitmap: Any, box: Box, size: complex) -> Any:
    """It is not smoothed, which in a small copy would mix the ink with the paper."""
    width, height = ceil(size.real), ceil(size.imag)
    context, unit = _context(width, height), UNITS / bitmap.width
    context.imageSmoothingEnabled = False
    context.scale(width / box.size.real, height / box.size.imag)
    context.drawImage(bitmap, -box.corner.real, -box.corner.imag, UNITS, bitmap.height * unit)
    context.resetTransform()
    return context


def _small(wash: Wash) -> Any:
    side = isqrt(len(wash.rgba) // 4)
    context = _context(side, side)
    pixels = context.createImageData(side, side)
    pixels.data.assign(wash.rgba)
    context.putImageData(pixels, 0, 0)
    return context.canvas
