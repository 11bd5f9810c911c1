"""The grid, or the outlines for a photo of it, as one SVG picture that needs no style sheet."""

import re
from collections.abc import Container, Iterable

from ..puzzle.grid import HOLE, Cell, Grid
from ..puzzle.scan import UNITS, Scan
from ..translation import tr
from .outlines import Outline, Placing, Window, is_long, shapes
from .tags import Html, escape

INKS = ("#c2410c", "#0f766e", "#4f46e5", "#be185d", "#4d7c0f", "#0369a1", "#a16207", "#9333ea")
_PIXELS = 4000  # a side at most, which a phone's canvas can still hold
_CAPITALS = frozenset("ABCDEFGHIJKLMNOPQRSTUVWXYZ")  # no font joins or reorders these
_TYPE = 100  # units of text in a cell; WebKit prints none that is smaller than about a unit
_IN_TYPE = f'transform="scale({1 / _TYPE})"'
_BOLD = ' font-weight="700"'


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
    """With no `colour` there is no grey either, which a copier would lose or blacken."""
    width, height = len(window.cols) + 1.5, len(window.rows) + 1.5
    size = min(max(width / 45, 0.3), 1.7 * width / max(len(caption), 1))
    if caption:
        height += 2 * size
    draw, pale, dark = (_inked, "#555", "#111") if colour else (_black, "#000", "#000")
    parts = [f'<rect width="{width}" height="{height}" fill="#fff"/>']
    parts += [draw(outlines, window.place), f'<g {_IN_TYPE} font-size="32" fill="{pale}">']
    parts += (_text(x + 0.5, 0.7, str(col + 1)) for x, col in enumerate(window.cols, 1))
    parts += (_text(0.55, y + 0.6, str(row + 1)) for y, row in enumerate(window.rows, 1))
    parts.append(_text(width / 2, height - size * 1.3, caption, f' font-size="{_typed(size)}"'))
    parts.append(f'<g font-size="52" fill="{dark}">{_letters(grid, window, lit)}</g></g>')
    return _svg(width, height, min(64, _PIXELS // max(width, height)), "".join(parts))


def unsolved(grid: Grid, window: Window) -> Html:
    """The letters in a frame."""
    across, down = len(window.cols), len(window.rows)
    frame = f'<rect x=".1" y=".1" width="{across + 0.4}" height="{down + 0.4}" rx=".2" fill="none"'
    frame += f' stroke="#000" stroke-width="{max(across, down) / 500}"/>'
    letters = f'<g {_IN_TYPE} font-size="60">{_letters(grid, window, ())}</g>'
    content = f'{frame}<g transform="translate(-.7 -.67)">{letters}</g>'
    return _svg(across + 0.6, down + 0.6, 1, content)


def painted(place: Placing, grid: Grid, cells: Iterable[Cell]) -> Html:
    """The grid's letters in those cells, over the picture's own."""
    parts = []
    for row, col in cells:
        middle, side = place((row, col))
        corner, letter = middle - side * (0.42 + 0.42j), grid.rows[row][col]
        size = side * (0.34 if is_long(letter) else 0.62)
        parts.append(
            f'<rect x="{corner.real:.0f}" y="{corner.imag:.0f}" width="{side * 0.84:.0f}" '
            f'height="{side * 0.84:.0f}" fill="#fff" class="patch"/>'
        )
        parts.append(
            f'<text x="{middle.real:.0f}" y="{middle.imag + size * 0.36:.0f}" '
            f'font-size="{size:.0f}" text-anchor="middle" fill="#000">{escape(letter)}</text>'
        )
    return Html("".join(parts))


def overlay(scan: Scan, outlines: Iterable[Outline], under: Html) -> Html:
    """The outlines as they lie on the picture, over what is `painted` there."""
    scale = 2400 / max(UNITS, scan.height)
    return _svg(UNITS, scan.height, scale, under + _inked(outlines, on_scan(scan)))


def _letters(grid: Grid, window: Window, lit: Container[Cell]) -> str:
    """A row's plain capitals share an element, which makes a book far quicker to print."""
    parts = []
    for y, row in enumerate(window.rows, 1):
        base = y + 0.68
        shared: dict[str, dict[str, str]] = {"": {}, _BOLD: {}}
        for x, col in enumerate(window.cols, 1):
            letter, style = grid.rows[row][col], _BOLD if (row, col) in lit else ""
            if letter in _CAPITALS:
                shared[style][_typed(x + 0.5)] = letter
            elif letter != HOLE:
                style += ' font-size="30" dy="-7"' if is_long(letter) else ""
                parts.append(_text(x + 0.5, base, letter, style))
        parts += (
            f'<text x="{" ".join(run)}" y="{_typed(base)}"{style}>{"".join(run.values())}</text>'
            for style, run in shared.items()
            if run
        )
    return "".join(parts)


def _inked(outlines: Iterable[Outline], place: Placing) -> str:
    parts = []
    for outline in outlines:
        hue = re.search(r"hue-(\d)", outline.style)
        ink, tint = (INKS[int(hue[1])], 0.14) if hue else ("#000", 0)
        shape = shapes([outline], place).replace(
            'class="first"', f'fill-opacity="{0.16 + tint}" stroke="none"'
        )
        paint = f'fill="{ink}" fill-opacity="{tint}" stroke="{ink}"'
        parts.append(f"<g {paint} {_dashes(outline, place)}>{shape}</g>")
    return "".join(parts)


def _black(outlines: Iterable[Outline], place: Placing) -> str:
    """A first letter is in a ring."""
    parts = (f"<g {_dashes(one, place)}>{shapes([one], place)}</g>" for one in outlines)
    return f'<g fill="none" stroke="#000">{"".join(parts)}</g>'


def _dashes(outline: Outline, place: Placing) -> str:
    side = place(outline.cells[0])[1]
    dashes = f"{side * 0.14:.3g} {side * 0.12:.3g}" if "near" in outline.style else "none"
    return f'stroke-dasharray="{dashes}"'


def _svg(width: float, height: float, scale: float, content: str) -> Html:
    return Html(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * scale:.0f}" height="{height * scale:.0f}" text-anchor="middle" '
        f'font-family="system-ui, sans-serif" text-rendering="geometricPrecision" '
        f'stroke-linecap="round" stroke-linejoin="round" role="img" '
        f'aria-label="{escape(tr("The grid"))}">'
        f"{content}</svg>"
    )


def _text(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{_typed(x)}" y="{_typed(y)}"{style}>{escape(text)}</text>'


def _typed(cells: float) -> str:
    return str(round(cells * _TYPE))
