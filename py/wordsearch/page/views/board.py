"""The grid, on its picture or clean. A large one is drawn in part."""

from ...answer.solution import Filled
from ...puzzle.grid import TURNING, Cell
from ...puzzle.scan import Scan
from ...rendering.flat import Box, flattened
from ...rendering.html import cell_id, letters
from ...rendering.outlines import Outline, Placing, Window, shapes
from ...rendering.tags import Html, join, tag
from ...translation import number, tr, trn
from ..answer import Answer
from ..state import WHOLE, State
from . import photo, shown
from .shown import Properties

_MOST_FLAWS = 200  # that are outlined
_ZOOM = 1.4  # for each step
_WHOLE = 50  # a grid with no side longer than this is drawn whole


def is_large(answer: Answer) -> bool:
    return max(answer.grid.height, answer.grid.width) > _WHOLE


def scale(state: State) -> float:
    return _ZOOM**state.look.zoom


def window_of(state: State, answer: Answer) -> Window:
    rows, cols = range(answer.grid.height), range(answer.grid.width)
    if not is_large(answer) or _scan(state):
        return Window(rows, cols)
    down, across = state.look.window
    return Window(
        rows[down.start : down.stop] or rows[:_WHOLE],
        cols[across.start : across.stop] or cols[:_WHOLE],
    )


def _scan(state: State) -> Scan | None:
    return state.scan if state.image and not state.look.clean else None


def _placing(state: State, window: Window) -> Placing:
    return flattened(scan).place if (scan := _scan(state)) else window.place


def stage(state: State, answer: Answer) -> Properties:
    grid, window, scan = answer.grid, window_of(state, answer), _scan(state)
    outlines = shown.outlines(state, answer, shown.unasked(state, answer), window)
    styles = dict.fromkeys(shown.lit(outlines), "found")
    if shown.is_listed(state, answer) and len(outlines) == shown.MOST_OUTLINES and not state.hints:
        used, index = answer.solution.used, grid.index
        styles = {(r, c): "found" for r in window.rows for c in window.cols if used[index(r, c)]}
    chosen = [] if state.hints else shown.chosen(state, answer)
    if answer.solution.paths not in TURNING or isinstance(answer.solution, Filled):
        for cell in shown.lit(shown.outlines(state, answer, chosen, window)):
            styles[cell] = f"{styles.get(cell, '')} lit"
    for entry in answer.marked:
        for miss in entry.word.near_misses if shown.level(state, entry) == WHOLE else ():
            styles[miss.cell] = "wrong"
    flaws = state.flaws if state.visit.checks and not state.hints else None
    outlines += (
        Outline(f.match.cells, "near")
        for f in (flaws or ())[:_MOST_FLAWS]
        if f.match and f.kind != "misprint"
    )
    marks = []
    for cell in answer.item.changed if not state.hints else ():
        if window.holds(cell):
            marks.append(_square(_placing(state, window), cell, "changed"))
    for cell in state.scan.doubtful if state.scan else ():
        marks.append(_square(_placing(state, window), cell, "doubtful"))
    for cell in state.scan.settled if state.scan and not state.hints else ():
        marks.append(_square(_placing(state, window), cell, "settled"))
    clean = Box(0j, complex(len(window.cols) + 1, len(window.rows) + 1))
    frame = flattened(scan).frame if scan else clean
    shape = frame.size.imag / frame.size.real if scan else (grid.height + 1) / (grid.width + 1)
    total, said = state.total, verdict(state, answer)
    is_whole = not state.solved or state.solved.document.is_whole
    kinds = {
        "large": is_large(answer) and not scan,
        "photo": scan,
        "found-only": state.tools.found_only and not shown.is_one_by_one(state, answer),
        "chosen": any("lit" in style for style in styles.values()),
        "played": shown.is_one_by_one(state, answer),
    }
    return {
        "board": {
            "className": " ".join(kind for kind, applies in kinds.items() if applies),
            "ariaRowCount": str(grid.height),
            "ariaColCount": str(grid.width),
            "--cols": grid.width + 1 if not scan else 20,
            "--rows": grid.height + 1 if not scan else 20 * shape,
            "--top": window.rows.start,
            "--left": window.cols.start,
            "--zoom": scale(state),
        },
        "app": {"--shape": shape},
        "marks": {"viewBox": photo.view_box(frame)},
        **photo.underlay(state, answer, scan),
        "letters": {
            "innerHTML": letters(grid, window, styles, shown.words_at(state, answer, window))
        },
        "outlines": {"innerHTML": join([shapes(outlines, _placing(state, window)), *marks])},
        "verdict": {"textContent": said},
        "announcement": {
            "textContent": tr("Grid {number}: {verdict}", number=answer.number + 1, verdict=said)
            if total > 1
            else said
        },
        "pager": {"hidden": total < 2},
        "grid-number": {"value": str(state.look.grid + 1), "max": total},
        "grid-count": {
            "textContent": tr("of {total}", total=number(total))
            if is_whole
            else tr("of {total} so far", total=number(total))
        },
        "previous": {"ariaDisabled": str(state.look.grid == 0).lower()},
        "next": {"ariaDisabled": str(state.look.grid + 1 >= total).lower()},
        "zoom-out": {"ariaDisabled": str(state.look.zoom == 0).lower()},
        "looks": {"hidden": not (state.scan and state.image)},
        "on-picture": {"ariaPressed": str(bool(scan)).lower()},
        "on-grid": {"ariaPressed": str(not scan).lower()},
    }


