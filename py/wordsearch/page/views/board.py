"""The grid, on its picture or clean, and the chosen cell. A large one is drawn in part."""

from collections.abc import Iterator
from itertools import groupby, islice

from ...answer.solution import Filled
from ...language.accents import entries_for
from ...language.dictionary import Dictionary
from ...puzzle.grid import HOLE, Cell
from ...puzzle.scan import Scan
from ...rendering.flat import Box, flattened
from ...rendering.html import cell_id, letters
from ...rendering.outlines import Outline, Placing, Window, shapes
from ...rendering.phrases import ARROWS, HEADINGS, place, plural
from ...rendering.tags import Html, join, tag
from ..answer import EXTRAS, Answer
from ..state import WHOLE, State
from . import photo, shown
from .shown import Properties

_MOST_FLAWS = 200  # that are outlined
_WHOLE = 50  # a grid with no side longer than this is drawn whole


def is_large(answer: Answer) -> bool:
    return max(answer.grid.height, answer.grid.width) > _WHOLE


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
    total = state.total
    is_whole = not state.solved or state.solved.document.is_whole
    kinds = {
        "large": is_large(answer) and not scan,
        "photo": scan,
        "found-only": state.tools.found_only and not shown.is_one_by_one(state, answer),
        "played": shown.is_one_by_one(state, answer),
    }
    return _cell(state, answer) | {
        "board": {
            "className": " ".join(kind for kind, applies in kinds.items() if applies),
            "ariaRowCount": str(grid.height),
            "ariaColCount": str(grid.width),
            "--cols": grid.width + 1 if not scan else 20,
            "--rows": grid.height + 1 if not scan else 20 * shape,
            "--top": window.rows.start,
            "--left": window.cols.start,
            "--zoom": 1.4**state.look.zoom,
        },
        "main": {"--shape": shape},
        "marks": {"viewBox": photo.view_box(frame)},
        **photo.underlay(state, answer, scan),
        "letters": {"innerHTML": letters(grid, window, styles)},
        "outlines": {"innerHTML": join([shapes(outlines, _placing(state, window)), *marks])},
        "verdict": {"textContent": verdict(state, answer)},
        "announcement": {
            "textContent": f"Grid {answer.number + 1}: " * (total > 1) + verdict(state, answer)
        },
        "pager": {"hidden": total < 2},
        "grid-number": {"value": str(state.look.grid + 1), "max": total},
        "grid-count": {"textContent": f"of {total:,}" if is_whole else f"of {total:,} so far"},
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
        return f"{found:,} of {len(answer.listed):,} " + ("to find" if state.hints else "found")
    words = shown.entries(state, answer)
    if isinstance(answer.solution, Filled):
        count = plural(len(answer.solution.found), "word")
        if answer.solution.leftover or not all(entry.is_known for entry in words):
            return f"Best guess: {count}"
        return f"{count} fill the grid"
    if state.hints:
        return f"{plural(len(words), 'likely word')} to find"
    count = plural(len(words), "other word" if answer.listed else "word")
    if state.look.filter.narrows:
        return f"{count} {'fits' if len(words) == 1 else 'fit'}"
    return f"{'At least ' if answer.solution.is_floor else ''}{count} found"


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


def _cell(state: State, answer: Answer) -> Properties:
    if not (cell := state.look.cell):
        return {"cell": {"hidden": True}}
    letter, scan = answer.grid.rows[cell[0]][cell[1]], state.scan if state.image else None
    crop, note = Html(), ""
    if scan:
        crop = photo.crop(state, scan, cell)
        note = " This letter may be misread." * (cell in scan.doubtful)
        note += (
            f" Unclear in the picture, and settled by {scan.settled[cell]}."
            if cell in scan.settled and not state.hints
            else ""
        )
    if cell in answer.item.changed:
        was = answer.item.original.grid.rows[cell[0]][cell[1]]
        note = f" You changed it from {was.strip() or 'a hole'}."
    return {
        "cell": {"hidden": False},
        "crop": {"innerHTML": crop, "hidden": not crop},
        "letter": {"value": letter.strip(), "ariaLabel": f"The letter at {place(cell)}"},
        "cell-place": {"textContent": f"{place(cell).capitalize()}.{note}"},
        "through": {
            "innerHTML": Html() if state.hints or letter == HOLE else _through(answer, cell)
        },
        "strings-box": {"hidden": state.hints or letter == HOLE},
        "strings": {"innerHTML": Html() if state.hints else join(_strings(state, answer, cell))},
    }


def _through(answer: Answer, cell: Cell) -> Html:
    """Every word through a cell, whatever the list is showing."""
    here = Window(range(cell[0], cell[0] + 1), range(cell[1], cell[1] + 1))
    texts = [
        entry.word.text
        for entry in (*answer.marked, *(answer.others or ()))
        if not (entry.rude or (entry.folded and entry.tier == EXTRAS))
        and any(cell in match.cells for match in islice(shown.occurrences(entry.word, here), 2000))
    ]
    buttons = (tag("button", text, cls="link", data_do="pin", data_arg=text) for text in texts[:12])
    none = f"No {'listed ' * (answer.others is None)}word passes through it."
    return join(buttons if texts else [none])


def _strings(state: State, answer: Answer, start: Cell) -> Iterator[Html]:
    """Every string from a cell, with the dictionary's words ticked."""
    dictionary = state.dictionary or Dictionary(())
    for direction, runs in groupby(answer.grid.runs_from(*start), lambda run: run.direction):
        texts = [answer.grid.string(*start, run.length, direction) for run in runs]
        items = (
            tag("mark", f"{s} ✓") if entries_for(s, dictionary) else tag("span", s) for s in texts
        )
        yield tag(
            "dt", tag("span", ARROWS[direction], aria_hidden="true"), f" {HEADINGS[direction]}"
        )
        yield tag("dd", *(part for item in items for part in (item, " ")))
