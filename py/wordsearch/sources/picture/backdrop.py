"""What to put behind a picture that is partly transparent."""

from operator import mul

GLANCE = 128  # pixels along each side of the sample
_LIGHT = 128


def backdrop(rgba: bytes) -> str:
    """White, unless what is drawn is light: then a grey on which dark letters also show."""
    greens, alphas = rgba[1::4], rgba[3::4]
    is_light = sum(map(mul, greens, alphas)) > _LIGHT * sum(alphas)
    return "#606060" if is_light else "#ffffff"