def verdict(state: State, answer: Answer) -> str:
    if shown.is_listed(state, answer):
        found = sum(bool(entry.word.matches) for entry in answer.marked)
        total = len(answer.listed)
        if state.hints:
            return trn("{n} word to find", "{n} words to find", found)
        return trn("{found} of {n} found", "{found} of {n} found", total, found=number(found))
    words = shown.entries(state, answer)
    count = len(words)
    if isinstance(answer.solution, Filled):
        count = len(answer.solution.found)
        if answer.solution.leftover or not all(entry.is_known for entry in words):
            return trn("Best guess: {n} word", "Best guess: {n} words", count)
        return trn("{n} word fills the grid", "{n} words fill the grid", count)
    if state.hints:
        return trn("{n} likely word to find", "{n} likely words to find", count)
    if state.look.filter.narrows:
        return trn("{n} word fits", "{n} words fit", count)
    if answer.solution.is_floor:
        return trn("At least {n} word found", "At least {n} words found", count)
    if answer.listed:
        return trn("{n} other word found", "{n} other words found", count)
    return trn("{n} word found", "{n} words found", count)


def highlights(state: State, answer: Answer) -> Properties:
    """The pinned words, the previewed one and the chosen cell, over the rest."""
    window, cell = window_of(state, answer), state.look.cell
    outlines = shown.standing_out(state, answer, window)
    marks = [shapes(outlines, _placing(state, window))]
    marks += [_square(_placing(state, window), cell, "cursor")] if cell else []
    return {
        "highlights": {"innerHTML": join(marks)},
        "veil": {"innerHTML": photo.veil(state, _scan(state), outlines)},
        "marks": {"class": "focused" * (bool(outlines) and not state.hints)},
        "board": {"aria-activedescendant": cell_id(cell) if cell and window.holds(cell) else ""},
    }


def _square(placing: Placing, cell: Cell, style: str) -> Html:
    middle, side = placing(cell)
    corner, size = middle - side * (0.46 + 0.46j), f"{side * 0.92:.2f}"
    return tag(
        "rect",
        cls=style,
        x=f"{corner.real:.2f}",
        y=f"{corner.imag:.2f}",
        width=size,
        height=size,
        rx=f"{side / 5:.2f}",
        stroke_width=f"{side / 16:.3f}",
    )
