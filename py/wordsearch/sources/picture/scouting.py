"""Find the scale that suits the print of a picture, in as few pixels as will do."""

from ..glyph import Glyph, median
from .crop import MOST_PIXELS, Crop, Part

TINY = 8.5  # pixels; the finder takes smaller letters to be about this high
WARM = 0.45  # its heat for a letter to scout by
_SCOUTING = {0.3e6: 30, 1.4e6: 30, 0.04e6: 12, MOST_PIXELS: 30}
"""The pixels at which to look in turn, each with the letters that are enough if not tiny."""
_MOST_ZOOM = 4
_SMALL, _LARGE = 14, 26  # the heights that the finder likes for the small letters and the large
_FAIR_SMALL, _FAIR_USUAL = 10, 13  # and those that will do, for the small ones and the median
_CLOSER = 1.2  # how much closer a look must be, to be worth taking
_THOROUGH = 0.6e6  # pixels in a look that shows where all the print is, and is slow to repeat
_MARGIN = 6 + 6j  # capitals round the print, where fainter letters may stand
_SAVING = 0.7  # the most of a picture that its print takes, if the rest is worth leaving out


async def scouted(crop: Crop, whole: Part) -> tuple[float, list[Glyph]]:
    """The scale, and the glyphs that are found at it."""
    clear = list[Glyph]()
    for pixels, enough in _SCOUTING.items():
        glyphs = await crop.find(whole, scale := min(whole.scale_for(pixels), _MOST_ZOOM))
        seen = [one for one in glyphs if one.sure > WARM]
        clear = max(clear, seen, key=len)
        if len(seen) >= enough and median(one.height for one in seen) * scale > TINY:
            break
    if not clear:
        return scale, []
    for is_second in False, True:  # a closer look may show smaller print
        heights = sorted(one.height * scale for one in clear)
        small, large = heights[len(heights) // 8], heights[len(heights) * 5 // 6]
        zoom = min(_SMALL / small, _LARGE / large, whole.scale_for(MOST_PIXELS) / scale)
        is_thorough = scale > whole.scale_for(_THOROUGH)
        is_fair = zoom < _CLOSER or (small > _FAIR_SMALL and median(heights) > _FAIR_USUAL)
        if (is_thorough and is_fair and zoom > 1 / _CLOSER) or (is_second and zoom < _CLOSER):
            break
        part = whole.around([*clear, *glyphs], _MARGIN * median(one.height for one in clear))
        if not (is_thorough and zoom > 1 and part.area < _SAVING * whole.area):
            part = whole
        glyphs = await crop.find(part, scale := scale * zoom)
        clear = [one for one in glyphs if one.sure > WARM] or clear
    return scale, glyphs
