"""What to put behind a picture that is partly transparent."""

GLANCE = 128  # pixels along each side of the sample
_LIGHT = 128


def backdrop(rgba: bytes) -> str:
    """White, unless what is drawn is light: then a grey on which dark letters also show."""
    greens, alphas = rgba[1::4], rgba[3::4]
    lightness = sum((green - _LIGHT) * alpha for green, alpha in zip(greens, alphas, strict=True))
    return "#606060" if lightness > 0 else "#ffffff"
