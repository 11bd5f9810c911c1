"""The solved grid as one SVG picture that needs no style sheet."""

from collections.abc import Container, Iterable

from ..puzzle.grid import HOLE, Cell, Grid
from .drawing import Outline, Window, capsules, is_long
from .markup import Html, escape

_INKS = ("#c2410c", "#0f766e", "#4f46e5", "#be185d", "#4d7c0f", "#0369a1")
_PIXELS = 4000  # a side at most, which a phone's canvas can still hold


def picture(
    grid: Grid, window: Window, outlines: Iterable[Outline], lit: Container[Cell], colour: bool
) -> Html:
    width, height = len(window.cols) + 1.5, len(window.rows) + 1.5
    scale = min(64, _PIXELS // max(width, height))
    parts = [f'<rect width="{width}" height="{height}" fill="#fff"/>']
    for outline in outlines:
        hue = outline.style.partition("hue-")[2][:1]
        ink = _INKS[int(hue)] if colour and hue else "#000"
        dashes = ".14 .12" if "near" in outline.style else "none"
        weight = 0.02 if "faint" in outline.style else 0.05
        parts.append(
            f'<g fill="{ink}" fill-opacity="{0.1 * colour}" stroke="{ink}" stroke-width="{weight}" '
            f'stroke-dasharray="{dashes}">{capsules([outline], window)}</g>'
        )
    parts.append('<g font-size=".28" fill="#555">')
    parts += (_text(x + 0.5, 0.7, str(col + 1)) for x, col in enumerate(window.cols, 1))
    parts += (_text(0.55, y + 0.6, str(row + 1)) for y, row in enumerate(window.rows, 1))
    parts.append('</g><g font-size=".52" fill="#111">')
    for y, row in enumerate(window.rows, 1):
        for x, col in enumerate(window.cols, 1):
            if (letter := grid.rows[row][col]) != HOLE:
                style = ' font-weight="700"' * ((row, col) in lit)
                style += ' font-size=".3" dy="-.07"' * is_long(letter)
                parts.append(_text(x + 0.5, y + 0.68, letter, style))
    return Html(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * scale:.0f}" height="{height * scale:.0f}" text-anchor="middle" '
        f'font-family="system-ui, sans-serif" text-rendering="geometricPrecision" '
        f'role="img" aria-label="The solved grid">{"".join(parts)}</g></svg>'
    )


def _text(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x:.2f}" y="{y:.2f}"{style}>{escape(text)}</text>'
