"""A scene as a self-contained SVG."""

from base64 import b64encode

from ..rendering.tags import escape
from ..sources.typed import clean
from .scene import Group, Line, Mark, Patch, Photo, Scene, Text, number, points


def svg(scene: Scene) -> bytes:
    width, height = round(scene.size.real), round(scene.size.imag)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" font-family="DejaVu Sans, Verdana, sans-serif" '
        f'text-anchor="middle" text-rendering="geometricPrecision" stroke-linecap="round" '
        f'stroke-linejoin="round" role="img" aria-label="The answer key">'
        f"{''.join(map(_element, scene.marks))}</svg>\n"
    ).encode()


def _element(mark: Mark) -> str:
    match mark:
        case Group(marks, factor, shift):
            matrix = (factor, factor * 1j, shift)
            transform = " ".join(f"{part.real:.8g} {part.imag:.8g}" for part in matrix)
            return f'<g transform="matrix({transform})">{"".join(map(_element, marks))}</g>'
        case Line(start, segments, width, ink, dashes):
            path = "".join(("C" if one[1:] else "L") + points(*one) for one in segments)
            dashed = f' stroke-dasharray="{" ".join(map(number, dashes))}"' if dashes else ""
            return (
                f'<path d="M{points(start)}{path}" fill="none" stroke="{ink}" '
                f'stroke-width="{number(width)}"{dashed}/>'
            )
        case Patch(corner, size, ink):
            return f'<rect {_at(corner)} {_sized(size)} fill="{ink}"/>'
        case Text(at, text, size, ink, is_centred):
            anchor = "" if is_centred else ' text-anchor="start"'
            style = f'font-size="{number(size)}" fill="{ink}"{anchor}'
            return f"<text {_at(at)} {style}>{escape(clean(text))}</text>"
        case Photo(size, _, kind, data):
            address = f"data:image/{kind};base64,{b64encode(data).decode()}"
            return f'<image {_sized(size)} preserveAspectRatio="none" href="{address}"/>'


def _at(point: complex) -> str:
    return f'x="{number(point.real)}" y="{number(point.imag)}"'


def _sized(size: complex) -> str:
    return f'width="{number(size.real)}" height="{number(size.imag)}"'
