"""The user's picture: straightened under the answer, refused, or with its corners being marked."""

from collections.abc import Sequence
from itertools import pairwise

from ...puzzle.grid import Cell
from ...puzzle.scan import UNITS, Scan
from ...rendering.flat import Box, Flat, flattened, middle
from ...rendering.outlines import Outline, leaps
from ...rendering.picture import painted
from ...rendering.tags import Html, join, tag
from ...rendering.warp import Warp
from ...translation import tr
from ..answer import Answer
from ..moves.corners import untangled
from ..state import State
from ..status import Again, Opening
from .shown import Properties

_CROP = 1.3  # the side of a cell's piece of the picture, in cells
_BEAM = 0.8  # the width of what a chosen word keeps lit, in cells


def view_box(box: Box) -> str:
    return _numbers(box.corner, box.size)


def underlay(state: State, answer: Answer, scan: Scan | None) -> Properties:
    """The grid's part of the picture, which the style sheet warps, and the changed letters."""
    if not scan:
        return {"photo": {"innerHTML": Html()}}
    flat, tone = flattened(scan), state.lifted.tone
    _, side = flat.place((answer.grid.height // 2, answer.grid.width // 2))
    changes = painted(flat.place, answer.grid, answer.item.changed)
    layers = (
        tag("svg", _image(state, scan), cls="warped", viewBox=view_box(flat.source)),
        tag("svg", changes, viewBox=view_box(flat.frame)),
    )
    return {
        "photo": {"innerHTML": join(layers), **_warping(flat)},
        "sheet": {
            "className": "dark" if tone.is_dark else "",
            "--ground": tone.ground,
            "--side": f"{side}px",
        },
    }


def _warping(flat: Flat) -> dict[str, object]:
    """The warp for CSS, in which every length is a share of the frame's width.

    The source is laid out at the size at which it is seen, so that the browser draws it sharp.
    """
    (corner, size), (origin, frame), warp = flat.source, flat.frame, flat.warp
    scale, depth = warp.scale(corner + size / 2), warp.depth(corner)
    start = (warp(corner) - origin) / frame.real
    across, down = (step / scale for step in warp.steps(corner))
    near_x, near_y = (-lean * frame.real / scale / depth for lean in (warp.lean_x, warp.lean_y))
    matrix = (across.real, across.imag, near_x, 0, down.real, down.imag, near_y, 0)
    terms = ", ".join(f"{term:.6f}" for term in matrix)
    return {
        "--width": f"{100 * size.real * scale / frame.real:.3f}cqw",
        "--height": f"{100 * size.imag * scale / frame.real:.3f}cqw",
        "--warp": "none"
        if warp == Warp()
        else f"translate({100 * start.real:.3f}cqw, {100 * start.imag:.3f}cqw) "
        f"perspective(100cqw) matrix3d({terms}, 0, 0, 1, 0, 0, 0, 0, 1)",
    }


def _image(state: State, scan: Scan, transform: str | bool = False) -> Html:
    _, address, (corner, size) = state.lifted
    if not address:
        address, corner, size = state.image, 0j, complex(UNITS, scan.height)
    return tag(
        "image",
        href=address,
        x=f"{corner.real:.1f}",
        y=f"{corner.imag:.1f}",
        width=f"{size.real:.1f}",
        height=f"{size.imag:.1f}",
        preserveAspectRatio="none",
        transform=transform,
    )


def crop(state: State, scan: Scan, cell: Cell) -> Html:
    """A cell's piece of the picture, upright."""
    flat, at = flattened(scan), middle(scan.spots[cell[0]][cell[1]])
    size = flat.place(cell)[1] * _CROP * (1 + 1j)
    upright = f"matrix({_numbers(*flat.warp.steps(at), 0)}) translate({_numbers(-at)})"
    return tag(
        "svg",
        _image(state, scan, upright),
        viewBox=view_box(Box(-size / 2, size)),
        role="img",
        aria_label=tr("This cell in the picture"),
    )


def veil(state: State, scan: Scan | None, outlines: Sequence[Outline]) -> Html:
    """What dims all of the picture but the words that were asked for, and the chosen cell."""
    if not (scan and outlines and (state.pins or state.passing.preview)) or state.hints:
        return Html()
    flat, runs = flattened(scan), [outline.cells for outline in outlines]
    runs += [[state.look.cell]] if state.look.cell else []
    whole = f"M{_numbers(*flat.frame.corners)}z"
    mask = tag("mask", tag("path", d=whole), *(_beam(flat, run) for run in runs), id="lit")
    return join([mask, tag("path", d=whole, mask="url(#lit)")])


def _beam(flat: Flat, cells: Sequence[Cell]) -> Html:
    start, side = flat.place(cells[0])
    path = f"M{_numbers(start)}h0"
    for before, cell in pairwise(cells):
        path += f"{'M' if leaps(before, cell) else 'L'}{_numbers(flat.place(cell)[0])}h0"
    return tag("path", d=path, cls="beam", stroke_width=f"{side * _BEAM:.0f}")


def refused(state: State) -> Properties:
    """It stays while it is read again, and is turned at once."""
    address, turns = state.refused
    if isinstance(state.status, Opening):
        if isinstance(arrival := state.status.arrivals[0], Again):
            turns += arrival.turns
        else:
            address = ""
    image = tag("img", src=address, alt=tr("The picture that could not be read"))
    return {
        "refused": {
            "hidden": not address,
            "innerHTML": image if address else Html(),
            "--turns": turns,
        }
    }


def marking(state: State) -> Properties:
    corners = state.passing.corners
    drawn: Properties = {"corners": {"points": _numbers(*untangled(corners))}}
    for number, corner in enumerate(corners):
        drawn[f"corner-{number}"] = {"--x": f"{corner.real:.2%}", "--y": f"{corner.imag:.2%}"}
    return drawn


def _numbers(*points: complex) -> str:
    return " ".join(f"{point.real:.6g} {point.imag:.6g}" for point in points)
