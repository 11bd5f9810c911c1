"""The grid, or the outlines for a photo of it, as one SVG picture that needs no style sheet."""

import re
from collections.abc import Container, Iterable

from ..puzzle.grid import HOLE, Cell, Grid
from ..puzzle.scan import UNITS, Scan
from .outlines import Outline, Placing, Window, is_long, shapes
from .tags import Html, escape

INKS = ("#c2410c", "#0f766e", "#4f46e5", "#be185d", "#4d7c0f", "#0369a1", "#a16207", "#9333ea")
_PIXELS = 4000  # a side at most, which a phone's canvas can still hold


def on_scan(scan: Scan) -> Placing:
    def place(cell: Cell) -> tuple[complex, float]:
        x, y, side = scan.spots[cell[0]][cell[1]]
        return complex(x, y), side

    return place


def picture(
    grid: Grid,
    window: Window,
    outlines: Iterable[Outline],
    lit: Container[Cell],
    colour: bool,
    caption: str = "",
) -> Html:
    width, height = len(window.cols) + 1.5, len(window.rows) + 1.5
    size = min(max(width / 45, 0.3), 1.7 * width / max(len(caption), 1))
    height += 2 * size * bool(caption)
    parts = [f'<rect width="{width}" height="{height}" fill="#fff"/>']
    parts += [_inked(outlines, window.place, colour), '<g font-size=".28" fill="#555">']
    parts += (_text(x + 0.5, 0.7, str(col + 1)) for x, col in enumerate(window.cols, 1))
    parts += (_text(0.55, y + 0.6, str(row + 1)) for y, row in enumerate(window.rows, 1))
    parts.append(_text(width / 2, height - size * 1.3, caption, f' font-size="{size:.2f}"'))
    parts.append('</g><g font-size=".52" fill="#111">')
    for y, row in enumerate(window.rows, 1):
        for x, col in enumerate(window.cols, 1):
            if (letter := grid.rows[row][col]) != HOLE:
                style = ' font-weight="700"' * ((row, col) in lit)
                style += ' font-size=".3" dy="-.07"' * is_long(letter)
                parts.append(_text(x + 0.5, y + 0.68, letter, style))
    return _svg(width, height, min(64, _PIXELS // max(width, height)), "".join(parts) + "</g>")


def overlay(scan: Scan, outlines: Iterable[Outline], under: str = "") -> Html:
    """The outlines as they lie on the picture, which is drawn too if its address is `under`."""
    image = f'<image href="{escape(under)}" width="{UNITS}" height="{scan.height}"/>' * bool(under)
    scale = 2400 / max(UNITS, scan.height)
    return _svg(UNITS, scan.height, scale, image + _inked(outlines, on_scan(scan), colour=True))


def _inked(outlines: Iterable[Outline], place: Placing, colour: bool) -> str:
    parts = []
    for outline in outlines:
        hue = re.search(r"hue-(\d)", outline.style)
        ink, tint = (INKS[int(hue[1])], 0.14) if colour and hue else ("#000", 0)
        side = place(outline.cells[0])[1]
        dashes = f"{side * 0.14:.3g} {side * 0.12:.3g}" if "near" in outline.style else "none"
        shape = shapes([outline], place).replace(
            'class="first"', f'fill-opacity="{0.16 + tint}" stroke="none"'
        )
        shape = shape.replace(
            'class="band"', 'fill="none" stroke-opacity=".25" stroke-dasharray="none"'
        )
        parts.append(
            f'<g fill="{ink}" fill-opacity="{tint}" stroke="{ink}" stroke-dasharray="{dashes}" '
            f'opacity="{0.45 if "faint" in outline.style else 1}">{shape}</g>'
        )
    return "".join(parts)


def _svg(width: float, height: float, scale: float, content: str) -> Html:
    return Html(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * scale:.0f}" height="{height * scale:.0f}" text-anchor="middle" '
        f'font-family="system-ui, sans-serif" text-rendering="geometricPrecision" '
        f'stroke-linecap="round" stroke-linejoin="round" role="img" aria-label="The grid">'
        f"{content}</svg>"
    )


def _text(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x:.2f}" y="{y:.2f}"{style}>{escape(text)}</text>'
